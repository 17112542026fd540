"""Shows a debate's history, and restores a version of it."""

from functools import partial

from app.gold.history import describe_version, version_of
from app.review.focus import Focus
from base.i18n import tr
from storage.db.revisions import history
from widgets.gold.editing import commit_edit
from widgets.gold.history_dialog import HistoryDialog, Version
from widgets.review.page import ReviewPage


def show_history(page: ReviewPage, focus: Focus) -> None:
    workspace = page.workspace
    debate = workspace.debate(focus.debate.id, page.walk.layer)
    versions = [
        Version(own.number, tr(own.description), own.author, own.created)
        for own in reversed(history(workspace.project, debate.id))
    ]
    changes = partial(describe_version, workspace, debate.id)
    dialog = HistoryDialog(page, debate.name, debate.gold.layer, versions, changes)

    def restore() -> None:
        text = tr("Restore version {number}", number=dialog.version)
        commit_edit(page.session, version_of(workspace, debate, dialog.version), text)

    dialog.ask_to(restore)
