"""Tribuna's entry point, from a checkout or from the installed wheel."""

import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path


def run() -> None:
    """Run the command line or the window, and exit with its status."""
    # First on the path, so that our `llm` and `app` win over PyPI's packages of those names.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    status = launch(sys.argv[1:])
    gc.freeze()  # Or Python would search all that is left for cycles before it ends.
    sys.exit(status)


def launch(arguments: Sequence[str]) -> int:
    """Choose between the command line and the window, and import only the one that is chosen."""
    from app.cli import is_command_line
    from app.shell import log, qt_check

    log.start()
    if is_command_line(arguments):
        from app.cli.main import run_command_line

        return run_command_line(arguments)
    if advice := qt_check.missing_qt_advice():
        log.tell(advice)
        return 1
    return load_window()(Path(arguments[0]) if arguments else None)


def load_window() -> Callable[[Path | None], int]:
    """Import the window in the order that starts it soonest, and return what runs it."""
    gc.disable()  # The window collects garbage by its own timer.
    # Before Qt: once PySide is loaded, it reads the source of every module that is imported.
    import app.verdicts.judging  # noqa: F401
    from widgets.shell.application import run_window

    return run_window


if __name__ == "__main__":
    run()
