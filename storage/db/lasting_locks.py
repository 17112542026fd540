"""Tells other programs that a project is in use, whatever else this program does with its files.

On Linux, a process loses all of SQLite's locks on a file when any part of it closes that file, as
a file dialog does to find a file's type. The next program to leave would then delete the log from
under it. So the locks that mean "in use" are taken again, in a kind that belongs to one descriptor.
"""

import struct
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

# The start and length of SQLite's shared locks: https://sqlite.org/walformat.html
_IN_USE = {"": (0x40000002, 510), "-shm": (128, 1)}
_FLOCK = struct.Struct("hhqqi4x")


def hold(project: Path) -> ExitStack:
    """Lock a project that is open in WAL mode, until the returned stack is closed."""
    held = ExitStack()
    if sys.platform == "linux":
        import fcntl

        for suffix, (start, length) in _IN_USE.items():
            # Where a file system lacks such locks, SQLite's own still hold.
            with suppress(OSError):
                file = held.enter_context(Path(f"{project}{suffix}").open("rb"))  # noqa: SIM115
                lock = _FLOCK.pack(fcntl.F_RDLCK, 0, start, length, 0)
                fcntl.fcntl(file, fcntl.F_OFD_SETLK, lock)
    return held
