"""A stored set of questions, and choosing its samples and solved examples."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from argumentation.prediction import Run
from argumentation.reasoning.document import reading
from argumentation.reasoning.generate import QuestionRecipe
from argumentation.reasoning.question import Posed, question_id

Key = tuple[int, int]
"""A debate's id and a question's number."""

SET_SETTING = "question_set"
UNREADABLE = -1
Choices = Mapping[Key, int]
"""A run's answers: the index of the option chosen, or UNREADABLE. No reply, no entry."""


@dataclass(frozen=True, slots=True)
class QuestionSet:
    id: int
    recipe: QuestionRecipe
    fingerprint: str
    """Of the recipe, the generator's version and the documents: equal on any machine."""
    gold: str
    """Names the revisions that it was last found to be true to."""
    created: str


@dataclass(frozen=True, slots=True)
class QuestionSource:
    """A debate that a set draws on."""

    debate_id: int
    corpus: str
    name: str
    language: str
    capped: tuple[str, ...]
    skipped: Mapping[str, int]


class QuestionInfo(NamedTuple):
    """What counting and choosing need to know of a question."""

    key: Key
    source: QuestionSource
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
    """Return the id of the set that the run answers; 0 for a run of another kind."""
    return int(run.settings.get(SET_SETTING, 0))


def choose(entries: Iterable[QuestionInfo], scope: Scope, seed: int) -> list[QuestionInfo]:
    """Choose questions in their order. Every run gets one sample, and a larger holds a smaller."""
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


def in_drawn_order(entries: Iterable[QuestionInfo], seed: str) -> list[QuestionInfo]:
    def lot(entry: QuestionInfo) -> bytes:
        return blake2b(f"{seed}/{entry.id}".encode(errors="replace"), digest_size=8).digest()

    return sorted(entries, key=lot)


_SPARE = 3


def circle_of(language: str, corpus: str, task: str) -> str:
    """Name the circle of questions that share their examples."""
    return f"{task}/{language}/{corpus}"


def draw_examples(
    entries: Sequence[QuestionInfo], asked: Iterable[QuestionInfo], count: int, seed: int
) -> dict[str, list[Key]]:
    """Draw for each circle questions of its task and language: one a document, some to spare.

    Those of its own corpus come first, and among them those that borrow no option.
    """
    pools: dict[tuple[str, str], list[QuestionInfo]] = defaultdict(list)
    for entry in in_drawn_order(entries, f"examples/{seed}"):
        pools[entry.source.language, entry.task].append(entry)
    drawn = {}
    for language, corpus, task in {(e.source.language, e.source.corpus, e.task) for e in asked}:
        by_document: dict[int, Key] = {}
        for candidate in sorted(
            pools[language, task], key=lambda e: (e.source.corpus != corpus, e.borrowed)
        ):
            by_document.setdefault(candidate.key[0], candidate.key)
        drawn[circle_of(language, corpus, task)] = list(by_document.values())[: count + _SPARE]
    return dict(sorted(drawn.items()))


def gives_away(example: Posed, readings: set[str]) -> bool:
    """Tell whether an example solves part of this document, as one from a copy would."""
    solved = (*example.given.values(), *example.options[example.answer])
    return any(reading(text) in readings for text in solved)
