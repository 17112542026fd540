"""The left side of Review: which debate, a search and a filter, and its utterances."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from app.review.cursor import Cursor
from app.review.outcomes import LabelOutcome, Show, outcome_of
from app.review.trail import Place
from base.i18n import later, tr
from widgets.common.controls import (
    column,
    combo,
    fill_combo,
    label,
    line_edit,
    row,
    tooltip,
    with_role,
)
from widgets.common.finder import debate_titles
from widgets.review.utterance_list import MarkHeading, Sign, UtteranceList

_SIGNS = {
    LabelOutcome.RIGHT: Sign("✓", "good", later("all found")),
    LabelOutcome.WRONG: Sign("✗", "bad", later("has errors")),
    LabelOutcome.EMPTY: Sign("·", "muted", later("no spans")),
    LabelOutcome.PRESENT: Sign("●", "text", later("has spans")),
    LabelOutcome.TROUBLE: Sign("!", "warning", later("failed or unreadable")),
    LabelOutcome.WAITING: Sign("", "muted", later("no answer yet")),
}
_FILTERS = {
    Show.ALL: later("All"),
    Show.GOLD: later("With gold"),
    Show.ERRORS: later("With errors"),
    Show.UNANSWERED: later("Unanswered"),
    Show.UNANNOTATED: later("Unannotated"),
}


class Sidebar(QFrame):
    place_chosen = Signal(object)
    filter_changed = Signal(object, str)

    def __init__(self, cursor: Cursor) -> None:
        super().__init__()
        with_role(self, "card")
        self._cursor = cursor
        self.debates = combo(tr("Debate"), width=10)
        self.search = line_edit(tr("Search the utterances"), tr("Search…"))
        self.search.setClearButtonEnabled(True)
        self.filter = combo(
            tr("Utterances to list"), [(tr(t), s.value) for s, t in _FILTERS.items()]
        )
        self._heading = MarkHeading()
        self.list = UtteranceList()
        self.note = label(role="muted", wrap=True)
        self.note.setMaximumHeight(self.fontMetrics().lineSpacing() * 3)
        parts = (self.debates, row(self.search, self.filter, gap=6), self._heading, self.list)
        self.setLayout(column(*parts, self.note, margin=8, gap=6))
        self.setMinimumWidth(220)
        self.debates.activated.connect(self._debate_chosen)
        self.list.chosen.connect(self._utterance_chosen)
        self.search.textChanged.connect(self._filter_chosen)
        self.search.returnPressed.connect(self._open_first)
        self.filter.currentIndexChanged.connect(self._filter_chosen)

    def show_debates(self) -> None:
        fill_combo(self.debates, debate_titles(self._cursor.debates))

    def show_list(self, run_title: str) -> None:
        review, each, focus = self._cursor.review, self._cursor.active, self._cursor.focus
        if review is None or focus is None:
            return
        debate = review.debate
        if each and not any(each.answers(turn.number) for turn in debate.utterances):
            # Its marks would all be blank, and hide which utterances have gold.
            each, run_title = None, ""
        known: dict[int, list[Sign]] = {}

        def signs(number: int) -> list[Sign]:
            if number not in known:
                found = (_SIGNS[outcome_of(review, each, number, n)] for n in debate.scheme.names)
                known[number] = [sign._replace(meaning=tr(sign.meaning)) for sign in found]
            return known[number]

        self.debates.setCurrentIndex(self.debates.findData(debate.id))
        self.debates.setToolTip(tooltip(debate.topic))
        self.note.setText(tr(debate.note))
        self.note.setToolTip(tooltip(tr(debate.note)))
        self.note.setVisible(bool(debate.note))
        self._heading.show_labels(run_title or tr("Gold"), debate.scheme.labels)
        self.list.show_turns(self._cursor.listed, debate.scheme.labels, signs)

    def _debate_chosen(self) -> None:
        self.place_chosen.emit(Place(self.debates.currentData(), -1))

    def _utterance_chosen(self, number: int) -> None:
        if (focus := self._cursor.focus) and focus.utterance.number != number:
            self.place_chosen.emit(Place(focus.debate.id, number))

    def _filter_chosen(self) -> None:
        self.filter_changed.emit(Show(self.filter.currentData()), self.search.text())

    def _open_first(self) -> None:
        if self._cursor.listed:
            self._utterance_chosen(self._cursor.listed[0].number)
            self.list.setFocus()
