"""What has been judged so far: the marks, where they are, and the open disagreements."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.review.trail import Place
from app.verdicts.pairs import pair_rows, place_of, rows_behind
from app.workspace import Workspace
from argumentation.debate import Debate, DebateInfo
from argumentation.prediction import Run
from argumentation.verdicts import Mark, MarksInForce, Subject
from base.progress import Progress
from metrics.adjudication import is_outdated
from metrics.counts import Rule
from storage.db.verdicts import all_marks, load_marks


class Marked(NamedTuple):
    debate: DebateInfo
    subject: Subject
    mark: Mark


def marked(workspace: Workspace) -> list[Marked]:
    """Return every stored mark, in reading order, whether or not a run has its pair at present."""
    marks = all_marks(workspace.project)
    return [
        Marked(info, subject, marks[info.id][subject])
        for info in workspace.debates()
        for subject in sorted(marks.get(info.id, ()))
    ]


def disagreements(workspace: Workspace) -> list[Marked]:
    return [pair for pair in marked(workspace) if pair.mark.dissent]


def before_edit(workspace: Workspace, debate: Debate, subject: Subject) -> Mark | None:
    """Return the mark of the same quote beside a gold span that has since changed or gone."""
    quote = subject._replace(gold="", gold_nth=0)
    for earlier, mark in load_marks(workspace.project, debate.id).items():
        if (
            earlier.quote
            and earlier._replace(gold="", gold_nth=0) == quote
            and is_outdated(debate, earlier)
        ):
            return mark
    return None


def places_of(
    workspace: Workspace, listed: Sequence[Marked], runs: Sequence[Run], rule: Rule
) -> list[Place]:
    """Return each pair's place in the first run that has it, or else its utterance."""

    def place(debate_id: int, subject: Subject) -> Place:
        for run in runs:
            for row, _ in pair_rows(workspace, run, debate_id, rule, [subject.utterance]):
                if subject in (row.subject, row.subject._replace(instead="")):
                    return place_of(row, run.id, debate_id)
        return Place(debate_id, subject.utterance)

    return [place(pair.debate.id, pair.subject) for pair in listed]


def reach(
    workspace: Workspace, debate_id: int, runs: Iterable[Run], rule: Rule
) -> dict[Subject, set[int]]:
    """Return, for each of the debate's verdicts, the ids of the runs that it holds for."""
    marks = load_marks(workspace.project, debate_id)
    in_force, numbers = MarksInForce(marks), {subject.utterance for subject in marks}
    reached: dict[Subject, set[int]] = defaultdict(set)
    for run in runs:
        for row, _ in pair_rows(workspace, run, debate_id, rule, numbers, {}):
            if origin := in_force.origin(row.subject):
                reached[origin].add(run.id)
    return reached


def runs_with(
    workspace: Workspace, debate_id: int, subject: Subject, runs: Iterable[Run], rule: Rule
) -> list[Run]:
    """Return the runs that this pair's verdict holds for, or would hold for once it is given."""
    in_force = MarksInForce(load_marks(workspace.project, debate_id))
    origin = in_force.origin(subject)

    def shares(run: Run) -> bool:
        rows = pair_rows(workspace, run, debate_id, rule, [subject.utterance], {})
        subjects = [row.subject for row, _ in rows]
        return origin in map(in_force.origin, subjects) if origin else subject in subjects

    return list(filter(shares, runs))


def count_judged(
    workspace: Workspace, places: Iterable[Place], rule: Rule, progress: Progress
) -> int:
    """Count the places whose pair is judged, or all whose errors are if they name no pair."""
    runs = {run.id: run for run in workspace.runs()}
    marks = all_marks(workspace.project)
    touched = {(debate_id, s.utterance) for debate_id, subjects in marks.items() for s in subjects}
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
