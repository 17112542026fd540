"""Changes a debate's marks, as a step that can be undone."""

from collections.abc import Callable
from functools import partial

from app.shell.undo import first_step
from argumentation.verdicts import BLANK, Mark, Marks, Subject
from storage.db.verdicts import load_marks, save_marks
from widgets.shell.session import Session

Marking = Callable[[Marks, Subject], Marks]
"""From the stored marks and the pair in hand to the marks that are to be replaced."""


def of_pair(change: Callable[[Mark], Mark]) -> Marking:
    return lambda marks, subject: {subject: change(marks.get(subject, BLANK))}


def change_marks(
    session: Session,
    text: str,
    debate_id: int,
    subject: Subject,
    marking: Marking,
    on_undo: Callable[[], object] | None = None,
) -> None:
    project = session.workspace.project
    stored = load_marks(project, debate_id)
    after = marking(stored, subject)
    before = {own: stored.get(own, BLANK) for own in after}

    def do() -> None:
        save_marks(project, {debate_id: after})

    def undo() -> None:
        save_marks(project, {debate_id: before})
        if on_undo:
            on_undo()

    if after != before:
        session.perform(partial(first_step, text, do, undo))
