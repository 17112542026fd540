"""Edits from the window: each is stored at once, enters the history, and can be undone."""

from collections.abc import Callable

from app.gold.edits import replay, store_edit
from app.shell.undo import Step
from argumentation.debate import Debate
from base.changes import Change
from base.errors import TribunaError
from base.i18n import tr
from widgets.shell.session import Session

Show = Callable[[], object] | None
"""Brings an edit's place into sight, after it is made, undone or redone."""


def perform_edit(
    session: Session, edited_debate: Debate, description: str, show: Show = None
) -> bool:
    """Store a debate that was read from the workspace and then edited, with any of its layers.

    Returns whether it was stored: not if nothing changed, nor if it was refused, and then the
    user has been told why. `description` is what Undo and the history call the edit.
    """
    try:
        return commit_edit(session, edited_debate, description, show)
    except TribunaError as error:
        session.tasks.failed.emit(error)
        return False


def commit_edit(
    session: Session, edited_debate: Debate, description: str, show: Show = None
) -> bool:
    """As `perform_edit`, but a refusal is raised, for a dialog to show beside what was typed."""
    require_editable(session)
    edit = store_edit(session.workspace, edited_debate, description)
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
        show=show,
    )
    return True


def record(
    session: Session,
    description: str,
    change: Change,
    redo: Callable[[str], object],
    undo: Callable[[str], object],
    show: Show = None,
) -> None:
    """Enter what has just been stored as a step. Each function takes its text for the history."""

    def attempt(action: Callable[[str], object], text: str) -> None:
        require_editable(session)
        action(text)

    session.history.record(
        Step(
            description,
            lambda: attempt(redo, tr("Redo: {edit}", edit=description)),
            lambda: attempt(undo, tr("Undo: {edit}", edit=description)),
            show,
        )
    )
    session.announce(change)
    if show:
        show()


def may_edit(session: Session) -> bool:
    """If not, the user has been told why."""
    try:
        require_editable(session)
    except TribunaError as error:
        session.tasks.failed.emit(error)
        return False
    return True


def require_editable(session: Session) -> None:
    if session.rule.as_imported:
        message = tr(
            "The gold is shown as it was imported, so it cannot be edited. "
            "Turn off “Score on the gold as imported” in the Gold menu first."
        )
        raise TribunaError(message)
