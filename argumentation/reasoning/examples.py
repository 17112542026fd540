"""Draws the solved examples that go with a question. They never come from its own document."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from argumentation.reasoning.document import reading
from argumentation.reasoning.question import Posed
from argumentation.reasoning.sets import Entry, Key, in_drawn_order

_SPARE = 3


def circle_of(language: str, corpus: str, task: str) -> str:
    """The questions of one circle share their examples."""
    return f"{task}/{language}/{corpus}"


def draw_examples(
    entries: Sequence[Entry], asked: Iterable[Entry], count: int, seed: int
) -> dict[str, list[Key]]:
    """By circle: questions of its task and language, one a document, with some to spare.

    Those of its own corpus come first, and among them those that borrow no option.
    """
    pools: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in in_drawn_order(entries, f"examples/{seed}"):
        pools[entry.source.language, entry.task].append(entry)
    drawn = {}
    for language, corpus, task in {(e.source.language, e.source.corpus, e.task) for e in asked}:
        by_document: dict[int, Key] = {}
        for own in sorted(
            pools[language, task], key=lambda e: (e.source.corpus != corpus, e.borrowed)
        ):
            by_document.setdefault(own.key[0], own.key)
        drawn[circle_of(language, corpus, task)] = list(by_document.values())[: count + _SPARE]
    return dict(sorted(drawn.items()))


def gives_away(example: Posed, readings: set[str]) -> bool:
    """Whether it solves part of the document with these components, as one from a copy would."""
    solved = (*example.given.values(), *example.options[example.answer])
    return any(reading(text) in readings for text in solved)
