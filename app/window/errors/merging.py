"""Merging a colleague's verdicts in the window."""

from functools import partial

from app.judging.merging import Offer, plan_merge, read_offer
from app.window.errors.disagreements import DisagreementsDialog
from app.window.files import ask_to_open
from app.window.main_window import MainWindow
from app.window.session import Change
from argumentation.i18n import tr
from storage.project import SUFFIX
from storage.verdicts import save_marks
from widgets.dialogs import show_notice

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
        session.perform(tr("Merge verdicts"), Change.VERDICTS, do, undo)
    news = [merge.summary, *offer.warnings[:_WARNINGS_IN_SIGHT]]
    details = "\n".join(offer.warnings) if len(offer.warnings) > _WARNINGS_IN_SIGHT else ""
    dialog = DisagreementsDialog(window) if merge.disagreed else None
    if dialog:
        dialog.open()
    show_notice(dialog or window, "\n\n".join(news), details)
