"""A question as it is stored, and as it reads."""

from collections.abc import Mapping
from dataclasses import dataclass

from argumentation.debate import Range
from argumentation.reasoning.document import Document
from argumentation.reasoning.structures import Members
from argumentation.reasoning.tasks import HIDDEN, TASKS, Link

OMISSION = "\n[…]\n"

Option = tuple[int | str, ...]
"""One component or two: indexes into this document, or texts taken from another."""


@dataclass(frozen=True, slots=True)
class Question:
    """It points into its document, so that no text is kept twice."""

    number: int
    """Within its document, in the order of asking."""
    task: str
    members: Members
    options: tuple[Option, ...]
    answer: int
    stretches: tuple[Range, ...]
    """The parts of the document's text that make the context."""

    @property
    def borrowed(self) -> bool:
        """Tell whether an option comes from another document, which makes the question easier."""
        return any(isinstance(part, str) for option in self.options for part in option)

    @property
    def roles(self) -> dict[str, int]:
        return dict(zip(TASKS[self.task].roles(len(self.members)), self.members, strict=True))


@dataclass(frozen=True, slots=True)
class Posed:
    """A question in words, without its context."""

    task: str
    given: Mapping[str, str]
    """By role."""
    options: tuple[tuple[str, ...], ...]
    answer: int

    @property
    def links(self) -> tuple[Link, ...]:
        task = TASKS[self.task]
        return task.links(len(self.given) + len(task.hidden))


def pose(document: Document, question: Question) -> Posed:
    def text(part: int | str) -> str:
        return part if isinstance(part, str) else document.components[part].text

    given = {role: text(part) for role, part in question.roles.items() if role not in HIDDEN}
    options = tuple(tuple(map(text, option)) for option in question.options)
    return Posed(question.task, given, options, question.answer)


def context_of(document: Document, question: Question) -> str:
    return OMISSION.join(document.text[start:end] for start, end in question.stretches)


def ranges_in_context(document: Document, question: Question, component: int) -> list[Range]:
    found, offset = [], 0
    for first, last in question.stretches:
        found += [
            (start - first + offset, end - first + offset)
            for start, end in document.components[component].ranges
            if first <= start and end <= last
        ]
        offset += last - first + len(OMISSION)
    return found


def question_id(corpus: str, document: str, number: int) -> str:
    return f"{corpus}/{document}/{number}"
