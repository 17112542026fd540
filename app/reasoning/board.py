"""A set with its runs' answers at one moment, and the questions that a filter lets through."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from app.reasoning.library import Contents, Library
from argumentation.prediction import Run
from argumentation.reasoning.sets import UNREADABLE, Choices, Entry, QuestionSet


class Outcome(StrEnum):
    ANY = "any"
    ANSWERED = "answered"
    WRONG = "wrong"
    DISAGREED = "disagreed"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Narrowing:
    hidden_runs: Collection[int] = ()
    corpus: str | None = None
    unborrowed: bool = False
    common: bool = False
    """Only the questions that every run on show has answered."""


@dataclass(frozen=True)
class Board:
    contents: Contents
    runs: Sequence[Run]
    choices: Mapping[int, Choices]
    asked: Mapping[int, int]
    """How many questions a run covers, answered or not. Both are by run id."""
    entries: Sequence[Entry]

    def narrowed(self, by: Narrowing) -> Self:
        runs = [run for run in self.runs if run.id not in by.hidden_runs]
        corpus = by.corpus if by.corpus in self.contents.corpora else None
        entries = [
            entry
            for entry in self.entries
            if corpus in (None, entry.source.corpus) and not (by.unborrowed and entry.borrowed)
        ]
        if by.common:
            entries = [e for e in entries if all(e.key in self.choices[run.id] for run in runs)]
        return replace(self, runs=runs, entries=entries)

    @cached_property
    def uneven(self) -> bool:
        """Whether the runs answered different questions, so that their figures do not compare."""
        answered = [self.choices[run.id] for run in self.runs]
        return len(answered) > 1 and any(
            len({entry.key in choices for choices in answered}) > 1 for entry in self.entries
        )

    def browse(
        self, tasks: Collection[str], outcome: Outcome, run_id: int | None = None
    ) -> list[Entry]:
        """With a run, the outcome is that run's; without, any run's."""
        everyone = [self.choices[run.id] for run in self.runs]
        judged = [self.choices[run.id] for run in self.runs if run_id in (None, run.id)]

        def passes(entry: Entry) -> bool:
            own = [choices[entry.key] for choices in judged if entry.key in choices]
            if outcome is Outcome.WRONG:
                return any(choice != entry.answer for choice in own)
            if outcome is Outcome.DISAGREED:
                return bool(own) and len({c[entry.key] for c in everyone if entry.key in c}) > 1
            return UNREADABLE in own if outcome is Outcome.UNREADABLE else bool(own)

        found = [entry for entry in self.entries if entry.task in tasks]
        return found if outcome is Outcome.ANY else list(filter(passes, found))


def load_board(library: Library, of: QuestionSet, runs: Sequence[Run] | None = None) -> Board:
    """With all of the set's runs, unless some are given."""
    with library.workspace.project.read():
        contents, runs = library.contents(of), library.runs(of) if runs is None else runs
        choices = {run.id: library.choices(run) for run in runs}
        asked = {run.id: len(library.keys_of(run)) for run in runs}
    return Board(contents, runs, choices, asked, contents.entries)
