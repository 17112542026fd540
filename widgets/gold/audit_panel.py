"""Lists audit entries, with the chosen one in full and what can be done about it."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from argumentation import findings
from argumentation.debate import Finding
from base.i18n import later, tr
from widgets.common.controls import STRETCH, button, column, combo, fill_combo, row, with_role
from widgets.common.table import Cells, Column, Value
from widgets.gold.fields import choice_table, text_box

_KINDS = {
    findings.DRIFT: later("Drift"),
    findings.PAST_END: later("Past the end"),
    findings.QUOTATION: later("Quotation differs"),
    findings.NO_CLAIM: later("No claim"),
    findings.ODD_SPEAKER: later("Odd speaker"),
    findings.UNRESOLVED: later("Link to no span"),
    findings.AMBIGUOUS: later("Ambiguous link"),
    findings.SELF_LINK: later("Link to itself"),
    findings.UNTYPED: later("Link without a type"),
    findings.SPEAKER_MISMATCH: later("Link's speaker"),
    findings.EXAMPLE_ROW: later("Example row"),
    findings.UNPLACED: later("No place in the text"),
    findings.REPAIRED: later("Repaired"),
    findings.LEFT_OUT: later("Left out"),
}


class Remedy(Enum):
    REANCHOR = later("Re-anchor…")
    SPEAKER = later("Correct…")
    MAP = later("Settle in Map")
    WORDING = later("Span details…")


class Entry(NamedTuple):
    debate_id: int
    debate: str
    finding: Finding
    remedy: Remedy | None
    can_dismiss: bool
    """The others are computed from the gold, and go once it is mended."""


class AuditPanel(QWidget):
    entry_chosen = Signal(object)
    remedy_wanted = Signal(object)
    dismissal_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[Entry] = ()
        self._listed: Sequence[Entry] = ()
        scopes = [(tr("This debate"), 0), (tr("All debates"), 1)]
        self.scope = combo(tr("Debates to audit"), scopes)
        self.kind = combo(tr("Kind of entry"), width=13)
        self.table = choice_table(tr("Audit entries"))
        self.table.horizontalHeader().hide()
        self.table.setMinimumHeight(40)
        self.message = with_role(text_box(tr("The chosen entry")), "bare")
        self.message.setReadOnly(True)
        self.message.setMinimumHeight(30)
        self.remedy = button("", lambda: self._emit(self.remedy_wanted), "link")
        self.dismiss = button(
            tr("Mark as checked"), lambda: self._emit(self.dismissal_wanted), "link"
        )
        left = column(row(self.scope, self.kind, gap=4), self.table, gap=2)
        right = column(self.message, row(self.remedy, self.dismiss, STRETCH, gap=2), gap=0)
        layout = row(left, right, margin=3)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.kind.currentIndexChanged.connect(self._list)
        self.table.row_changed.connect(self._choose)
        self.table.clicked.connect(self._choose)
        self.table.opened.connect(lambda: self._emit(self.remedy_wanted))

    @property
    def whole_project(self) -> bool:
        return bool(self.scope.currentData())

    @property
    def entry(self) -> Entry | None:
        at = self.table.current_row()
        return None if at is None else self._listed[at]

    def show_waiting(self) -> None:
        self.show_entries(())
        self.message.setPlainText(tr("Auditing…"))

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        counts = Counter(entry.finding.kind for entry in entries)
        kinds = [(f"{_title(kind)} ({n})", kind) for kind, n in counts.most_common()]
        fill_combo(self.kind, [(tr("All kinds ({n})", n=len(entries)), ""), *kinds])
        self._list()

    def _list(self) -> None:
        at, chosen, kind = self.table.current_row(), self.entry, self.kind.currentData()
        self._listed = [entry for entry in self._entries if kind in ("", entry.finding.kind)]
        columns = (Column(tr("Place")), Column(tr("Kind"), stretch=True))
        # Refreshing the list must not move Review.
        with QSignalBlocker(self.table):
            self.table.show_lazily(columns, len(self._listed), self._row)
            self.table.reset()
            if chosen in self._listed:
                self.table.selectRow(self._listed.index(chosen))
            elif chosen and at is not None and self._has_debate(chosen.debate_id):
                self.table.selectRow(min(at, len(self._listed) - 1))
        self._describe()

    def _has_debate(self, debate_id: int) -> bool:
        return any(entry.debate_id == debate_id for entry in self._listed)

    def _row(self, at: int) -> Cells:
        entry = self._listed[at]
        finding = entry.finding
        number = "" if finding.utterance is None else str(finding.utterance)
        parts = (entry.debate if self.whole_project else "", number)
        grave = finding.kind == findings.DRIFT
        kind = Value(_title(finding.kind), "warning" * grave, grave, finding.message)
        return (Value(" · ".join(filter(None, parts)) or "–", "muted"), kind)

    def _choose(self) -> None:
        self._describe()
        self._emit(self.entry_chosen)

    def _describe(self) -> None:
        entry = self.entry
        if entry:
            self.message.setPlainText(entry.finding.message)
        elif self._listed:
            self.message.setPlainText(tr("Choose an entry to read it and go to its place."))
        else:
            self.message.setPlainText(tr("The audit finds nothing doubtful in this gold."))
        self.remedy.setText(tr(entry.remedy.value) if entry and entry.remedy else "")
        self.remedy.setVisible(bool(entry and entry.remedy))
        self.dismiss.setVisible(bool(entry and entry.can_dismiss))

    def _emit(self, signal: SignalInstance) -> None:
        if entry := self.entry:
            signal.emit(entry)


def _title(kind: str) -> str:
    return tr(_KINDS.get(kind, kind))
