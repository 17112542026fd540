"""Progress on standard error, and Ctrl+C as Stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from base.progress import Progress


@contextmanager
def terminal_progress(title: str) -> Iterator[Progress]:
    """Yield a Progress that draws a bar on a terminal. The first Ctrl+C stops the work cleanly."""
    with _bar(title) as progress, _stop_on_interrupt(progress):
        yield progress


@contextmanager
def _bar(title: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich import progress as rich
    from rich.console import Console

    columns = (
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeRemainingColumn(),
    )
    with rich.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=None)

        def show(done: int, total: int, note: str) -> None:
            bar.update(task, completed=done, total=total or None, description=note or title)

        yield Progress(show)


@contextmanager
def _stop_on_interrupt(progress: Progress) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, before)
        progress.stop()

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
