"""Shows what re-anchoring would do to each span, before anything is stored."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from argumentation.editing.reanchoring import Anchor, Fate, Reanchoring
from base.i18n import later, tr
from widgets.common.controls import ElidedLabel, button, column, label, panel, row, splitter
from widgets.common.table import Cells, Column, Value
from widgets.gold.fields import MarkedText, choice_table
from widgets.gold.form import FormDialog

_STAYS = {
    Fate.EDITED: later("Stays: it was placed by hand"),
    Fate.NOT_FOUND: later("Stays: it could not be carried over"),
}


class ReanchorDialog(FormDialog):
    file_wanted = Signal()
    download_wanted = Signal()

    def __init__(self, parent: QWidget, debate: str, host: str = "") -> None:
        """With a `host`, the earlier version can be downloaded from there."""
        super().__init__(parent, tr("Re-anchor {debate}", debate=debate))
        self.plan: Reanchoring | None = None
        self._listed: list[Anchor] = []
        self.table = choice_table(tr("Spans that move"))
        self._status, self._source = label(role="heading", wrap=True), ElidedLabel("muted")
        self._texts = [
            MarkedText(name)
            for name in (tr("As marked in the earlier text"), tr("Now"), tr("After re-anchoring"))
        ]
        download = button(tr("Download it from {host}", host=host), self.download_wanted.emit)
        advice = tr(
            "When a transcript is tidied after annotation, its spans drift off their words. Choose "
            "the earlier version, on which the gold was made, and each span is carried back onto "
            "the words that were marked. The text stays as it is now."
        )
        texts = row(*[column(label(t.accessibleName(), "muted"), t, gap=2) for t in self._texts])
        body = splitter((self.table, 1), (panel(texts), 1), vertical=True)
        choose = button(tr("Choose the earlier version…"), self.file_wanted.emit)
        sources = row(choose, download, self._source)
        self.lay_out(label(advice, wrap=True), sources, self._status, body, action=tr("Re-anchor"))
        download.setVisible(bool(host))
        body.setSizePolicy(self.table.sizePolicy())
        self.table.row_changed.connect(self._show_anchor)
        self.show_waiting(tr("No earlier version is chosen yet."))
        self.resize(1040, 640)

    def show_waiting(self, status: str) -> None:
        self.show_plan(None, status, "")

    def show_plan(self, plan: Reanchoring | None, summary: str, source: str) -> None:
        self.plan = plan
        self._listed = [a for a in plan.anchors if a.fate is not Fate.IN_PLACE] if plan else []
        self._status.setText(summary)
        self._source.setText(source)
        self.show_problem("")
        self.main_button.setEnabled(bool(plan and plan.changes_anything))
        columns = (
            Column(tr("Utterance"), numeric=True),
            Column(tr("Label")),
            Column(tr("Now"), stretch=True),
            Column(tr("After re-anchoring"), stretch=True),
        )
        self.table.show_lazily(columns, len(self._listed), self._row)
        for text in self._texts:
            text.clear()
        if self._listed:
            self.table.selectRow(0)
            self.table.setFocus()
            self._show_anchor(0)

    def _row(self, at: int) -> Cells:
        assert self.plan
        anchor, debate = self._listed[at], self.plan.before
        own = debate.scheme.label(anchor.before.label)
        stays = _STAYS.get(anchor.fate)
        return (
            str(anchor.before.utterance),
            Value(own.title(), own.colour, bold=True),
            _ends(debate.text_of(anchor.before)),
            Value(tr(stays), "warning") if stays else _ends(debate.text_of(anchor.after)),
        )

    def _show_anchor(self, at: int) -> None:
        anchor = self._listed[at]
        assert self.plan and anchor.before.utterance is not None
        text = self.plan.before.utterance(anchor.before.utterance).text
        colour = self.plan.before.scheme.label(anchor.before.label).colour
        earlier, now, after = self._texts
        earlier.show_span(anchor.earlier_text, anchor.earlier_ranges, colour)
        now.show_span(text, anchor.before.ranges, colour)
        after.show_span(text, anchor.after.ranges, colour)


def _ends(text: str) -> str:
    """The edges are what moves, so a long span loses its middle."""
    words = text.split()
    return " ".join(words if len(words) < 10 else [*words[:4], "…", *words[-4:]])
