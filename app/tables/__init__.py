"""The exported tables. `catalogue` lists them.

Names and columns are a public contract: add to them, never rename or remove.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from app.compare import Choice
from app.passes import Covered, Job, each_debate
from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import Run, RunKind
from base.progress import Progress
from metrics.counts import Rule
from storage.exports.sheets import Row, Sheet

if TYPE_CHECKING:
    from app.compare.scored import Scored

WORKBOOK = ".xlsx"


@dataclass(frozen=True)
class Selection:
    """What an export covers, and the rule by which it is scored."""

    workspace: Workspace
    rule: Rule = field(default_factory=Rule)
    chosen: Sequence[Run] = ()
    """The runs to export; all of them if empty."""
    progress: Progress = field(default_factory=Progress)
    choice: Choice | None = None
    """How Compare averages and tests, where the export follows it."""
    shared: bool = False
    """Whether runs are scored as in Compare, on what they all answered, rather than each alone."""

    def __post_init__(self) -> None:
        # The user may choose another set while this is being exported.
        object.__setattr__(self, "workspace", self.workspace.limited_to(self.workspace.set_id))

    def runs(self, kind: RunKind = RunKind.SPANS) -> list[Run]:
        return [
            run for run in self.chosen or self.workspace.runs_in_sight(kind) if run.kind is kind
        ]

    def debate_infos(self, run: Run | None = None) -> list[DebateInfo]:
        """Return the debates to export, or those of them that the run covers."""
        return self.workspace.debates_of(run) if run else self.workspace.debates()

    @cached_property
    def comparisons(self) -> list["Scored"]:
        """Return the comparison of the runs on each corpus where they have answers in common."""
        from app.compare.matches import alike_debates
        from app.compare.scored import compare

        choice = self.choice or Choice(runs=tuple(run.id for run in self.chosen) or None)
        found = []
        for debates in alike_debates([i for i in self.debate_infos() if choice.includes(i)]):
            here = frozenset(info.id for info in debates)
            runs = [run.id for run in self.runs() if here & self.workspace.covered_by(run)]
            runs = [key for key in runs if choice.runs is None or key in choice.runs]
            if runs:
                chosen = None if choice.runs is None else tuple(runs)
                part = replace(choice, debates=here, runs=chosen, baselines=choice.test_all)
                found.append(compare(self.workspace, part, self.rule, self.progress))
        return [scored for scored in found if len(scored.comparison.rows)]

    def only(self, debate_id: int) -> frozenset[int] | None:
        """Return the debate's utterances that are scored, or None for all that a run answered."""
        if not self.shared:
            return None
        found = (scored.comparison.utterances.get(debate_id) for scored in self.comparisons)
        return next(filter(None, found), frozenset())

    def each_debate(self, job: Job) -> Iterator[Covered]:
        """Yield each debate with the runs that cover it, while `job` is done for later ones."""
        return each_debate(self.workspace, self.debate_infos(), self.runs(), job, self.progress)

    def match_runs(self) -> None:
        """Match every run in one pass over the debates, so that no table loads one again."""
        match = partial(_match, self.rule.as_imported)
        for info, runs in self.each_debate(match):
            match(self.workspace, info.id, runs)

    def debates(self, run: Run | None = None) -> Iterator[Debate]:
        """Yield the same debates, loaded one at a time, and report the progress."""
        for info in self.progress.track(self.debate_infos(run), run.name if run else ""):
            yield self.workspace.debate(info.id, as_imported=self.rule.as_imported)


def _match(as_imported: bool, workspace: Workspace, debate_id: int, runs: Sequence[Run]) -> None:
    for run in runs:
        workspace.gold_summary(debate_id, as_imported)
        workspace.packed(run, debate_id, as_imported)


@dataclass(frozen=True)
class ExportTable:
    name: str
    description: str
    """In English; it is translated when shown."""
    columns: Sequence[str]
    rows: Callable[[Selection], Iterable[Row]]
    scored: bool = False
    """Whether it sets the span runs against the gold."""

    def sheet(self, selection: Selection) -> Sheet:
        """Return the table with its rows not yet read. Read them inside `project.read()`."""
        return Sheet(self.columns, self.rows(selection))
