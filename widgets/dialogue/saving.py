"""Asks where an export goes, and writes it in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.dialogue.exports import export_dialogue
from argumentation.dialogue.record import Line
from base.i18n import tr
from widgets.common.files import Kinds, ask_to_save
from widgets.shell.session import Session


def ask_to_export(
    parent: QWidget, session: Session, name: str, kinds: Kinds, write: Callable[[Path], object]
) -> None:
    if path := ask_to_save(parent, tr("Export"), name, kinds):
        session.tasks.start(
            tr("Exporting"),
            lambda _: write(path),
            lambda _: session.said.emit(tr("Saved {path}.", path=path)),
        )


def ask_to_export_dialogue(
    parent: QWidget, session: Session, lines: Sequence[Line], name: str
) -> None:
    kinds, said = {".txt": tr("Text"), ".csv": "CSV", ".json": "JSON"}, tuple(lines)
    ask_to_export(parent, session, name, kinds, lambda path: export_dialogue(said, path))
