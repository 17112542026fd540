"""The Map page. Other views lead here through `show_key` and `show_open_link`."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from app.map.exporting import save_map
from app.review.trail import Place
from argumentation.debate import Debate, Finding, Level, Relation
from argumentation.relations import find_relation
from base.i18n import tr
from widgets.common.controls import STRETCH, button, card, column, label, row, splitter
from widgets.common.files import ask_to_save
from widgets.common.graph import Emphasis, GraphView
from widgets.common.keys import add_key
from widgets.gold.layer_chooser import LayerChooser
from widgets.map.bar import MapBar
from widgets.map.editor import RelationEditor
from widgets.map.side import MapSidebar
from widgets.shell.debate_page import DebatePage
from widgets.shell.main_window import MainWindow


class MapPage(DebatePage):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.choices = MapBar()
        self.layers = LayerChooser(window)
        self.graph = GraphView(tr("Map"), connectable=True)
        self.editor = RelationEditor(self, self.session)
        self._to_text = button(tr("Show text"), self._open_text)
        self._change = button(tr("Change…"), self._change_relation)
        self._delete = button(tr("Delete"), self._delete_relation)
        self._add = button(tr("Add relation…"), self._add_relation, "primary")
        self._export = button(tr("Export SVG…"), self._export_svg)
        self._advice = label(role="notice", wrap=True)
        self.side = MapSidebar([self._to_text, self._change, self._delete])
        self._followed: Place | None = None
        tools = row(self._add, STRETCH, *self.graph.zoom_buttons(), self._export, gap=4)
        body = splitter((card(tools, self._advice, self.graph), 7), (self.side, 3))
        content = column(row(self.debates, self.choices, STRETCH, self.layers), body)
        content.setStretch(1, 1)
        self.lay_out(content)
        self.zoom_with_menu(self.graph)
        self._connect()

    def show_key(self, debate_id: int, key: str) -> None:
        """Select a span or a relation."""
        self.go_to_debate(debate_id)
        self._reveal(key)
        self.graph.setFocus()

    def show_open_link(self, debate_id: int, finding: Finding) -> None:
        """Lead to an audit entry whose link is left to settle."""
        self.go_to_debate(debate_id)
        self.side.choose_link(finding)
        self._show_link(finding)

    def layer(self) -> str | None:
        return self.layers.follow_review()

    def show_debate(self, debate: Debate, another: bool) -> None:
        self.choices.offer(debate)
        if another:
            self._start_at_place(debate)
        else:
            self._draw(keep_view=True)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.debate and self.session.place != self._followed:
            self._start_at_place(self.debate)

    def _start_at_place(self, debate: Debate) -> None:
        place = self._followed = self.session.place
        number = place.utterance if place and place.debate_id == debate.id else -1
        # Where arguments are spans of their own, relations stay within the utterance.
        self.choices.choose(self.choices.level, number if debate.scheme.container else None)
        self._draw()
        near = [str(number)] if self.choices.level is Level.MACRO else self._keys_in(number)
        self.graph.reveal(next(iter(near), ""))

    def _keys_in(self, utterance: int) -> list[str]:
        spans = self.debate.gold.spans_in(utterance) if self.debate else ()
        return [span.key for span in spans if span.key in self.graph.drawing.boxes]

    def _choices_changed(self) -> None:
        if self.debate and self.choices.utterance is not None:
            self._followed = Place(self.debate.id, self.choices.utterance)
            self.session.place = self._followed
        self._draw()

    def _draw(self, keep_view: bool = False) -> None:
        if self.debate is None:
            return
        graph = self.choices.graph_of(self.debate)
        self.graph.show_graph(graph, keep_view)
        self.side.show_lists(self.debate, self.graph.drawing)
        self._advice.setText(
            tr("Nothing here has a relation yet. Tick “Show unlinked” to draw one.")
            if not self.choices.unlinked.isChecked()
            else tr("This debate has no components yet. Mark some in Review, then link them here.")
        )
        self._advice.setVisible(not graph.boxes)
        self._export.setEnabled(bool(graph.boxes))
        self._mark_candidates()
        self._selected()

    def _reveal(self, key: str) -> None:
        if self.debate and key not in self.graph.drawing.places:
            relation = find_relation(self.debate, key)
            span = self.debate.gold.span(relation.sources[0] if relation else key)
            narrow = span.utterance if span and self.debate.scheme.container else None
            self.choices.choose(relation.level if relation else Level.MICRO, narrow)
            self.choices.show_all()
            self._draw()
        self.graph.select(key)

    def _reveal_relation(self, key: str) -> None:
        if self.debate and find_relation(self.debate, key):
            self._reveal(key)

    def _show_link(self, finding: Finding) -> None:
        if link := finding.link:
            self.choices.choose(link.level, finding.utterance)
            self.choices.show_all()
            self._draw()
            for key in (*link.target_candidates[:1], *link.source_candidates[:1]):
                self.graph.reveal(key)

    def _mark_candidates(self) -> None:
        finding, marks = self.side.open_link, dict[str, Emphasis]()
        if finding and (link := finding.link) and self.side.tabs.currentIndex() == 1:
            sources, targets = set(link.source_candidates), set(link.target_candidates)
            for keys, badge in (
                (sources, tr("source?")),
                (targets, tr("target?")),
                (sources & targets, tr("either end?")),
            ):
                marks |= dict.fromkeys(keys, Emphasis(badge, "warning", outlined=True))
        self.graph.set_marks(marks.get)

    @property
    def _relation(self) -> Relation | None:
        is_arrow = self.graph.selected in self.graph.drawing.arrows
        return find_relation(self.debate, self.graph.selected) if self.debate and is_arrow else None

    def _selected(self) -> None:
        key = self.graph.selected
        advice = tr(
            "Drag from one box to another to link them; or select a box with the arrow keys and "
            "press L.\n\nDrag onto a link's label to undercut it, or to join it as a premise."
        )
        self.side.show_selection(self.graph.drawing.describe(key) if key else advice, key)
        self._to_text.setEnabled(key is not None)
        for each in (self._change, self._delete):
            each.setEnabled(self._relation is not None)

    def _open_text(self) -> None:
        key = self._relation.sources[0] if self._relation else self.graph.selected
        if self.debate is None or key is None:
            return
        if self.choices.level is Level.MACRO:
            self.session.go_to(Place(self.debate.id, int(key)))
        elif span := self.debate.gold.span(key):
            self.show_in_text(span)
        self._followed = self.session.place

    def _near(self) -> list[str]:
        return list(self.graph.drawing.places) if self.choices.utterance is not None else []

    def _add_relation(self) -> None:
        source = self.graph.selected if self.graph.selected in self.graph.drawing.boxes else None
        if self.debate:
            self.editor.add(self.debate, self.choices.level, source or "", self._near())

    def _change_relation(self) -> None:
        if self.debate and self._relation:
            self.editor.change(self.debate, self._relation, self._near())

    def _delete_relation(self) -> None:
        if self.debate and self._relation:
            self.editor.delete(self.debate, self._relation.key)

    def _settle(self, finding: Finding) -> None:
        if self.debate:
            self.editor.settle(self.debate, finding)

    def _dismiss(self, finding: Finding) -> None:
        if self.debate:
            self.editor.dismiss(self.debate, finding)

    def _dragged(self, source: str, target: str, at: QPoint) -> None:
        if self.debate:
            self.editor.offer_types(self.debate, self.choices.level, source, target, at)

    def _open_menu(self, at: QPoint) -> None:
        menu, debate, relation = QMenu(self), self.debate, self._relation
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for each in (self._to_text, self._add, self._change, self._delete):
            menu.addAction(each.text(), each.click).setEnabled(each.isEnabled())
        boxes = self.graph.drawing.boxes
        if debate and relation and len(relation.sources) == 1 and relation.target in boxes:
            menu.addAction(tr("Reverse"), lambda: self.editor.reverse(debate, relation))
        menu.popup(at)

    def _export_svg(self) -> None:
        name = self.debate.name if self.debate else ""
        if path := ask_to_save(self, tr("Export the map"), name, {".svg": tr("SVG picture")}):
            save_map(path, self.graph.svg(name))
            self.session.said.emit(tr("Saved {path}.", path=path))

    def _connect(self) -> None:
        graph, side, editor = self.graph, self.side, self.editor
        self.choices.changed.connect(self._choices_changed)
        graph.selection_changed.connect(self._selected)
        graph.opened.connect(self._open_text)
        graph.delete_requested.connect(self._delete_relation)
        graph.menu_requested.connect(self._open_menu)
        graph.connected.connect(self._dragged)
        editor.drawn.connect(self._reveal_relation)
        side.relation_chosen.connect(graph.select)
        side.relation_opened.connect(self._change_relation)
        side.link_chosen.connect(self._show_link)
        side.tabs.currentChanged.connect(self._mark_candidates)
        side.settle_requested.connect(self._settle)
        side.dismiss_requested.connect(self._dismiss)
        add_key(graph, "L", self._add_relation)
        add_key(side.relations, "Del", self._delete_relation)
        for owner in (graph, side.relations):
            add_key(owner, "F2", self._change_relation)
