"""File dialogs that start where the user last opened, or last saved."""

from collections.abc import Mapping
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QFileDialog, QWidget

from app.shell import preferences
from base.i18n import tr

Kinds = Mapping[str, str]
"""Descriptions by suffix, such as {".csv": "CSV"}; several suffixes are parted by spaces."""
_OPENED, _SAVED = "folder", "save-folder"
"""Remembered apart, so that exports do not land among a corpus's files."""


def ask_to_open(parent: QWidget, title: str, kinds: Kinds, several: bool = False) -> list[Path]:
    dialog = _dialog(parent, title, kinds, _OPENED)
    mode = QFileDialog.FileMode
    dialog.setFileMode(mode.ExistingFiles if several else mode.ExistingFile)
    return _ask(dialog, _OPENED)


def ask_for_folder(parent: QWidget, title: str, saving: bool = False) -> Path | None:
    memory = _SAVED if saving else _OPENED
    dialog = _dialog(parent, title, {}, memory)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_ask(dialog, memory)), None)


def ask_to_save(parent: QWidget, title: str, name: str, kinds: Kinds) -> Path | None:
    """Ask where to save. `name` has no suffix: the user types one, or the chosen kind gives it."""
    dialog = _dialog(parent, title, kinds, _SAVED)
    suffixes = dict(zip(dialog.nameFilters(), kinds, strict=True))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    safe = "".join("-" if letter in '\\/:*?"<>|.' else letter for letter in name)
    dialog.selectFile(safe + next(iter(kinds)))
    return next(iter(_ask(dialog, _SAVED)), None)


def _dialog(parent: QWidget, title: str, kinds: Kinds, memory: str) -> QFileDialog:
    documents = platformdirs.user_documents_path()
    first = documents if documents.is_dir() else Path.home()
    dialog = QFileDialog(parent, title, preferences.get(memory, str(first)))
    # Qt's own Portuguese lacks these two, which show where the system has no dialog of its own.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    patterns = (" ".join(f"*{suffix}" for suffix in suffixes.split()) or "*" for suffixes in kinds)
    filters = [
        f"{text} ({pattern})" for text, pattern in zip(kinds.values(), patterns, strict=True)
    ]
    if filters:
        dialog.setNameFilters(filters)
    return dialog


def _ask(dialog: QFileDialog, memory: str) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences.remember(memory, str(paths[0].parent))
    return paths
