"""What has been judged so far: the marks, where they are, and the open disagreements."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.review.trail import Place, Trail
from app.verdicts.pairs import pair_rows, place_of, rows_behind
from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import Run
from argumentation.verdicts import Inherited, Mark, Subject, clean_tags
from base.progress import Progress
from metrics.counts import Rule
from metrics.links import gold_items
from storage.db.verdicts import all_marks, load_marks


class Marked(NamedTuple):
    debate: DebateInfo
    subject: Subject
    mark: Mark


def marked(workspace: Workspace) -> list[Marked]:
    """Every stored mark, in reading order, whether or not a run has its pair at present."""
    marks = all_marks(workspace.project)
    return [
        Marked(info, subject, marks[info.id][subject])
        for info in workspace.debates()
        for subject in sorted(marks.get(info.id, ()))
    ]


def disagreements(workspace: Workspace) -> list[Marked]:
    return [own for own in marked(workspace) if own.mark.dissent]


def is_outdated(debate: Debate, subject: Subject) -> bool:
    """Whether the gold span that was judged has since been changed or removed."""
    if not debate.has_utterance(subject.utterance):
        return True
    spans = [own for own in debate.gold.spans_in(subject.utterance) if own.label == subject.label]
    present = gold_items(spans, debate.utterance(subject.utterance).text)
    judged = (subject.gold, subject.gold_nth)
    return bool(subject.gold) and judged not in [(own.text, own.nth) for own in present]


def before_edit(workspace: Workspace, debate: Debate, subject: Subject) -> Mark | None:
    """The mark of the same quote beside a gold span that has since been changed or removed."""
    quote = subject._replace(gold="", gold_nth=0)
    for own, mark in load_marks(workspace.project, debate.id).items():
        if own.quote and own._replace(gold="", gold_nth=0) == quote and is_outdated(debate, own):
            return mark
    return None


def places_of(
    workspace: Workspace, listed: Sequence[Marked], runs: Sequence[Run], rule: Rule
) -> list[Place]:
    """Each pair in the first run that has it; its utterance alone if no run does."""

    def place(debate_id: int, subject: Subject) -> Place:
        for run in runs:
            for row, _ in pair_rows(workspace, run, debate_id, rule, [subject.utterance]):
                if row.subject == subject:
                    return place_of(row, run.id, debate_id)
        return Place(debate_id, subject.utterance)

    return [place(own.debate.id, own.subject) for own in listed]


def count_judged(
    workspace: Workspace, places: Iterable[Place], rule: Rule, progress: Progress
) -> int:
    """How many of the places are judged: their pair, or all their errors if they name no pair."""
    runs = {run.id: run for run in workspace.runs()}
    marks = all_marks(workspace.project)
    touched = {(debate_id, s.utterance) for debate_id, own in marks.items() for s in own}
    count = 0
    for place in places:
        if (place.debate_id, place.utterance) in touched and place.run_id in runs:
            progress.check()
            rows = pair_rows(
                workspace, runs[place.run_id], place.debate_id, rule, [place.utterance]
            )
            verdicts = [mark.verdict for _, mark in rows_behind(rows, place)]
            count += bool(verdicts) and all(verdicts)
    return count


class Sitting:
    """What has been judged since a list was opened, so that no pair is asked about once per run."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._trail: Trail | None = None
        self._judged: set[tuple[int, Subject]] = set()

    def add(self, trail: Trail | None, debate_id: int, subject: Subject) -> None:
        if trail is not self._trail:
            self._trail, self._judged = trail, set()
        self._judged.add((debate_id, subject))

    def last_done(self, trail: Trail, at: int, rule: Rule) -> int:
        """From `at`, past the places of the same utterance that these verdicts have decided."""
        here, runs = trail.places[at], {run.id: run for run in self._workspace.runs()}
        while at + 1 < len(trail.places):
            ahead = trail.places[at + 1]
            same = (ahead.debate_id, ahead.utterance) == (here.debate_id, here.utterance)
            if not (same and ahead.run_id in runs and self._done(runs[ahead.run_id], ahead, rule)):
                break
            at += 1
        return at

    def _done(self, run: Run, place: Place, rule: Rule) -> bool:
        rows = pair_rows(self._workspace, run, place.debate_id, rule, [place.utterance])
        decided = [
            isinstance(mark.opinion, Inherited)
            or (mark.opinion is not None and (place.debate_id, row.subject) in self._judged)
            for row, mark in rows_behind(rows, place)
        ]
        return bool(decided) and all(decided)


def known_tags(workspace: Workspace) -> list[str]:
    marks = all_marks(workspace.project).values()
    return list(clean_tags(sorted(tag for own in marks for m in own.values() for tag in m.tags)))
