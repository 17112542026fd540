"""The Review page. Other features extend it through its signals and `add_…` methods."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.review.cursor import Cursor
from app.review.focus import Focus
from app.review.outcomes import Show
from app.review.trail import Place, Trail
from app.shell import preferences, projects
from argumentation.debate import Range
from argumentation.prediction import PENDING
from base.changes import Change
from base.i18n import tr
from widgets.common.controls import column, menu_text
from widgets.common.keys import add_key
from widgets.review.canvas import Canvas
from widgets.review.pair import pair_content
from widgets.review.panes import pane_contents, partners, quote_key
from widgets.review.view import ReviewView
from widgets.shell.main_window import MainWindow, Page

_STORED = Change.DEBATES | Change.GOLD | Change.RUNS | Change.RESULTS


class ReviewPage(Page):
    focus_changed = Signal()
    """After every move and refresh, even if `focus` looks the same."""
    text_selected = Signal()
    edge_dragged = Signal(str, int, int)
    """A gold span's key, and its new start and end. It needs `set_editable`."""
    mark_clicked = Signal(object, str)
    """After a click on a mark: with its run's id, None for the gold, and its key."""
    menu_requested = Signal(object)
    """With a pane's context menu, to add entries to before it opens."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.walk = Cursor(self.workspace)
        self.view = ReviewView(self.session, self.walk, window.menus.trigger)
        self.setLayout(column(self.view))
        self.titles: dict[int, str] = {}
        self._drawn: tuple[object, ...] = ()
        self._started = self._was_blind = False
        self._connect()
        PaneMenus(self)

    @property
    def focus(self) -> Focus | None:
        """None only in an empty project."""
        return self.walk.focus

    @property
    def text_selection(self) -> Range | None:
        return self.view.board.text_selection

    @property
    def caret(self) -> int | None:
        """The offset in the utterance that was last clicked, or moved to by key."""
        return self.view.board.gold.selection.caret

    def add_key(self, shortcut: str, pressed: Callable[[], object]) -> list[QShortcut]:
        """Active while the list or a pane has the keyboard, so never while the user types."""
        owners = (self.view.board, self.view.sidebar.list)
        return [add_key(owner, shortcut, pressed) for owner in owners]

    def focusInEvent(self, event: object) -> None:
        """Not a focus proxy, which would make Tab skip the controls above the list."""
        self.view.sidebar.list.setFocus()

    def add_pair_extra(self, widget: QWidget) -> None:
        self.view.pair.add_extra(widget)

    def add_pair_link(self, link: QWidget) -> None:
        """Add a link button at the foot of the pair's panel."""
        self.view.pair.links.addWidget(link)

    def add_side_tab(self, title: str, widget: QWidget) -> int:
        """Beside the figures; the index is for `view.figures`, a tab widget."""
        return self.view.figures.addTab(widget, title)

    def show_side_tab(self, index: int) -> None:
        self.view.figures.setCurrentIndex(index)

    def set_side_tab_title(self, index: int, title: str) -> None:
        self.view.figures.setTabText(index, title)

    def focus_text(self) -> None:
        """Give the keyboard to the transcript."""
        self.view.board.gold.setFocus()

    def set_editable(self, editable: bool) -> None:
        """Give the selected gold span handles to drag, or take them away."""
        self.view.board.gold.editable = editable
        self.view.board.gold.update()

    def clear_text_selection(self) -> None:
        self.view.board.clear_text_selection()

    def add_banner(self, widget: QWidget) -> None:
        self.view.banners.addWidget(widget)

    def select(self, place: Place) -> None:
        self.catch_up()
        self.walk.go(place)
        self._moved()

    def follow(self, trail: Trail, start: int = 0) -> None:
        self.catch_up()
        self.walk.follow(trail, start)
        self._moved()
        self.view.board.gold.setFocus()

    def advance(self) -> None:
        """To the next thing to judge."""
        if not self.walk.advance():
            self.session.said.emit(tr("That was the last one."))
        self._moved()

    def step(self, by: int) -> None:
        self.walk.step(by)
        self._moved()

    def step_item(self, by: int) -> None:
        self.view.board.clear_text_selection()
        self.walk.step_item(by)
        self._moved()

    def step_debate(self, by: int) -> None:
        self.walk.step_debate(by)
        self._moved()

    def show_runs(self, run_ids: list[int], active: int | None = None) -> None:
        self.walk.shown = list(dict.fromkeys(run_ids))
        if self.focus and active and self.focus.run != self.walk.runs[active]:
            span = self.focus.span.key if self.focus.span else None
            self.walk.reload(
                Place(self.focus.debate.id, self.focus.utterance.number, active, span=span)
            )
        else:
            self.walk.reload()
        self._moved()

    def show_round_trips(self) -> None:
        from widgets.common.request_view import show_round_trips

        focus, each = self.focus, self.walk.active
        if focus and each and self.view.pair.has_round_trips:
            number = focus.utterance.number
            found = self.walk.round_trips()
            step = each.answers(number).get(focus.label or "", PENDING).step
            title = f"{each.run.name} · {focus.debate.name} · {number}"
            show_round_trips(self, title, found, step, focus.debate.scheme)

    def refresh(self, change: Change) -> None:
        walk, place = self.walk, None
        if change & (Change.DEBATES | Change.GOLD):
            walk.debates = self.workspace.debates()
            self.view.sidebar.show_debates()
        if Change.RUNS in change:
            place = self._follow_runs()
        if not self._started:
            self._started, place = True, _restore(self)
        if change & _STORED:
            walk.rule = self.session.rule
            walk.reload(place)
        elif Change.RULE in change:
            walk.set_rule(self.session.rule)
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        wanted = self.session.place
        super().showEvent(event)
        # Another view may have moved on to another debate in the meantime.
        if wanted and wanted != self._utterance_place():
            self.select(wanted)

    def _follow_runs(self) -> Place | None:
        walk = self.walk
        self.titles = self.session.run_titles()
        new = walk.set_runs(self.session.runs())
        if self.session.blind and not self._was_blind:
            # The user knows which runs they put where, and whose list they follow.
            walk.trail = None
            walk.shown = list(walk.runs)[: max(len(walk.shown), 2)]
            new = next(iter(walk.shown), None)
        self._was_blind = self.session.blind
        here = self._utterance_place()
        return replace(here, run_id=new) if here and new else None

    def _utterance_place(self) -> Place | None:
        return Place(self.focus.debate.id, self.focus.utterance.number) if self.focus else None

    def _moved(self) -> None:
        self._draw()
        if self.focus:
            self.view.board.reveal(self.focus.run.id if self.focus.run else None)

    def _draw(self) -> None:
        view, walk, focus = self.view, self.walk, self.focus
        view.show_frame(focus)
        if walk.review and focus:
            title = self.titles.get(focus.run.id, "") if focus.run else ""
            if not self._drawn or self._drawn[0] is not walk.listed or self._drawn[1] != title:
                view.sidebar.show_list(title)
            view.sidebar.list.show_current(focus.utterance.number)
            runs = [(name, run_id) for run_id, name in self.titles.items()]
            contents = pane_contents(walk.review, focus.utterance, self.titles)
            view.board.show_panes(focus.utterance.text, contents, runs)
            if self._drawn[2:] != (self._utterance_place(),):
                view.board.start_over()
            view.board.select(partners(focus, walk.items()))
            view.figures.show_figures(self.titles)
            threshold, blind = walk.rule.threshold, self.session.blind
            view.pair.show_pair(pair_content(focus, walk.active, title, threshold, blind))
            self._drawn = (walk.listed, title, self._utterance_place())
        self.session.place = self._utterance_place()
        self.focus_changed.emit()

    def _connect(self) -> None:
        view, board = self.view, self.view.board
        view.sidebar.place_chosen.connect(self.select)
        view.sidebar.filter_changed.connect(self._filter)
        view.figures.place_chosen.connect(self.select)
        view.pair.round_trips_requested.connect(self.show_round_trips)
        view.trail.stepped.connect(self.step)
        view.trail.left.connect(self._leave_trail)
        board.mark_clicked.connect(self._mark_clicked)
        board.mark_clicked.connect(self.mark_clicked)
        board.text_selected.connect(self.text_selected)
        board.edge_dragged.connect(self.edge_dragged)
        board.stepped.connect(self.step)
        self.add_key("]", lambda: self.step_item(1))
        self.add_key("[", lambda: self.step_item(-1))
        self.add_key("Esc", self._escape)
        self.add_key("PgDown", lambda: board.turn_page(1))
        self.add_key("PgUp", lambda: board.turn_page(-1))
        self.main.closing.connect(lambda: _save(self))

    def _filter(self, show: Show, search: str) -> None:
        self.walk.set_filter(show, search)
        self._draw()

    def _mark_clicked(self, run_id: int | None, key: str) -> None:
        if (here := self._utterance_place()) is None:
            return
        if run_id is None:
            place = replace(here, span=key or None)
        else:
            each = (i for i in self.walk.items() if i.run and i.run.id == run_id and i.quote)
            place = next(
                (i.place for i in each if quote_key(i) == key), replace(here, run_id=run_id)
            )
        self.walk.go(place)
        self._draw()

    def _escape(self) -> None:
        if self.text_selection:
            self.view.board.clear_text_selection()
            self.text_selected.emit()
        elif self.walk.trail:
            self._leave_trail()
        else:
            self._mark_clicked(None, "")

    def _leave_trail(self) -> None:
        self.walk.trail = None
        self._draw()


class PaneMenus(QObject):
    def __init__(self, page: ReviewPage) -> None:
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
            self._page.show_runs([each for each in shown if each != run_id])
        else:
            self._page.show_runs([*shown, run_id], run_id)

    def _replace_run(self, old: int, new: int) -> None:
        swap = {old: new, new: old}
        self._page.show_runs([swap.get(each, each) for each in self._page.walk.shown], new)

    def _open_menu(self, canvas: Canvas, point: QPoint) -> None:
        page, menu = self._page, QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), canvas.copy)
        if page.view.pair.has_round_trips:
            menu.addAction(tr("Show prompt and raw reply"), page.show_round_trips)
        menu.addSeparator()
        page.menu_requested.emit(menu)
        menu.popup(point)


def _save(page: ReviewPage) -> None:
    if page.focus is None:
        return
    sizes = [splitter.sizes() for splitter in page.view.splitters]
    if all(map(all, sizes)):
        preferences.remember("review-layout", sizes)
    place = page.focus.place
    projects.remember_view(
        page.workspace.project.path,
        place=[place.debate_id, place.utterance, place.run_id],
        shown=page.walk.shown,
    )


def _restore(page: ReviewPage) -> Place | None:
    """Call it once the cursor knows the runs. Returns the place to go back to."""
    layout: list[list[int]] = preferences.get("review-layout", [])
    with suppress(TypeError, ValueError):
        for splitter, sizes in zip(page.view.splitters, layout, strict=False):
            splitter.setSizes([int(size) for size in sizes])
    walk, view = page.walk, projects.remembered_view(page.workspace.project.path)
    walk.shown = list(walk.runs)[-2:][::-1]
    with suppress(KeyError, TypeError):
        walk.shown = [run_id for run_id in view["shown"] if run_id in walk.runs] or walk.shown
        return Place(*view["place"])
    return None
