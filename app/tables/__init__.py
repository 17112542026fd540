"""The exported tables. `catalogue` lists them.

Names and columns are a public contract: add to them, never rename or remove.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import Run, RunKind
from base.progress import Progress
from metrics.counts import Rule
from storage.exports.sheets import Row, Sheet

WORKBOOK = ".xlsx"


@dataclass(frozen=True)
class Selection:
    """What an export covers, and the rule by which it is scored."""

    workspace: Workspace
    rule: Rule = field(default_factory=Rule)
    chosen: Sequence[Run] = ()
    """The runs to export; all of them if empty."""
    progress: Progress = field(default_factory=Progress)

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

    def debates(self, run: Run | None = None) -> Iterator[Debate]:
        """Yield the same debates, loaded one at a time, and report the progress."""
        for info in self.progress.track(self.debate_infos(run), run.name if run else ""):
            yield self.workspace.debate(info.id, as_imported=self.rule.as_imported)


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
