"""Reads one DEBISS-Arg debate."""

import re
from pathlib import Path

from argumentation.debate import Debate
from storage.formats.debiss.arguments import read_arguments
from storage.formats.table import Table
from storage.formats.text import tidy
from storage.schemes import bundled_scheme

CORPUS = "DEBISS-Arg"
TOPIC = "Inteligência artificial generativa e seus impactos na sociedade"


def debate_name(path: Path) -> str:
    return tidy(re.sub(r"(?i)(?<=.)_(argument|micro|macro)_data", "", path.stem))


def read_debiss(table: Table) -> Debate:
    utterances, gold = read_arguments(table)
    return Debate(debate_name(table.path), CORPUS, TOPIC, "pt", bundled_scheme(), utterances, gold)
