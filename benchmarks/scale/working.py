"""Working: one window imports the corpus, opens the project with five runs, scores them all in
Compare, diagnoses them in Errors, and exports the scores and the two largest tables, cases and
pairs, as CSV. Times are the processor's. A stall is the longest that a 5 ms timer had to wait.
Growth is in yardsticks: a fixed piece of work, timed all along, since a machine's speed drifts.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from app.tables import Selection
from app.tables.exporting import export_tables
from app.workspace import Workspace
from base.progress import Progress
from benchmarks.apart import apart
from benchmarks.memory import peak_megabytes
from benchmarks.projects import SIZES, Copies
from benchmarks.scale.figures import Figure
from benchmarks.scale.yardstick import Yardstick
from widgets.shell.application import start_qt
from widgets.shell.launcher import Launcher
from widgets.shell.session import Session

MOST_SLOWDOWN, MOST_MEGABYTES, LONGEST_STALL_MS = 1.25, 500, 200
_TABLES = ("scores", "cases", "pairs")
_TICK_MS, _SETTLE_SECONDS = 5, 0.3


class Step(NamedTuple):
    seconds: float
    yardsticks: float
    asking: float
    """How long the window took to begin the work, which includes building a view."""
    stall: float
    megabytes: float | None
    """The peak of the process so far."""


def figures(copies: Copies) -> Iterator[Figure]:
    steps = [apart(measure, copies.files(size), copies.project(size)) for size in SIZES]
    for name in steps[0]:
        one, ten, hundred = (own[name] for own in steps)
        yield Figure(f"{name}: 1x", one.seconds, "s")
        yield Figure(f"{name}: 100x", hundred.seconds, "s")
        # Less the first copy, which pays for loading the libraries.
        each = [(own.yardsticks - one.yardsticks) / n for own, n in ((hundred, 99), (ten, 9))]
        title = f"{name}: each further copy, 100x beside 10x"
        yield Figure(title, each[0], "", each[1], MOST_SLOWDOWN)
        yield Figure(f"{name}: from the click to the work, 100x", hundred.asking, "ms")
        yield Figure(
            f"{name}: longest stall after that, 100x", hundred.stall, "ms", most=LONGEST_STALL_MS
        )
        if peak := hundred.megabytes:
            yield Figure(f"{name}: peak memory so far, 100x", peak, "MB", most=MOST_MEGABYTES)


def measure(corpus: Path, project: Path) -> dict[str, Step]:
    start_qt()
    with TemporaryDirectory() as scratch:
        empty, shell = Path(scratch, "empty.tribuna"), Launcher()
        Workspace.open(empty, create=True).project.close()
        shell.start(empty)
        _watch(shell, lambda: None)
        steps = {"Import": _watch(shell, lambda: shell.open([corpus]))}
        assert shell.window.session.workspace.debates()
        shell.switch(project)
        window = shell.window
        _watch(shell, lambda: None)
        for title in ("Compare", "Errors"):
            steps[title] = _watch(shell, partial(window.show_page, title.lower()))
        steps["Export"] = _watch(shell, lambda: _export(window.session, Path(scratch)))
        window.close()
    return steps


def _export(session: Session, folder: Path) -> None:
    def write(progress: Progress) -> None:
        for name in _TABLES:
            selection = Selection(session.workspace, progress=progress)
            export_tables(selection, {name: folder / "table.csv"})

    session.tasks.start("Exporting", write)


def _watch(shell: Launcher, begin: Callable[[], object]) -> Step:
    """Run the event loop until the work is over and its result has been shown."""
    tasks, loop, failures = shell.window.session.tasks, QEventLoop(), list[Exception]()
    asking = stall = 0.0
    yardstick = Yardstick()
    last = busy = time.perf_counter()

    def tick() -> None:
        nonlocal stall, last, busy
        now = time.perf_counter()
        stall, last, busy = max(stall, now - last), now, busy if tasks.idle else now
        yardstick.sample()
        if isinstance(notice := QApplication.activeModalWidget(), QDialog):
            notice.reject()
        elif now - busy > _SETTLE_SECONDS:
            loop.quit()

    def ask() -> None:
        nonlocal asking, last, busy
        before = time.perf_counter()
        begin()
        last = busy = time.perf_counter()
        asking = last - before

    timer = QTimer(loop, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    tasks.failed.connect(failures.append)
    started = time.process_time()
    QTimer.singleShot(0, ask)
    loop.exec()
    timer.stop()
    assert not failures, failures
    seconds = time.process_time() - started
    return Step(seconds, yardstick.count_in(seconds), asking * 1000, stall * 1000, peak_megabytes())
