"""Stepping: Next utterance in Review, painting included, with the gold and two runs in sight. Both
sizes go through the same 475 utterances, a debate at a time and in turns. In CPU time;
a frame is 16.7 ms.
"""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import cast

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.review.trail import Place
from app.workspace import Workspace
from argumentation.debate import DebateInfo
from benchmarks.apart import apart
from benchmarks.projects import Copies
from benchmarks.scale.figures import Figure
from widgets.review.page import ReviewPage
from widgets.shell.application import start_qt
from widgets.shell.features import FEATURES
from widgets.shell.main_window import MainWindow
from widgets.shell.session import Session

FRAME_MS = 16.7


def figures(copies: Copies) -> Iterator[Figure]:
    small, large = apart(measure, [copies.project(1), copies.project(100)])
    yield Figure("1x, median", median(small), "ms", most=FRAME_MS)
    yield Figure("100x, median", median(large), "ms", most=FRAME_MS)
    yield Figure("100x, 95th percentile", quantiles(large, n=20)[-1], "ms")
    yield Figure("100x beside 1x, median", median(large), "ms", median(small), 1.2)


def measure(projects: Sequence[Path]) -> list[list[float]]:
    start_qt()
    windows = [MainWindow(Session(Workspace.open(path)), FEATURES) for path in projects]
    times: list[list[float]] = [[] for _ in windows]
    for name in [info.name for info in windows[0].session.workspace.debates()]:
        for window, taken in zip(windows, times, strict=True):
            taken += _walk(window, *window.session.workspace.find_debates([name]))
    for window in windows:
        window.close()
    return times


def _walk(window: MainWindow, debate: DebateInfo) -> list[float]:
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    page = cast(ReviewPage, window.page("review"))
    first, *others = window.session.workspace.debate(debate.id).utterances
    page.select(Place(debate.id, first.number))
    QTest.qWait(50)
    times = []
    for turn in others:
        started = time.thread_time()
        window.menus.trigger("next")
        # Twice, since a changed layout asks for its painting only on the first round.
        QApplication.processEvents()
        QApplication.processEvents()
        times.append((time.thread_time() - started) * 1000)
        assert page.focus
        assert page.focus.utterance == turn
    window.hide()
    return times
