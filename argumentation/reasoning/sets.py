"""A stored set of questions, and choosing among its questions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from argumentation.prediction import Run
from argumentation.reasoning.generate import Recipe
from argumentation.reasoning.question import question_id

Key = tuple[int, int]
"""A debate's id and a question's number."""

SET_SETTING = "question_set"
UNREADABLE = -1
Choices = Mapping[Key, int]
"""A run's answers: the index of the option chosen, or UNREADABLE. No reply, no entry."""


@dataclass(frozen=True, slots=True)
class QuestionSet:
    id: int
    recipe: Recipe
    fingerprint: str
    """Of the recipe, the generator's version and the documents: equal on any machine."""
    gold: str
    """Names the revisions that it was last found to be true to."""
    created: str


@dataclass(frozen=True, slots=True)
class Source:
    """A debate that a set draws on."""

    debate_id: int
    corpus: str
    name: str
    language: str
    capped: tuple[str, ...]
    skipped: Mapping[str, int]


class Entry(NamedTuple):
    """What counting and choosing need to know of a question."""

    key: Key
    source: Source
    task: str
    answer: int
    borrowed: bool

    @property
    def id(self) -> str:
        return question_id(self.source.corpus, self.source.name, self.key[1])


@dataclass(frozen=True, slots=True)
class Scope:
    """Empty collections mean all."""

    tasks: Collection[str] = ()
    corpora: Collection[str] = ()
    limit: int | None = None
    """The most questions of each task."""


def set_id_of(run: Run) -> int:
    """The set that the run answers; 0 for a span run."""
    return int(run.settings.get(SET_SETTING, 0))


def choose(entries: Iterable[Entry], scope: Scope, seed: int) -> list[Entry]:
    """In the order given. Every run gets the same sample, and a larger one holds the smaller."""
    chosen = [
        entry
        for entry in entries
        if (not scope.tasks or entry.task in scope.tasks)
        and (not scope.corpora or entry.source.corpus in scope.corpora)
    ]
    if scope.limit is None:
        return chosen
    by_task: dict[str, list[Key]] = defaultdict(list)
    for entry in in_drawn_order(chosen, f"sample/{seed}"):
        by_task[entry.task].append(entry.key)
    kept = {key for keys in by_task.values() for key in keys[: scope.limit]}
    return [entry for entry in chosen if entry.key in kept]


def in_drawn_order(entries: Iterable[Entry], seed: str) -> list[Entry]:
    def lot(entry: Entry) -> bytes:
        return blake2b(f"{seed}/{entry.id}".encode(errors="replace"), digest_size=8).digest()

    return sorted(entries, key=lot)
