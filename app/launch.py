"""Chooses between the window and the command line."""

from collections.abc import Sequence
from pathlib import Path

from app import log
from app.cli import is_command_line


def launch(arguments: Sequence[str]) -> int:
    log.start()
    if is_command_line(arguments):
        from app.cli.main import run_command_line

        return run_command_line(arguments)
    from app.qt_check import missing_qt_advice

    if advice := missing_qt_advice():
        log.tell(advice)
        return 1
    from app.window.loading import hurry

    hurry()
    from app.window.application import run_window

    return run_window(Path(arguments[0]) if arguments else None)
