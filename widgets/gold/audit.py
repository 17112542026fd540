"""The audit tab of Review: each entry leads to its place."""

from PySide6.QtCore import QObject

from app.memo import Memo
from app.review.trail import Place
from argumentation import findings
from argumentation.audit import audit
from argumentation.debate import Debate, DebateInfo, Finding
from argumentation.editing.spans import without_findings
from base.errors import Stopped
from base.i18n import tr
from base.progress import Progress
from widgets.gold.audit_panel import AuditPanel, Entry, Remedy
from widgets.gold.editing import may_edit, perform_edit
from widgets.map.feature import show_map
from widgets.review.page import ReviewPage
from widgets.shell.tasks import Latest


class Audit(QObject):
    def __init__(self, page: ReviewPage) -> None:
        super().__init__(page)
        self._page, self._session = page, page.session
        self._debate: Debate | None = None
        self._own: list[Entry] = []
        self._surveyed: object = None
        self._known: Memo[list[Entry]] = Memo(50_000)
        self._surveying = Latest(page.session.tasks)
        self.panel = AuditPanel()
        self._tab = page.add_side_tab(tr("Audit"), self.panel)
        page.focus_changed.connect(self._follow_focus)
        self.panel.scope.currentIndexChanged.connect(self._change_scope)
        self.panel.entry_chosen.connect(self._go_to)
        self.panel.remedy_wanted.connect(self._remedy)
        self.panel.dismissal_wanted.connect(self._dismiss)

    def show(self) -> None:
        self._page.view.figures.setCurrentIndex(self._tab)
        self.panel.table.selectRow(self.panel.table.current_row() or 0)
        self.panel.table.setFocus()

    def _follow_focus(self) -> None:
        debate = self._page.focus.debate if self._page.focus else None
        if debate is self._debate:
            return
        self._debate, self._own = debate, _entries(debate, self._page.walk.layer) if debate else []
        title = tr("Audit ({n})", n=len(self._own)) if self._own else tr("Audit")
        self._page.view.figures.setTabText(self._tab, title)
        self._list()

    def _change_scope(self) -> None:
        self._surveyed = None
        self._surveying.abandon()
        self.panel.show_waiting()
        self._list()

    def _list(self) -> None:
        if not self.panel.whole_project:
            self.panel.show_entries(self._own)
            return
        walk, workspace = self._page.walk, self._page.workspace
        debates, layer, as_imported = wanted = (walk.debates, walk.layer, walk.rule.as_imported)
        if wanted == self._surveyed:
            return

        def entries_of(info: DebateInfo) -> list[Entry]:
            return self._known.get(
                (info.id, layer, as_imported),
                info.revision,
                lambda: _entries(workspace.debate(info.id, layer, as_imported), layer),
            )

        def survey(progress: Progress) -> list[Entry]:
            return [entry for info in progress.track(debates) for entry in entries_of(info)]

        self._surveyed = wanted
        self._surveying.start(survey, self.panel.show_entries, self._give_up, tr("Auditing"))

    def _give_up(self, error: Exception) -> None:
        self.panel.scope.setCurrentIndex(0)
        if not isinstance(error, Stopped):
            self._session.tasks.failed.emit(error)

    def _go_to(self, entry: Entry) -> None:
        finding, focus = entry.finding, self._page.focus
        if finding.utterance is not None:
            self._page.select(Place(entry.debate_id, finding.utterance, span=finding.span))
        elif focus and focus.debate.id != entry.debate_id:
            self._page.select(Place(entry.debate_id, -1))

    def _remedy(self, entry: Entry) -> None:
        self._go_to(entry)
        page, trigger = self._page, self._page.main.menus.trigger
        if entry.remedy is Remedy.REANCHOR:
            trigger("reanchor")
        elif entry.remedy is Remedy.SPEAKER:
            trigger("correct-text")
        elif entry.remedy is Remedy.MAP:
            show_map(page.main).show_open_link(entry.debate_id, entry.finding)
        elif entry.remedy is Remedy.WORDING and page.focus and may_edit(self._session):
            from widgets.gold.forms import edit_span

            if span := page.focus.debate.gold.span(entry.finding.span or ""):
                edit_span(page, page.focus, span)
        else:
            page.view.board.gold.setFocus()

    def _dismiss(self, entry: Entry) -> None:
        debate = self._page.workspace.debate(entry.debate_id, self._page.walk.layer)
        edited = without_findings(debate, [entry.finding])
        perform_edit(self._session, edited, tr("Mark an audit entry as checked"))


def _entries(debate: Debate, layer: str | None) -> list[Entry]:
    noted = set(map(id, debate.gold.findings))
    return [
        Entry(debate.id, debate.name, own, _remedy_for(own, layer), id(own) in noted)
        for own in audit(debate)
    ]


def _remedy_for(finding: Finding, layer: str | None) -> Remedy | None:
    if finding.link:
        # The Map edits the reference only.
        return None if layer else Remedy.MAP
    if finding.span and finding.utterance is None:
        return Remedy.WORDING
    return {findings.DRIFT: Remedy.REANCHOR, findings.ODD_SPEAKER: Remedy.SPEAKER}.get(finding.kind)
