"""The Dialogue page. It builds the debate's tree, and joins its four tabs."""

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from app.dialogue.exports import export_tree
from app.dialogue.framing import Showing, framing_of
from argumentation.debate import Debate
from argumentation.dialogue.record import Dialogue
from argumentation.dialogue.tree import NoTreeError, Tree, build_tree
from argumentation.editing.spans import describe_span
from base.changes import Change
from base.i18n import tr
from widgets.common.controls import STRETCH, button, column, named, row
from widgets.dialogue.framing_tab import FramingTab, WordingDialog
from widgets.dialogue.play_tab import PlayTab
from widgets.dialogue.stored_tab import StoredTab, ask_to_export, ask_to_export_dialogue
from widgets.dialogue.study_tab import StudyTab
from widgets.gold.editing import perform_edit
from widgets.map.feature import show_map
from widgets.shell.debate_page import DebatePage
from widgets.shell.main_window import MainWindow
from widgets.shell.tasks import Task


class DialoguePage(DebatePage):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.tree: Tree | None = None
        self.playing, self.framing = PlayTab(self.session), FramingTab(self.session)
        self.stored, self.study = StoredTab(self.session), StudyTab(self)
        self.tabs, self._stack = (
            named(QTabBar(), tr("Parts of the Dialogue view")),
            QStackedWidget(),
        )
        self.tabs.setUsesScrollButtons(False)
        for title, tab in (
            (tr("Conversation"), self.playing),
            (tr("Claims and wordings"), self.framing),
            (tr("Stored dialogues"), self.stored),
            (tr("Study"), self.study),
        ):
            self.tabs.addTab(title)
            self._stack.addWidget(tab)
        self._exports = [
            button(tr("Export dialogue…"), self._export_dialogue),
            button(tr("Export tree…"), self._export_tree),
        ]
        self.lay_out(column(row(self.debates, self.tabs, STRETCH, *self._exports), self._stack))
        self.zoom_with_menu(self.playing.tree.graph)
        self._connect()

    def show_tab(self, tab: QWidget) -> None:
        self.tabs.setCurrentIndex(self._stack.indexOf(tab))

    def refresh(self, change: Change) -> None:
        super().refresh(change)
        if Change.DIALOGUES in change:
            self._tab_chosen(self.tabs.currentIndex())

    def show_debate(self, debate: Debate, another: bool) -> None:
        framing = framing_of(self.workspace, debate.id)
        try:
            self.tree = build_tree(debate, framing)
        except NoTreeError:
            self.tree = None
        self.stored.debate = debate
        self.playing.show_tree(debate, self.tree)
        self.framing.show_tree(debate, framing, self.tree)
        self._tab_chosen(self.tabs.currentIndex())

    def _tab_chosen(self, at: int) -> None:
        self._stack.setCurrentIndex(at)
        tab = self._stack.currentWidget()
        if isinstance(tab, StoredTab | StudyTab):
            tab.reload()
        for each in self._exports:
            each.setEnabled(self.tree is not None and tab in (self.playing, self.framing))

    def _show_claims(self, key: str = "") -> None:
        self.show_tab(self.framing)
        self.framing.select(key)

    def _show_omissions(self) -> None:
        self.framing.show_only(Showing.LEFT_OUT)
        self.show_tab(self.framing)

    def _fix_relation(self, key: str) -> None:
        """Lead to a component's relation, or to its mark for or against the major claim."""
        if self.tree and (relation := self.tree.nodes[key].relation):
            self._show_in_map(relation)
        else:
            self._show_claims(key)

    def _show_in_map(self, key: str) -> None:
        if self.debate:
            show_map(self.main).show_key(self.debate.id, key)

    def _show_text(self, key: str) -> None:
        if self.debate and (span := self.debate.gold.span(key)):
            self.show_in_text(span)
        else:
            self._show_claims()

    def _edit_wording(self, key: str) -> None:
        debate = self.debate
        if debate is None or (span := debate.gold.span(key)) is None:
            self._show_claims()
            return
        dialog = WordingDialog(self, debate.text_of(span), debate.wording_of(span))

        def reword() -> Task:
            verbatim = span.utterance is not None and dialog.wording == dialog.original
            wording = "" if verbatim else dialog.wording
            return perform_edit(
                self.session,
                debate,
                lambda now: describe_span(now, key, span.subtype, wording),
                tr("Edit a wording"),
            )

        dialog.ask_to(reword)

    def _take_up(self, dialogue: Dialogue) -> None:
        self.go_to_debate(dialogue.debate_id)
        self.show_tab(self.playing)
        self.playing.take_up(dialogue)

    def _forget(self, stored_id: int) -> None:
        if live := self.playing.driver.live:
            live.forget(stored_id)

    def _export_dialogue(self) -> None:
        if self.debate and (play := self.playing.play):
            name = tr("{debate} dialogue", debate=self.debate.name)
            ask_to_export_dialogue(self, self.session, play.lines, name)

    def _export_tree(self) -> None:
        if (debate := self.debate) and (tree := self.tree):
            kinds = {".owl": "OWL (RDF/XML)", ".ttl": "OWL (Turtle)", ".json": "AIF JSON"}
            name = tr("{debate} tree", debate=debate.name)
            ask_to_export(self, self.session, name, kinds, lambda to: export_tree(tree, debate, to))

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.playing.claim_requested.connect(self._show_claims)
        self.playing.tree.omissions_requested.connect(self._show_omissions)
        self.playing.tree.relation_requested.connect(self._fix_relation)
        self.framing.relation_requested.connect(self._show_in_map)
        for source in (self.playing.tree, self.framing):
            source.wording_requested.connect(self._edit_wording)
            source.text_requested.connect(self._show_text)
        self.stored.take_up_requested.connect(self._take_up)
        self.stored.deleted.connect(self._forget)
        self.main.closing.connect(self.playing.driver.stop)
