"""Transcripts in a table: a row for each turn."""

from argumentation.debate import Debate
from base.i18n import tr
from storage.formats.format import FileFormat, InputFile
from storage.formats.table import (
    NUMBER,
    RELATION_TYPE,
    SPEAKER,
    TABLE_SUFFIXES,
    TEXT,
    noting_other_sheets,
    whole_number,
)
from storage.formats.text import other_file, tidy
from storage.formats.transcripts.plain import transcript


def _read(file: InputFile) -> Debate:
    """Read the turns. The table's numbers are kept, if each row has one of its own."""
    table = file.table
    if RELATION_TYPE in table.columns and TEXT not in table.columns:
        cause = tr(
            "This table holds only relations. Keep it with its debate, as in "
            "debate3_argument_data.csv and micro/debate3_micro_data.csv."
        )
        raise other_file(table.path, cause)
    if TEXT not in table.columns:
        cause = tr(
            "No column of text was found. Name it “text” or “transcription” in a header row."
        )
        raise other_file(table.path, cause)
    numbers = [n for row in table.rows if (n := whole_number(row[NUMBER])) is not None and n >= 0]
    turns = [(tidy(row[SPEAKER]), row[TEXT]) for row in table.rows]
    debate = transcript(table.path, turns, numbers if len(set(numbers)) == len(turns) else ())
    return noting_other_sheets(debate, table)


FORMAT = FileFormat(
    "table", (*TABLE_SUFFIXES, ".txt"), _read, lambda file: file.is_table, is_transcript=True
)
