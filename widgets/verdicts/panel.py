"""The cause of the selected pair, the verdict buttons, a star, a note and tags."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QPushButton, QSizePolicy, QWidget

from argumentation.verdicts import BLANK, Mark, Verdict, clean_tags
from base.i18n import tr
from widgets.common.controls import (
    ElidedLabel,
    button,
    column,
    line_edit,
    named,
    row,
    tooltip,
    with_role,
)
from widgets.common.table import Index

_GAP = 4
_LEAST_BUTTON_WIDTH = 60


@dataclass(frozen=True, slots=True)
class Judging:
    line: str = ""
    tone: str = "muted"
    """The line's role: muted, notice or warning."""
    tip: str = ""
    mark: Mark = BLANK
    side: int | None = None
    """For an unrelated pair: 0 if its gold span is being judged, 1 if its quote is."""


class VerdictPanel(QWidget):
    verdict_chosen = Signal(object)
    """With None when the present verdict's button is pressed again."""
    star_toggled = Signal()
    side_chosen = Signal(int)
    remarks_edited = Signal(str, tuple)
    """With the note and the tags."""
    typing_ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._mark = BLANK
        self._typing = False
        self.line = ElidedLabel()
        self.line.setContentsMargins(6, 1, 6, 1)
        self.buttons = {own: self._verdict_button(n, own) for n, own in enumerate(Verdict, 1)}
        self.star = named(_toggle(button("☆", self.star_toggled.emit)), tr("Star for the report"))
        self.star.setToolTip(tooltip(tr("Star as an example for the report (4)")))
        self.sides = [
            self._side_button(n, text) for n, text in enumerate((tr("Gold"), tr("Quote")))
        ]
        self.note = line_edit(tr("Note"), tr("Note…"))
        self.tags = line_edit(tr("Tags, separated by commas"), tr("Tags…"))
        self.tags.setToolTip(tooltip(tr("Tags, separated by commas")))
        self._known_tags = QStringListModel(self)
        self.tags.setCompleter(_TagCompleter(self._known_tags, self))
        remarks = row(self.note, self.tags, gap=_GAP)
        remarks.setStretch(0, 2)
        remarks.setStretch(1, 1)
        first = row(*self.sides, self.line, gap=_GAP)
        buttons = row(*self.buttons.values(), self.star, gap=_GAP)
        self.setLayout(column(first, buttons, remarks, gap=_GAP))
        for field in (self.note, self.tags):
            field.textEdited.connect(self._start_typing)
            field.editingFinished.connect(self.finish_typing)
            field.returnPressed.connect(self.typing_ended)

    def show_judging(self, judging: Judging) -> None:
        """What the user is typing stays; call `finish_typing` before showing another pair."""
        self._mark = mark = judging.mark
        with_role(self.line, judging.tone).setText(judging.line)
        self.line.setToolTip(tooltip(judging.tip))
        for verdict, own in self.buttons.items():
            own.setChecked(verdict is mark.verdict)
        self.star.setChecked(mark.starred)
        self.star.setText("★" if mark.starred else "☆")
        for side, own in enumerate(self.sides):
            own.setVisible(judging.side is not None)
            own.setChecked(side == judging.side)
        for field, text in ((self.note, mark.note), (self.tags, ", ".join(mark.tags))):
            if not self._typing and field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
        self.note.setToolTip(tooltip(mark.note))

    def suggest_tags(self, tags: Sequence[str]) -> None:
        self._known_tags.setStringList(list(tags))

    def finish_typing(self) -> None:
        note, tags = self.note.text().strip(), clean_tags(self.tags.text().split(","))
        if self._typing:
            self._typing = False
            self.remarks_edited.emit(note, tags)

    def _start_typing(self) -> None:
        self._typing = True

    def _verdict_button(self, key: int, verdict: Verdict) -> QPushButton:
        def choose() -> None:
            self.verdict_chosen.emit(None if self._mark.verdict is verdict else verdict)

        own = _toggle(button(f"{key} {verdict.words()}", choose))
        own.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        own.setMinimumWidth(_LEAST_BUTTON_WIDTH)
        return own

    def _side_button(self, side: int, text: str) -> QPushButton:
        own = _toggle(button(text, lambda: self.side_chosen.emit(side)))
        why = tr("This gold span and quote are about different words, so each has its own verdict.")
        own.setToolTip(tooltip(why))
        return own


class _TagCompleter(QCompleter):
    """Completes the tag after the last comma."""

    def __init__(self, tags: QStringListModel, parent: QWidget) -> None:
        super().__init__(tags, parent)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def splitPath(self, path: str) -> list[str]:
        return [path.rpartition(",")[2].strip()]

    def pathFromIndex(self, index: Index) -> str:
        field = self.widget()
        assert isinstance(field, QLineEdit)
        earlier = field.text().rpartition(",")[0]
        return ", ".join(filter(None, (earlier, index.data())))


def _toggle(own: QPushButton) -> QPushButton:
    """A click leaves the focus where it was, so that the keys go on working."""
    own.setCheckable(True)
    own.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    own.setStyleSheet("padding: 3px 6px;")
    return own
