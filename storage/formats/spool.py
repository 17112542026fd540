"""Keeps the debates of a large import on disk, between reading them and storing them."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile

from argumentation.debate import Debate
from base.errors import TribunaError
from base.i18n import tr
from storage.formats import limits


class Spool:
    """Its file has no name and holds only what this process wrote, so unpickling is safe."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(4 * limits.MEGABYTE)  # noqa: SIM115
        self._end = 0

    def put(self, debate: Debate) -> int:
        """Returns the place to `get` it from."""
        with _explained():
            place = self._file.seek(self._end)
            self._end += self._file.write(pickle.dumps(debate))
        return place

    def get(self, place: int) -> Debate:
        with _explained():
            self._file.seek(place)
            debate: Debate = pickle.load(self._file)
        return debate

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = tr("Cannot write a temporary file: {cause}.", cause=error.strerror or error)
        raise TribunaError(message) from error
