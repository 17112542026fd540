"""The exported tables. Each is a module here, with `COLUMNS` and `rows(selection)`.

Names and columns are a public contract: add to them, never rename or remove.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING

from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.prediction import Run, RunKind
from base.i18n import later
from base.progress import Progress
from metrics.counts import Rule

if TYPE_CHECKING:
    import pandas as pd

TABLES = {
    "scores": later("Precision, recall and F1 per run, debate and label"),
    "cases": later("The case and counts of each utterance and label"),
    "pairs": later("Each gold span with its quote, cause and verdict"),
    "causes": later("How many errors each cause explains, per run and label"),
    "verdicts": later("Every verdict and note, with its author"),
    "adjudicated": later("The scores beside the same scores with your verdicts applied"),
    "predictions": later("Each quote and where it was placed"),
    "gold": later("The gold spans"),
    "utterances": later("The transcripts"),
    "relations": later("Links between spans and between utterances"),
    "audit": later("Warnings about the gold"),
    "reasoning": later("Results of the reasoning tasks"),
}

# The pandas types of columns. The whole numbers can be empty.
TEXT, WHOLE, FIGURE = "str", "Int64", "float64"
Row = tuple[object, ...]
_CHUNK_ROWS = 2000


@dataclass(frozen=True)
class Selection:
    workspace: Workspace
    rule: Rule = field(default_factory=Rule)
    chosen: Sequence[Run] = ()
    """The runs to export; all of them if empty."""
    progress: Progress = field(default_factory=Progress)

    def runs(self, kind: RunKind = RunKind.SPANS) -> list[Run]:
        return [run for run in self.chosen or self.workspace.runs(kind) if run.kind is kind]

    def debates(self, run: Run | None = None) -> Iterator[Debate]:
        """All debates, or those that the run covers, one at a time and with progress."""
        infos = self.workspace.debates_of(run) if run else self.workspace.debates()
        for info in self.progress.track(infos, run.name if run else ""):
            yield self.workspace.debate(info.id, as_imported=self.rule.as_imported)


def columns_of(name: str) -> dict[str, str]:
    return dict(import_module(f"{__name__}.{name}").COLUMNS)


def build_table(name: str, selection: Selection) -> "pd.DataFrame":
    import pandas as pd

    # One view of the project, even while a run is writing to it.
    with selection.workspace.project.read():
        return pd.concat(table_pieces(name, selection), ignore_index=True)


def table_pieces(name: str, selection: Selection) -> Iterator["pd.DataFrame"]:
    """At least one, so that an empty table has its columns. Draw them inside `project.read()`."""
    import pandas as pd

    columns = columns_of(name)
    rows = iter(import_module(f"{__name__}.{name}").rows(selection))
    while True:
        chunk = list(islice(rows, _CHUNK_ROWS))
        yield pd.DataFrame(chunk, columns=list(columns), dtype=object).astype(columns)
        if len(chunk) < _CHUNK_ROWS:
            return
