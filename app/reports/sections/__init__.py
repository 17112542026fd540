"""The report's sections. Each is a module here, with two names:

    ORDER: its place. Method 10, scores 20 to 49, causes 50, examples 60, verdicts 70, reasoning 80.
    section(context) -> Section | None: its blocks, or None where the project has nothing to say.

`section` runs in the background and only reads. It reports to `context.selection.progress`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules

from app.blocks import Section
from app.compare.scored import Scored
from app.tables import Selection
from argumentation.debate import DebateInfo
from argumentation.prediction import Run


@dataclass(frozen=True)
class Context:
    selection: Selection
    """The workspace, the rule, the progress, and the runs that the user chose, of any kind."""
    runs: Sequence[Run] = ()
    """The stored span runs that are compared. There may be none."""
    debates: Sequence[DebateInfo] = ()
    """The debates that they are compared on. Their scheme holds the labels compared."""
    utterances: Mapping[int, frozenset[int]] = field(default_factory=dict)
    """By debate id: the utterances compared. Counts agree with the scores only on these."""
    scored: Scored | None = None
    workbook: bool = False
    """Whether only the tables will be written."""

    @property
    def figures(self) -> Scored | None:
        """The scored comparison, if it has any utterances."""
        return self.scored if self.utterances else None


def sections(context: Context) -> Iterator[Section]:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    for module in sorted(modules, key=lambda module: module.ORDER):
        context.selection.progress.check()
        if section := module.section(context):
            yield section
