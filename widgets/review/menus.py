"""Review's own menus: which runs stand in the panes, and a pane's context menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from base.i18n import tr
from widgets.common.controls import menu_text
from widgets.review.canvas import Canvas

if TYPE_CHECKING:
    from widgets.review.page import ReviewPage


class PaneMenus(QObject):
    def __init__(self, page: "ReviewPage") -> None:
        super().__init__(page)
        self._page = page
        page.view.runs_menu.aboutToShow.connect(self._list_runs)
        page.view.board.run_chosen.connect(self._replace_run)
        page.view.board.run_closed.connect(self._toggle_run)
        page.view.board.menu_requested.connect(self._open_menu)

    def _list_runs(self) -> None:
        page, menu = self._page, self._page.view.runs_menu
        menu.clear()
        for run_id, title in page.titles.items():
            entry = menu.addAction(menu_text(title), partial(self._toggle_run, run_id))
            entry.setCheckable(True)
            entry.setChecked(run_id in page.walk.shown)
        menu.addSeparator()
        menu.addAction(tr("Run model…"), lambda: page.main.menus.trigger("run-model"))

    def _toggle_run(self, run_id: int) -> None:
        shown = self._page.walk.shown
        if run_id in shown:
            self._page.show_runs([own for own in shown if own != run_id])
        else:
            self._page.show_runs([*shown, run_id], run_id)

    def _replace_run(self, old: int, new: int) -> None:
        swap = {old: new, new: old}
        self._page.show_runs([swap.get(own, own) for own in self._page.walk.shown], new)

    def _open_menu(self, canvas: Canvas, point: QPoint) -> None:
        page, menu = self._page, QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), canvas.copy)
        if page.view.pair.has_round_trips:
            menu.addAction(tr("Show prompt and raw reply"), page.show_round_trips)
        menu.addSeparator()
        page.menu_requested.emit(menu)
        menu.popup(point)
