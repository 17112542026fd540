import csv
import io
from typing import NamedTuple


class CommandResult(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        """Standard output read as CSV."""
        assert self.status == 0, self.err
        return list(csv.DictReader(io.StringIO(self.out, newline="")))
