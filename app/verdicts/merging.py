"""Merges in the verdicts, notes and tags of a colleague's copy of the project."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from app.shell.undo import Step, first_step
from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.tidying import comparable
from argumentation.verdicts import BLANK, Mark, Marks, MarksInForce, Subject, Tag, merged
from base.errors import TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress
from storage.db.verdicts import all_marks, load_marks, load_tags, save_marks, save_tags

ProjectMarks = dict[int, dict[Subject, Mark]]
"""Marks by the id of a debate in our project."""


@dataclass(slots=True)
class IncomingMarks:
    """A colleague's marks, moved to our debates and utterances."""

    marks: ProjectMarks = field(default_factory=lambda: defaultdict(dict))
    warnings: list[str] = field(default_factory=list)
    """On the marks that have no place here."""
    tags: list[Tag] = field(default_factory=list)


@dataclass(slots=True)
class Merge:
    """What merging changes: storing `after` does it, and storing `before` undoes it."""

    before: ProjectMarks = field(default_factory=lambda: defaultdict(dict))
    after: ProjectMarks = field(default_factory=lambda: defaultdict(dict))
    new: int = 0
    agreed: int = 0
    disagreed: int = 0
    step: Step | None = None
    """None if it changed nothing."""

    @property
    def summary(self) -> str:
        if not self.after:
            return tr("That project has no verdicts, notes or tags that are new here.")
        return tr(
            "New verdicts: {new}. Same as yours: {agreed}. Different from yours: {disagreed}.",
            new=self.new,
            agreed=self.agreed,
            disagreed=self.disagreed,
        )


def read_marks(workspace: Workspace, path: Path, progress: Progress) -> IncomingMarks:
    """Read a colleague's marks. Debates are found by name and utterances by text, not by id."""
    incoming, known = IncomingMarks(), workspace.open_debates()
    with copy_of(path, workspace.project.path) as colleague:
        marks, incoming.tags = all_marks(colleague.project), load_tags(colleague.project)
        for info in progress.track(
            [debate for debate in colleague.debates() if debate.id in marks]
        ):
            candidates = [workspace.debate(debate.id) for debate in _namesakes(info, known)]
            _move(incoming, marks[info.id], colleague.debate(info.id), candidates)
    return incoming


def _plan_merge(workspace: Workspace, incoming: IncomingMarks) -> Merge:
    merge = Merge()
    for debate_id, their_marks in incoming.marks.items():
        stored = load_marks(workspace.project, debate_id)
        in_force = MarksInForce(stored)
        for subject, theirs in their_marks.items():
            ours = before = stored.get(subject, BLANK)
            held = in_force.mark_of(subject)
            # Our verdict on the gold span must not be overruled in silence by theirs on one pair.
            if theirs.verdict and theirs.verdict is not held.verdict:
                ours = held
            if (both := merged(ours, theirs)) != ours:
                merge.before[debate_id][subject], merge.after[debate_id][subject] = before, both
                _count(merge, ours, both)
    return merge


def merge_verdicts(workspace: Workspace, incoming: IncomingMarks) -> Merge:
    """Add the colleague's marks to those that are stored now."""
    with workspace.project.write():
        merge = _plan_merge(workspace, incoming)
        ours = load_tags(workspace.project)
        names = {tag.name.casefold() for tag in ours}
        # Their keys stay theirs: ours are in the user's fingers.
        if theirs := [
            replace(t, key=None) for t in incoming.tags if t.name.casefold() not in names
        ]:
            save_tags(workspace.project, [*ours, *theirs])
        if merge.after:
            save = partial(save_marks, workspace.project)
            do, undo = partial(save, merge.after), partial(save, merge.before)
            merge.step = first_step(tr("Merge verdicts"), do, undo)
    return merge


def _count(merge: Merge, ours: Mark, both: Mark) -> None:
    added = both.others[len(ours.others) :]
    merge.new += ours.opinion is None and both.opinion is not None
    if len(both.dissent) > len(ours.dissent):
        merge.disagreed += 1
    elif ours.opinion and any(other.verdict == ours.verdict for other in added):
        merge.agreed += 1


def _namesakes(info: DebateInfo, known: Sequence[DebateInfo]) -> list[DebateInfo]:
    """Return the debates of that name, first those of its corpus, whose name may differ."""
    same_name = [other for other in known if comparable(other.name) == comparable(info.name)]
    return sorted(same_name, key=lambda other: other.corpus != info.corpus)


def _move(
    incoming: IncomingMarks, marks: Marks, theirs: Debate, candidates: Sequence[Debate]
) -> None:
    texts = {turn.number: comparable(turn.text) for turn in theirs.utterances}
    wanted = set(texts.values())
    ours = max(candidates, key=lambda debate: len(wanted & _numbers(debate).keys()), default=None)
    numbers = _numbers(ours) if ours else {}
    left = 0
    for subject, mark in marks.items():
        found = numbers.get(texts.get(subject.utterance, ""), [])
        number = subject.utterance if subject.utterance in found else None
        number = found[0] if len(found) == 1 else number
        if ours is None or number is None:
            left += 1
        else:
            incoming.marks[ours.id][subject._replace(utterance=number)] = mark
    if left:
        incoming.warnings.append(_left_out(left, theirs.name, known=ours is not None))


def _numbers(debate: Debate) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for turn in debate.utterances:
        numbers[comparable(turn.text)].append(turn.number)
    return numbers


def _left_out(count: int, debate: str, known: bool) -> str:
    if known:
        return tr_count(
            "{debate}: {n} marked pair was left out, because its utterance reads differently here.",
            "{debate}: {n} marked pairs were left out, because their utterances read differently "
            "here.",
            count,
            debate=debate,
        )
    return tr_count(
        "{debate}: {n} marked pair was left out, because this project has no such debate in sight.",
        "{debate}: {n} marked pairs were left out, because this project has no such debate "
        "in sight.",
        count,
        debate=debate,
    )


@contextmanager
def copy_of(path: Path, ours: Path) -> Iterator[Workspace]:
    """Open a copy of the project, since opening one writes to it and may migrate it."""
    with TemporaryDirectory(prefix="tribuna-") as folder:
        copy = Path(folder).resolve() / "colleague.tribuna"
        try:
            _copy(path, copy, ours)
        except OSError as error:
            message = tr("Cannot read {path}: {cause}.", path=path, cause=error.strerror)
            raise TribunaError(message) from error
        try:
            with Workspace.open(copy) as workspace:
                workspace.project.check()
                yield workspace
        except TribunaError as error:
            if str(copy) not in str(error):
                raise
            raise TribunaError(str(error).replace(str(copy), str(path))) from error


def _copy(path: Path, copy: Path, ours: Path) -> None:
    if path.samefile(ours):
        raise TribunaError(tr("{path} is this project. Choose your colleague’s copy.", path=path))
    if path.is_file() and not path.stat().st_size:
        raise TribunaError(tr("{path} is not a Tribuna project.", path=path))
    shutil.copyfile(path, copy)
    # A project that is open, or was not closed, keeps its latest writes in a side file.
    if (log := Path(f"{path}-wal")).exists():
        shutil.copyfile(log, f"{copy}-wal")
