"""Reads one DEBISS-Arg debate, with the tables of relations that lie beside it."""

from dataclasses import replace

from argumentation.debate import Debate, Level
from base.i18n import tr
from storage.formats.debiss.arguments import read_arguments
from storage.formats.debiss.files import base_name, find_relation_file
from storage.formats.debiss.macro import read_macro
from storage.formats.debiss.micro import read_micro
from storage.formats.labels import extended
from storage.formats.links import Links
from storage.formats.table import LABELS, MERGED, TEXT, Table
from storage.formats.text import fault, tidy
from storage.schemes import bundled_scheme

CORPUS = "DEBISS-Arg"
TOPIC = "Inteligência artificial generativa e seus impactos na sociedade"


def has_labels(table: Table) -> bool:
    return not {MERGED, *LABELS}.isdisjoint(table.columns)


def read_debiss(table: Table) -> Debate:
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
            read(path, debate, links)
    found = (*gold.findings, *links.findings)
    return replace(debate, gold=replace(gold, relations=links.relations, findings=found))
