"""Changes a pair's mark, as a step that can be undone."""

from collections.abc import Callable

from app.window.session import Change, Session
from argumentation.verdicts import Mark, Subject
from storage.verdicts import load_mark, save_marks


def change_mark(
    session: Session,
    text: str,
    debate_id: int,
    subject: Subject,
    change: Callable[[Mark], Mark],
    on_undo: Callable[[], object] | None = None,
) -> None:
    project = session.workspace.project
    before = load_mark(project, debate_id, subject)
    after = change(before)

    def do() -> None:
        save_marks(project, {debate_id: {subject: after}})

    def undo() -> None:
        save_marks(project, {debate_id: {subject: before}})
        if on_undo:
            on_undo()

    if after != before:
        session.perform(text, Change.VERDICTS, do, undo)
