"""Saves one table of a comparison, with what its figures rest on."""

from pathlib import Path

from app.blocks import Table
from app.blocks.frames import frame_of
from app.compare import notes
from app.compare.latex import with_method
from app.compare.scored import Scored
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import write_text
from storage.exports.sheets import save_workbook


def save_table(scored: Scored, table: Table, path: Path, progress: Progress) -> None:
    suffix = path.suffix.lower()
    if suffix == ".tex":
        write_text(path, with_method(scored, table))
    elif suffix == ".xlsx":
        remarks = [table.note]
        if not table.stands_alone:
            remarks += [*notes.remarks(scored), *notes.signature_lines(scored)]
        method = Table("", [table.title], [[remark] for remark in remarks if remark])
        save_workbook({"table": frame_of([table]), "method": frame_of([method])}, path, progress)
    else:
        raise TribunaError(tr("{path}: a table is saved as .xlsx or .tex.", path=path))
