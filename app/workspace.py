"""An open project and what is derived from it. Every view, table and command reads through it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Self, TypeVar

from app.memo import Memo, PackedMemo
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import LAYER, Predictions, Run, RunKind
from argumentation.tidying import typed_name
from argumentation.viewing import layer_as_predictions, placed_in
from base.changes import Change
from base.errors import TribunaError
from base.i18n import tr
from metrics.matching import Cells, GoldTexts, gold_texts, match_debate
from metrics.scores import digest
from storage.db import debates, layers, predictions, runs
from storage.db.project import Project

T = TypeVar("T")


@dataclass(frozen=True)
class Performed(Generic[T]):
    """What an action gave, and what it changed in the project."""

    value: T
    change: Change


@dataclass(frozen=True, slots=True)
class Matched:
    """One run against one debate's gold, before any threshold."""

    cells: Cells
    layer: str
    revision: int
    fingerprint: str
    """Of the debate's name and texts."""


class Workspace:
    """Safe to use from any thread. Its caches follow writes, even those of another program."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._debates: Memo[Debate] = Memo(24)
        self._gold: Memo[tuple[GoldTexts, str]] = Memo(16)
        self._predictions: Memo[Predictions] = Memo(48)
        self._matched: PackedMemo[Matched] = PackedMemo(40_000, unpacked=48)

    @classmethod
    def open(cls, path: Path, *, create: bool = False) -> Self:
        return cls(Project(path, create=create))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.project.close()

    def perform(self, action: Callable[[], T]) -> Performed[T]:
        """Do an action, and return its value with all that it committed."""
        self.project.take_changes()
        value = action()
        return Performed(value, self.project.take_changes())

    def debates(self) -> list[DebateInfo]:
        return debates.list_debates(self.project)

    def find_debates(self, names: Sequence[str]) -> list[DebateInfo]:
        """By `name` or `corpus/name`; all debates if no name is given."""
        known = self.debates()
        return list({i.id: i for i in (_find(known, name) for name in names)}.values()) or known

    def runs(self, kind: RunKind | None = RunKind.SPANS) -> list[Run]:
        """Oldest first. A second gold layer appears as a span run."""
        return [run for run in runs.list_runs(self.project) if kind in (None, run.kind)]

    def find_run(self, name: str, kind: RunKind | None = RunKind.SPANS) -> Run:
        known = self.runs(kind)
        for run in known:
            if run.name in (name, typed_name(name)):
                return run
        names = ", ".join(f"“{run.name}”" for run in known) or tr("none")
        raise TribunaError(tr("No run is named “{name}”. Runs: {names}.", name=name, names=names))

    def debates_of(self, run: Run) -> list[DebateInfo]:
        """The debates that the run covers, wholly or in part."""
        if run.provider == LAYER:
            covered = set(layers.annotated_debates(self.project, run.model))
        else:
            covered = set(runs.targets_of(self.project, run.id))
        return [info for info in self.debates() if info.id in covered]

    def debate(self, debate_id: int, layer: str | None = None, as_imported: bool = False) -> Debate:
        """With the reference layer, unless another is named."""

        def load() -> Debate:
            at = debates.import_revision(self.project, debate_id, layer) if as_imported else None
            return debates.load_debate(self.project, debate_id, layer, at)

        with self.project.read():
            version = debates.debate_revision(self.project, debate_id)
            return self._debates.get((debate_id, layer, as_imported), version, load)

    def predictions(self, run: Run, debate_id: int, as_imported: bool = False) -> Predictions:
        """Their offsets hold for the text of `debate(debate_id, as_imported=as_imported)`."""

        def load() -> Predictions:
            if run.provider == LAYER:
                stored = layer_as_predictions(self.debate(debate_id, run.model))
            else:
                stored = predictions.load_predictions(self.project, run.id, debate_id)
            return placed_in(self.debate(debate_id, as_imported=as_imported), stored)

        with self.project.read():
            key = (run.id, debate_id, as_imported)
            return self._predictions.get(key, self.version(run, debate_id), load)

    def matched(self, run: Run, debate_id: int, as_imported: bool = False) -> Matched:
        """Kept until the gold or the predictions change, so a new threshold costs no distance."""

        def match() -> Matched:
            debate = self.debate(debate_id, as_imported=as_imported)
            gold, fingerprint = self._gold.get(
                (debate_id, as_imported), version[0], lambda: (gold_texts(debate), hash_of(debate))
            )
            cells = match_debate(gold, self.predictions(run, debate_id, as_imported))
            return Matched(cells, debate.gold.layer, debate.revision, fingerprint)

        with self.project.read():
            version = self.version(run, debate_id)
            return self._matched.get((run.id, debate_id, as_imported), version, match)

    def version(self, run: Run, debate_id: int) -> tuple[int | None, int | None]:
        """Changes whenever the debate, or the run's predictions for it, do."""
        return (
            debates.debate_revision(self.project, debate_id),
            predictions.stamp(self.project, run.id, debate_id),
        )


def hash_of(debate: Debate) -> str:
    return digest(f"{debate.name}\t{turn.number}\t{turn.text}" for turn in debate.utterances)


def _find(known: Sequence[DebateInfo], name: str) -> DebateInfo:
    name = typed_name(name)
    found = [info for info in known if name in (info.name, info.full_name)]
    if len(found) == 1:
        return found[0]
    if found:
        names = ", ".join(info.full_name for info in found)
        message = tr(
            "Several debates are named “{name}”. Say which: {names}.", name=name, names=names
        )
    else:
        names = ", ".join(info.name for info in known[:12]) + ("…" if len(known) > 12 else "")
        message = tr("No debate is named “{name}”. Debates: {names}.", name=name, names=names)
    raise TribunaError(message)
