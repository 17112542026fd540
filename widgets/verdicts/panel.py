"""The cause of the selected pair, the verdict buttons, a star, a note and tags."""

from collections.abc import Sequence

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QPushButton, QSizePolicy, QWidget

from app.verdicts.captions import Caption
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
        self.buttons = {
            verdict: self._verdict_button(n, verdict) for n, verdict in enumerate(Verdict, 1)
        }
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

    def show_pair(self, mark: Mark, caption: Caption, side: int | None) -> None:
        """Show a mark. For an unrelated pair, `side` is 0 for its gold span and 1 for its quote.

        What the user is typing stays: call `finish_typing` before showing another pair.
        """
        self._mark = mark
        with_role(self.line, caption.tone).setText(caption.line)
        self.line.setToolTip(tooltip(caption.tip))
        for verdict, toggle in self.buttons.items():
            toggle.setChecked(verdict is mark.verdict)
        self.star.setChecked(mark.starred)
        self.star.setText("★" if mark.starred else "☆")
        for at, toggle in enumerate(self.sides):
            toggle.setVisible(side is not None)
            toggle.setChecked(at == side)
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

        toggle = _toggle(button(f"{key} {verdict.words()}", choose))
        toggle.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        toggle.setMinimumWidth(_LEAST_BUTTON_WIDTH)
        return toggle

    def _side_button(self, side: int, text: str) -> QPushButton:
        toggle = _toggle(button(text, lambda: self.side_chosen.emit(side)))
        why = tr("This gold span and quote are about different words, so each has its own verdict.")
        toggle.setToolTip(tooltip(why))
        return toggle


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


def _toggle(toggle: QPushButton) -> QPushButton:
    """Make a button checkable. A click leaves the focus where it was, so the keys still work."""
    toggle.setCheckable(True)
    toggle.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    toggle.setStyleSheet("padding: 3px 6px;")
    return toggle
