"""Generates and stores reasoning questions at three sizes, and for one complete graph.

The targets: 100,000 questions within 500 MB, in a time proportional to their number. Each case
has a process of its own, so that the peak of memory is its own.
"""

import sys
import time
from collections.abc import Iterable
from itertools import permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.reasoning.bank import QuestionBank
from app.reasoning.exporting import export_questions
from app.reasoning.generating import generate_set
from app.workspace import Workspace
from argumentation.debate import SUPPORT, Debate, Gold, Level, Relation, Span, Utterance
from argumentation.reasoning.generate import QuestionRecipe
from benchmarks.apart import apart
from benchmarks.memory import peak_megabytes
from storage.db.revisions import add_debate
from storage.schemes import bundled_scheme

MOST_MEGABYTES = 500
MOST_SLOWDOWN = 1.5
"""Of the time for one question, from the smallest size to the largest."""
_ESSAYS = (125, 500, 1000)
_COMPONENTS = 20
_COMPLETE = 150


class Measured(NamedTuple):
    questions: int
    seconds: float
    """Of processor time, for generating and storing."""
    megabytes: float | None
    """The peak, with the export."""

    @property
    def each(self) -> float:
        return self.seconds / self.questions


def _debate(name: str, size: int, links: Iterable[tuple[int, int]]) -> Debate:
    texts = [f"Point {at} of {name}, " + "and some more words " * 5 for at in range(size)]
    turns = tuple(Utterance(at, "Author", text) for at, text in enumerate(texts))
    spans = tuple(Span(f"s{at}", "claim", at, ((0, len(text)),)) for at, text in enumerate(texts))
    relations = tuple(
        Relation(f"r{at}", Level.MICRO, SUPPORT, (f"s{source}",), f"s{target}")
        for at, (source, target) in enumerate(links)
    )
    gold = Gold(spans, relations, frozenset(range(size)))
    return Debate(name, "benchmark", "", "en", bundled_scheme(), turns, gold)


def _essay(number: int) -> Debate:
    random = Random(number)
    tree = [(at, random.randrange(at)) for at in range(1, _COMPONENTS)]
    return _debate(f"essay{number}", _COMPONENTS, tree)


def measure(essays: int, complete: int = 0) -> Measured:
    with (
        TemporaryDirectory() as folder,
        Workspace.open(Path(folder, "questions.tribuna"), create=True) as workspace,
    ):
        with workspace.project.write():
            for number in range(essays):
                add_debate(workspace.project, _essay(number))
            if complete:
                links = permutations(range(complete), 2)
                add_debate(workspace.project, _debate("complete", complete, links))
        started = time.process_time()
        made = generate_set(workspace, QuestionRecipe())
        seconds = time.process_time() - started
        export_questions(workspace, made.id, Path(folder, "questions.jsonl"))
        return Measured(
            len(QuestionBank(workspace).contents(made).entries), seconds, peak_megabytes()
        )


def _report(title: str, essays: int, complete: int = 0) -> Measured:
    own = apart(measure, essays, complete)
    memory = "not measured" if own.megabytes is None else f"{own.megabytes:.0f} MB"
    print(
        f"{title}: {own.questions} questions in {own.seconds:.1f} s, "
        f"{own.each * 1e6:.0f} microseconds each; peak memory {memory}"
    )
    return own


def main() -> int:
    smallest, *_, largest = (_report(f"{essays} essays", essays) for essays in _ESSAYS)
    dense = _report(f"A complete graph of {_COMPLETE} components", 1, _COMPLETE)
    slowdown = largest.each / smallest.each
    print(f"Time for one question, largest over smallest: {slowdown:.2f} (at most {MOST_SLOWDOWN})")
    fits = all((own.megabytes or 0) <= MOST_MEGABYTES for own in (largest, dense))
    return int(not (largest.questions >= 100_000 and fits and slowdown <= MOST_SLOWDOWN))


if __name__ == "__main__":
    sys.exit(main())
