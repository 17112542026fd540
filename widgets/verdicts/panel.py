"""The cause of the selected pair, the verdict buttons, a star, a note and tags."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu, QPushButton, QSizePolicy, QWidget

from app.verdicts.captions import Caption
from app.verdicts.tags import key_title
from argumentation.verdicts import BLANK, Mark, Tag, Verdict, clean_tags
from base.i18n import later, tr
from widgets.common.controls import (
    ElidedLabel,
    button,
    column,
    label,
    line_edit,
    menu_text,
    named,
    row,
    tooltip,
    with_role,
)
from widgets.common.table import Index
from widgets.verdicts.cells import shortened

_GAP = 4
_LEAST_BUTTON_WIDTH = 60
_LONGEST_CAPTION = 130
_BRIEF = {
    Verdict.MODEL_RIGHT: later("1 Right"),
    Verdict.MODEL_WRONG: later("2 Wrong"),
    Verdict.GOLD_WRONG: later("3 Gold wrong"),
}


class VerdictPanel(QWidget):
    verdict_chosen = Signal(object)
    """With None when the present verdict's button is pressed again."""
    star_toggled = Signal()
    side_chosen = Signal(int)
    remarks_edited = Signal(str, tuple)
    """With the note and the tags."""
    typing_ended = Signal()
    tag_toggled = Signal(str)
    tags_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._mark = BLANK
        self._typing = False
        self._offered: Sequence[Tag] = ()
        self.line = label(wrap=True)
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.reach = ElidedLabel("muted")
        self.buttons = {verdict: self._verdict_button(verdict) for verdict in Verdict}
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
        self.tag_menu = QMenu(self, toolTipsVisible=True)
        self.tag_menu.aboutToShow.connect(self._fill_tag_menu)
        picker = named(
            _toggle(
                button(
                    "#", lambda: self.tag_menu.popup(picker.mapToGlobal(picker.rect().bottomLeft()))
                )
            ),
            tr("Tags"),
        )
        picker.setCheckable(False)
        picker.setToolTip(tooltip(tr("Tags")))
        remarks = row(self.note, self.tags, picker, gap=_GAP)
        last = row(*self.sides, self.reach, gap=_GAP)
        buttons = row(*self.buttons.values(), self.star, gap=_GAP)
        self.setLayout(column(self.line, buttons, remarks, last, gap=_GAP))
        for field in (self.note, self.tags):
            field.textEdited.connect(self._start_typing)
            field.editingFinished.connect(self.finish_typing)
            field.returnPressed.connect(self.typing_ended)

    def show_pair(self, mark: Mark, caption: Caption, side: int | None) -> None:
        """Show a mark. For an unrelated pair, `side` is 0 for its gold span and 1 for its quote.

        What the user is typing stays: call `finish_typing` before showing another pair.
        """
        self._mark = mark
        with_role(self.line, caption.tone).setText(shortened(caption.line, _LONGEST_CAPTION))
        self.line.setVisible(bool(caption.line))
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

    def show_reach(self, text: str, names: str) -> None:
        self.reach.setText(text)
        self.reach.setToolTip(tooltip(f"{text}\n{names}".strip()))

    def offer_tags(self, tags: Sequence[Tag]) -> None:
        self._offered = tags
        self._known_tags.setStringList([tag.name for tag in tags])

    def _fill_tag_menu(self) -> None:
        self.tag_menu.clear()
        for tag in self._offered:
            text = menu_text(tag.name) + f"\t{key_title(tag.key)}"
            action = self.tag_menu.addAction(text, partial(self.tag_toggled.emit, tag.name))
            action.setCheckable(True)
            action.setChecked(self._mark.has_tag(tag.name))
            action.setToolTip(tooltip(tag.definition))
        self.tag_menu.addSeparator()
        self.tag_menu.addAction(tr("Define tags…"), self.tags_requested.emit)

    def finish_typing(self) -> None:
        note, tags = self.note.text().strip(), clean_tags(self.tags.text().split(","))
        if self._typing:
            self._typing = False
            self.remarks_edited.emit(note, tags)

    def _start_typing(self) -> None:
        self._typing = True

    def _verdict_button(self, verdict: Verdict) -> QPushButton:
        def choose() -> None:
            self.verdict_chosen.emit(None if self._mark.verdict is verdict else verdict)

        toggle = _toggle(button(tr(_BRIEF[verdict]), choose))
        toggle.setToolTip(tooltip(verdict.words()))
        toggle.setAccessibleName(verdict.words())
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
