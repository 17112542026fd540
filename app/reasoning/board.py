"""A set with its runs' answers at one moment, and the questions that a filter lets through."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from app.reasoning.library import Contents, Library
from app.reasoning.results import answered_by_all
from argumentation.prediction import Run
from argumentation.reasoning.sets import UNREADABLE, Choices, Entry, QuestionSet


class Outcome(StrEnum):
    ANY = "any"
    ANSWERED = "answered"
    WRONG = "wrong"
    DISAGREED = "disagreed"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Board:
    contents: Contents
    runs: Sequence[Run]
    choices: Mapping[int, Choices]
    """By run id."""
    entries: Sequence[Entry]

    def narrowed(
        self,
        hidden_runs: Collection[int] = (),
        corpus: str | None = None,
        unborrowed: bool = False,
        common: bool = False,
    ) -> Self:
        runs = [run for run in self.runs if run.id not in hidden_runs]
        entries = [
            entry
            for entry in self.entries
            if corpus in (None, entry.source.corpus) and not (unborrowed and entry.borrowed)
        ]
        if common:
            entries = answered_by_all(entries, [self.choices[run.id] for run in runs])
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


def load_board(library: Library, of: QuestionSet) -> Board:
    with library.workspace.project.read():
        contents, runs = library.contents(of), library.runs(of)
        return Board(contents, runs, {r.id: library.choices(r) for r in runs}, contents.entries)
