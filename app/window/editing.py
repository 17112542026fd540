"""Edits from the window: each is stored at once, enters the history, and can be undone."""

from collections.abc import Callable

from app.gold.edits import Edit, EditConflict, replay, store_edit
from app.undo import Step
from app.window.session import Change, Session
from argumentation.debate import Debate
from argumentation.errors import TribunaError
from argumentation.i18n import tr


def perform_edit(session: Session, edited_debate: Debate, description: str) -> bool:
    """Store a debate that was read from the workspace and then edited, with any of its layers.

    Returns whether it was stored: not if nothing changed, nor if it was refused, and then the
    user has been told why. `description` is what Undo and the history call the edit.
    """
    return perform_stored(
        session, description, lambda: store_edit(session.workspace, edited_debate, description)
    )


def perform_stored(session: Session, description: str, store: Callable[[], Edit | None]) -> bool:
    """As `perform_edit`, for an action that stores its own edit."""
    try:
        require_editable(session)
        edit = store()
    except TribunaError as error:
        session.tasks.failed.emit(error)
        return False
    if edit is None:
        return False
    renamed = edit.before.debate.name != edit.after.debate.name
    rescheme = edit.before.debate.scheme != edit.after.debate.scheme
    record(
        session,
        description,
        Change.GOLD | Change.DEBATES if renamed or rescheme else Change.GOLD,
        redo=lambda text: replay(session.workspace, edit, text),
        undo=lambda text: replay(session.workspace, edit.reversed(), text),
    )
    return True


def record(
    session: Session,
    description: str,
    change: Change,
    redo: Callable[[str], object],
    undo: Callable[[str], object],
) -> None:
    """Enter what has just been stored as a step. Each function takes its text for the history."""
    history = session.history

    def attempt(action: Callable[[str], object], text: str) -> None:
        require_editable(session)
        try:
            action(text)
        except EditConflict:
            # It can never succeed, and would bar the way to the steps behind it.
            for steps in (history.done, history.undone):
                steps[:] = [other for other in steps if other is not step]
            session.announce(change)
            raise

    step = Step(
        description,
        lambda: attempt(redo, tr("Redo: {edit}", edit=description)),
        lambda: attempt(undo, tr("Undo: {edit}", edit=description)),
        lambda: session.announce(change),
    )
    history.done.append(step)
    history.undone.clear()
    step.announce()


def require_editable(session: Session) -> None:
    if session.rule.as_imported:
        message = tr(
            "The gold is shown as it was imported, so it cannot be edited. "
            "Turn off “Score on the gold as imported” in the Gold menu first."
        )
        raise TribunaError(message)
