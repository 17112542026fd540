"""The command line. Each module of `commands` is one command, named as the module is."""

from collections.abc import Sequence
from pathlib import Path
from pkgutil import iter_modules


def command_modules() -> dict[str, str]:
    """Module names by command: `import_run` is `import-run`, and `import_` is `import`."""
    found = iter_modules([str(Path(__file__).with_name("commands"))])
    return {module.name.strip("_").replace("_", "-"): module.name for module in found}


def is_command_line(arguments: Sequence[str]) -> bool:
    """No argument, or one that can be a path, asks for the window."""
    if not arguments:
        return False
    first = arguments[0]
    if len(arguments) > 1 or first.startswith("-") or first in command_modules():
        return True
    # A bare word that names no file is a mistyped command.
    return not Path(first).exists() and not Path(first).suffix and Path(first).name == first
