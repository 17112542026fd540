"""Tells a file's format, and reads it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from argumentation import findings
from argumentation.debate import Debate, Finding
from base.i18n import later, tr
from storage.formats import cdcp, limits
from storage.formats.aif.reader import read_aif
from storage.formats.arggraph import read_arggraph
from storage.formats.brat.reader import brat_files, read_brat
from storage.formats.companion import read_companion
from storage.formats.debiss.files import debiss_files
from storage.formats.debiss.reader import has_labels, read_debiss
from storage.formats.debiss.relations import TYPE
from storage.formats.restoring import restore
from storage.formats.sources import SUBTITLES, SUFFIXES, TABLES
from storage.formats.subtitles import read_subtitles
from storage.formats.table import SPEAKER, TEXT, Table, header_of, read_table
from storage.formats.text import fault, other_file
from storage.formats.transcripts import read_running_text, read_table_transcript, transcript

DEBISS, BRAT, ARGGRAPH, CDCP, AIF, TRANSCRIPT = FORMATS = (
    "debiss",
    "brat",
    "arggraph",
    "cdcp",
    "aif",
    "transcript",
)
_READERS: dict[str, Callable[[Path], Debate]] = {
    ARGGRAPH: read_arggraph,
    CDCP: cdcp.read_cdcp,
    AIF: read_aif,
}
_BY_SUFFIX = {
    ".ann": (BRAT,),
    ".xml": (ARGGRAPH,),
    ".json": (AIF,),
    **dict.fromkeys((*TABLES, ".txt"), (DEBISS, TRANSCRIPT)),
    **dict.fromkeys(SUBTITLES, (TRANSCRIPT,)),
}
_OTHER_SHEETS = later("Only one sheet of the workbook was read. Others like it: {n}.")


def possible_formats(path: Path) -> tuple[str, ...]:
    """As far as its name tells."""
    if path.name.lower().endswith(cdcp.SUFFIX):
        return (CDCP,)
    return _BY_SUFFIX.get(path.suffix.lower(), ())


def read_file(path: Path, format: str | None = None) -> Debate:
    formats = (format,) if format else possible_formats(path)
    if not formats:
        cause = tr("Tribuna reads only these kinds of file: {kinds}.", kinds=", ".join(SUFFIXES))
        raise other_file(path, cause)
    if formats[0] == BRAT:
        debate = _read_brat(path)
    else:
        debate = _READERS[formats[0]](path) if formats[0] in _READERS else _read_talk(path, formats)
    _check(path, debate)
    return debate


def _read_brat(path: Path) -> Debate:
    companion = read_companion(path)
    debate = read_brat(path, companion)
    return restore(debate, companion, brat_files(path)) if companion else debate


def _read_debiss(table: Table) -> Debate:
    debate, companion = read_debiss(table), read_companion(table.path)
    return restore(debate, companion, debiss_files(table.path)) if companion else debate


def _read_talk(path: Path, formats: tuple[str, ...]) -> Debate:
    suffix = path.suffix.lower()
    if suffix in SUBTITLES and TRANSCRIPT in formats:
        return transcript(path, read_subtitles(path))
    table = read_table(path) if suffix in TABLES or formats == (DEBISS,) else _table_in_text(path)
    if table is None:
        return read_running_text(path)
    debate = _read_table(table, formats)
    if not table.other_sheets:
        return debate
    note = Finding(findings.LEFT_OUT, None, _OTHER_SHEETS, {"n": table.other_sheets})
    return replace(debate, gold=replace(debate.gold, findings=(*debate.gold.findings, note)))


def _table_in_text(path: Path) -> Table | None:
    """Excel's "Unicode text" is a table in a .txt file."""
    if not {TEXT, SPEAKER}.issubset(header_of(path)):
        return None
    return read_table(path)


def _read_table(table: Table, formats: tuple[str, ...]) -> Debate:
    if TYPE in table.columns and TEXT not in table.columns:
        cause = tr(
            "This table holds only relations. Keep it with its debate, as in "
            "debate3_argument_data.csv and micro/debate3_micro_data.csv."
        )
        raise other_file(table.path, cause)
    if DEBISS in formats and has_labels(table):
        return _read_debiss(table)
    if TEXT not in table.columns:
        cause = tr(
            "No column of text was found. Name it “text” or “transcription” in a header row."
        )
        raise other_file(table.path, cause)
    if TRANSCRIPT not in formats:
        raise other_file(table.path, tr("The table has no column “{column}”.", column="argument"))
    return read_table_transcript(table)


def _check(path: Path, debate: Debate) -> None:
    if not any(turn.text.strip() for turn in debate.utterances):
        raise other_file(path, tr("The file holds no text."))
    if max(len(debate.utterances), len(debate.gold.spans)) > limits.ROWS:
        raise fault(
            path, tr("The file is over the limit of {n} utterances or spans.", n=limits.ROWS)
        )
    for turn in debate.utterances:
        if len(turn.text) > limits.UTTERANCE_CHARACTERS:
            cause = tr(
                "Utterance {n} is over the limit of {limit} characters. Split it into turns.",
                n=turn.number,
                limit=limits.UTTERANCE_CHARACTERS,
            )
            raise fault(path, cause)
