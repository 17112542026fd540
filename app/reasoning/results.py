"""Scores reasoning runs, and words the figures for the view, the table and the report."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from app.reasoning.board import AnswerBoard
from argumentation.prediction import Run
from argumentation.reasoning.sets import Choices, QuestionInfo, QuestionSet
from argumentation.reasoning.tasks import TASKS, Structure, tasks_of
from base.i18n import tr
from metrics.choices import CHOICE_SCORER_VERSION, ChoiceCounts, Measure, Spread, pooled, spread
from metrics.scores import digest


@dataclass(frozen=True, slots=True)
class Group:
    """A row of results: one task, one structure, or all."""

    key: str
    title: str
    tasks: tuple[str, ...]

    @property
    def is_task(self) -> bool:
        return self.key in TASKS


@dataclass(frozen=True, slots=True)
class Result:
    tally: ChoiceCounts
    """The group's questions, pooled."""
    accuracy: Spread
    macro_f1: Spread
    """Both over the group's tasks."""

    def spread(self, measure: Measure) -> Spread:
        return self.accuracy if measure is Measure.ACCURACY else self.macro_f1


@dataclass(frozen=True)
class Results:
    runs: Sequence[Run]
    groups: Sequence[Group]
    cells: Mapping[tuple[str, int], Result]
    """By the group's key and the run's id."""


def groups(present: Iterable[str] = TASKS) -> list[Group]:
    """Return “all”, then each structure and its tasks, leaving out those not present."""
    wanted = set(present)
    found = [Group("all", tr("All tasks"), tuple(TASKS))]
    for structure in Structure:
        found.append(Group(structure.value, structure.caption, tasks_of(structure)))
        found += [Group(name, name, (name,)) for name in tasks_of(structure)]
    return [group for group in found if wanted.intersection(group.tasks)]


def tally_by_task(entries: Iterable[QuestionInfo], choices: Choices) -> dict[str, ChoiceCounts]:
    """Count the choices by task, leaving out the questions without a reply."""
    tallies: dict[str, ChoiceCounts] = defaultdict(ChoiceCounts)
    for entry in entries:
        if (choice := choices.get(entry.key)) is not None:
            tallies[entry.task].add(entry.answer, choice, entry.key[0])
    return dict(tallies)


def result_of(tasks: Iterable[str], tallies: Mapping[str, ChoiceCounts]) -> Result:
    present = [tallies[task] for task in tasks if task in tallies]
    return Result(
        pooled(present),
        spread([t.accuracy for t in present]),
        spread([t.macro_f1 for t in present]),
    )


def compute_results(board: AnswerBoard) -> Results:
    tallies = {run.id: tally_by_task(board.entries, board.choices[run.id]) for run in board.runs}
    shown = groups(task for by_task in tallies.values() for task in by_task)
    cells = {
        (g.key, run): result_of(g.tasks, by_task) for g in shown for run, by_task in tallies.items()
    }
    for result in cells.values():
        # Worked out here, off the window's thread.
        _ = [figure.interval for figure in result.tally.estimates.values()]
    return Results(board.runs, shown, cells)


def signature_of(run: Run, of: QuestionSet, scored: Iterable[QuestionInfo]) -> str:
    return (
        f"questions:{of.fingerprint}|seed:{of.recipe.seed}"
        f"|linked-in-chains:{'yes' if of.recipe.linked_in_chains else 'no'}|cap:{of.recipe.cap}"
        f"|scorer:{CHOICE_SCORER_VERSION}|reader:{run.reader}"
        f"|answered:{digest(entry.id for entry in scored)}"
    )
