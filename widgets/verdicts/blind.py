"""Blind mode's switch and sign. The project reopens as blind as it was left."""

from app.shell import projects
from base.changes import Change
from base.i18n import tr
from widgets.common.controls import label, tooltip
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    session, path = window.session, window.session.workspace.project.path
    view = projects.remembered_view(path)
    session.blind, session.blind_seed = bool(view.get("blind")), view.get("blind_seed", 0.0)
    meaning = tr("Blind mode is on: runs are shown as letters. Exports still name them.")

    def toggle() -> None:
        session.set_blind(not session.blind)
        projects.remember_view(path, blind=session.blind, blind_seed=session.blind_seed)
        session.said.emit(meaning if session.blind else tr("Blind mode is off."))

    def show(_: Change | None = None) -> None:
        switch.setChecked(session.blind)
        sign.setVisible(session.blind)

    switch = window.menus.add("blind", Menu.VIEW, 150, tr("Blind mode"), toggle, "Ctrl+B")
    switch.setCheckable(True)
    sign = label(tr("Blind mode"), "warning")
    sign.setContentsMargins(8, 0, 8, 0)
    sign.setToolTip(tooltip(meaning))
    window.statusBar().addPermanentWidget(sign)
    session.changed.connect(show)
    show()
