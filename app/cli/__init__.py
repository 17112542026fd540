"""The command line: the same actions as the window, for long runs and scripts."""

from collections.abc import Sequence
from pathlib import Path


def is_command_line(arguments: Sequence[str]) -> bool:
    """Tell a command from a start of the window, which has no argument or one that is a path."""
    if not arguments:
        return False
    first = arguments[0]
    if len(arguments) > 1 or first.startswith("-"):
        return True
    if Path(first).suffix or Path(first).name != first:
        return False
    from app.cli.commands import commands

    # A bare word that names no file is a mistyped command.
    return first in commands(first) or not Path(first).exists()
