"""Merging a colleague's verdicts in the window."""

from functools import partial

from app.shell.undo import first_step
from app.verdicts.merging import Offer, plan_merge, read_offer
from base.i18n import tr
from storage.db.project import SUFFIX
from storage.db.verdicts import save_marks
from widgets.common.dialogs import show_notice
from widgets.common.files import ask_to_open
from widgets.shell.main_window import MainWindow
from widgets.verdicts.disagreements import DisagreementsDialog

_WARNINGS_IN_SIGHT = 4


def merge_from_colleague(window: MainWindow) -> None:
    kinds = {SUFFIX: tr("Tribuna project")}
    for path in ask_to_open(window, tr("Merge verdicts from a colleague’s copy"), kinds):
        read = partial(read_offer, window.session.workspace, path)
        title = tr("Reading {name}", name=path.name)
        window.session.tasks.start(title, read, partial(_merge, window))


def _merge(window: MainWindow, offer: Offer) -> None:
    session = window.session
    merge = plan_merge(session.workspace, offer)
    if merge.after:
        save = partial(save_marks, session.workspace.project)
        do, undo = partial(save, merge.after), partial(save, merge.before)
        session.perform(partial(first_step, tr("Merge verdicts"), do, undo))
    news = [merge.summary, *offer.warnings[:_WARNINGS_IN_SIGHT]]
    details = "\n".join(offer.warnings) if len(offer.warnings) > _WARNINGS_IN_SIGHT else ""
    dialog = DisagreementsDialog(window) if merge.disagreed else None
    if dialog:
        dialog.open()
    show_notice(dialog or window, "\n\n".join(news), details)
