"""Reads one DEBISS-Arg debate, with the tables of relations that lie beside it."""

from dataclasses import replace

from argumentation.debate import Debate, Level
from base.i18n import tr
from storage.formats.companion import read_companion
from storage.formats.debiss.arguments import read_arguments
from storage.formats.debiss.files import base_name, debiss_files, find_relation_file
from storage.formats.debiss.macro import read_macro
from storage.formats.debiss.micro import read_micro
from storage.formats.format import Format, ImportChoices, InputFile
from storage.formats.labels import extended
from storage.formats.links import Links
from storage.formats.restoring import restore
from storage.formats.table import LABELS, MERGED, TABLE_SUFFIXES, TEXT, noting_other_sheets
from storage.formats.text import fault, other_file, tidy
from storage.schemes import bundled_scheme

CORPUS = "DEBISS-Arg"
TOPIC = "Inteligência artificial generativa e seus impactos na sociedade"


def _recognise(file: InputFile) -> bool:
    return file.is_table and not {MERGED, *LABELS}.isdisjoint(file.table.columns)


def _read(file: InputFile) -> Debate:
    debate, companion = _read_tables(file), read_companion(file.path)
    debate = restore(debate, companion, debiss_files(file.path)) if companion else debate
    return noting_other_sheets(debate, file.table)


def _read_tables(file: InputFile) -> Debate:
    table = file.table
    if not _recognise(file):
        raise other_file(file.path, tr("The table has no column “{column}”.", column="argument"))
    # A missing label would read as "no spans", and make every right answer wrong.
    for column in (TEXT,) if MERGED in table.columns else (TEXT, *LABELS):
        if column not in table.columns:
            raise fault(table.path, tr("The table has no column “{column}”.", column=column))
    utterances, gold = read_arguments(table)
    name = tidy(base_name(table.path))
    scheme = extended(bundled_scheme(), (span.label for span in gold.spans))
    debate = Debate(name, CORPUS, TOPIC, "pt", scheme, utterances, gold)
    links = Links()
    for level, read in ((Level.MICRO, read_micro), (Level.MACRO, read_macro)):
        if path := find_relation_file(table.path, level):
            read(InputFile(path, ImportChoices(encoding=file.choices.encoding)), debate, links)
    found = (*gold.findings, *links.findings)
    return replace(debate, gold=replace(gold, relations=links.relations, findings=found))


FORMAT = Format("debiss", (*TABLE_SUFFIXES, ".txt"), _read, _recognise)
