"""Asks where an export goes, and writes it in the background."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.dialogue.exports import export_dialogue
from app.window.files import Kinds, ask_to_save
from app.window.session import Session
from argumentation.dialogue.record import Line
from argumentation.i18n import tr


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
