"""Says what an SQLite fault means to the user."""

from json import JSONDecodeError
from pathlib import Path

from base.i18n import later, tr

_BUSY = later("{path} is busy: another program is writing to it. Try again when that has finished.")
_MESSAGES = {
    "SQLITE_NOTADB": later("{path} is not a Tribuna project."),
    "SQLITE_CORRUPT": later("{path} is damaged and cannot be read. Open a backup of it."),
    "SQLITE_FULL": later(
        "The disk that holds {path} is full. What was saved before is safe: "
        "free some space and try again."
    ),
    "SQLITE_IOERR": later(
        "The disk that holds {path} could not be read or written. What was saved before is safe: "
        "check that the disk is connected and has space, and try again."
    ),
    "SQLITE_READONLY": later("{path} is read-only. To change it, open a copy in your own folder."),
    "SQLITE_CANTOPEN": later("{path} cannot be opened. Check that you may write to its folder."),
    "SQLITE_BUSY": _BUSY,
    "SQLITE_LOCKED": _BUSY,
}


def explain(path: Path, error: BaseException | None) -> str | None:
    """Word a fault of the file or the disk for the user; return None for a bug of ours."""
    name = getattr(error, "sqlite_errorname", "")
    # SQLite checks its own structure, but not the records in it.
    if isinstance(error, JSONDecodeError) or str(error).startswith("Could not decode to UTF-8"):
        name = "SQLITE_CORRUPT"
    template = _MESSAGES.get("_".join(name.split("_")[:2]))
    return tr(template, path=path) if template else None
