"""Where the user edits the discourse markers."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from app.corpus.marker_lists import bundled_markers, marker_lists, read_markers, set_markers
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.controls import button, label, named
from widgets.common.dialogs import Dialog
from widgets.shell.main_window import MainWindow


class MarkersDialog(Dialog):
    def __init__(self, parent: QWidget, lists: Mapping[str, Sequence[str]]) -> None:
        super().__init__(parent, tr("Discourse markers"))
        self.lists: dict[str, list[str]] = {}
        self.editors = {code: QPlainTextEdit("\n".join(markers)) for code, markers in lists.items()}
        self._tabs = named(QTabWidget(), tr("Language"))
        self._fault = label(role="error", wrap=True)
        self._fault.hide()
        for code, editor in self.editors.items():
            editor.setTabChangesFocus(True)
            self._tabs.addTab(named(editor, language_name(code)), language_name(code))
        advice = tr(
            "One word or phrase on each line, with its accents. Wildcards work as in a search. "
            "Each debate uses the list of its language. The lists are kept in this project."
        )
        reset = button(tr("Restore the original list"), self._restore, "link")
        parts = (label(advice, "muted", wrap=True), self._tabs, self._fault)
        self.lay_out(*parts, action=tr("Save"), extra=(reset,))
        self.resize(480, 560)

    def accept(self) -> None:
        try:
            self.lists = {code: read_markers(e.toPlainText()) for code, e in self.editors.items()}
        except TribunaError as error:
            self._fault.setText(str(error))
            self._fault.show()
        else:
            super().accept()

    def _restore(self) -> None:
        code = list(self.editors)[self._tabs.currentIndex()]
        self.editors[code].setPlainText("\n".join(bundled_markers(code)))


def language_name(code: str) -> str:
    known = {"pt": tr("Portuguese"), "en": tr("English")}
    return known.get(code) or QLocale(code).nativeLanguageName() or code


def edit_markers(window: MainWindow) -> None:
    session = window.session
    dialog = MarkersDialog(window, marker_lists(session.workspace))
    if dialog.ask():
        session.perform(partial(set_markers, session.workspace, dialog.lists))
