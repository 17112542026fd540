"""File dialogs that start where the user last opened, or last saved."""

from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from app.shell import preferences
from base.i18n import tr

Kinds = Mapping[str, str]
"""Descriptions by suffix, such as {".csv": "CSV"}; several suffixes are parted by spaces."""
_OPENED, _SAVED = "folder", "save-folder"
"""Remembered apart, so that exports do not land among a corpus's files."""


class _FilesOrFolderDialog(QFileDialog):
    """Qt's own dialog, since no system's dialog takes both. A double click enters a folder."""

    def __init__(self, parent: QWidget, title: str, folder: str) -> None:
        super().__init__(parent, title, folder)
        self.setOption(QFileDialog.Option.DontUseNativeDialog)
        self.setOption(QFileDialog.Option.HideNameFilterDetails)
        self.setFileMode(QFileDialog.FileMode.ExistingFiles)
        places = (
            Path.home(),
            platformdirs.user_desktop_path(),
            platformdirs.user_documents_path(),
            platformdirs.user_downloads_path(),
        )
        self.setSidebarUrls([QUrl("file:"), *(QUrl.fromLocalFile(p) for p in places if p.is_dir())])
        self.setViewMode(QFileDialog.ViewMode.List)
        self._takes_folder = False
        for buttons in self.findChildren(QDialogButtonBox):
            take = buttons.addButton(tr("Open this folder"), QDialogButtonBox.ButtonRole.ActionRole)
            take.clicked.connect(self._take_folder)
        self.resize(820, 520)

    def accept(self) -> None:
        if any(Path(name).is_dir() for name in self.selectedFiles()):
            QDialog.done(self, QDialog.DialogCode.Accepted)
        else:
            super().accept()

    def selectedFiles(self) -> list[str]:
        return [self.directory().absolutePath()] if self._takes_folder else super().selectedFiles()

    def _take_folder(self) -> None:
        self._takes_folder = True
        self.accept()


def ask_to_open(parent: QWidget, title: str, kinds: Kinds, several: bool = False) -> list[Path]:
    dialog = _dialog(parent, title, kinds, _OPENED)
    mode = QFileDialog.FileMode
    dialog.setFileMode(mode.ExistingFiles if several else mode.ExistingFile)
    return _ask(dialog, _OPENED)


def ask_for_files_or_folder(parent: QWidget, title: str, kinds: Kinds) -> list[Path]:
    return _ask(_dialog(parent, title, kinds, _OPENED, _FilesOrFolderDialog), _OPENED)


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


def _dialog(
    parent: QWidget,
    title: str,
    kinds: Kinds,
    memory: str,
    make: Callable[[QWidget, str, str], QFileDialog] = QFileDialog,
) -> QFileDialog:
    documents = platformdirs.user_documents_path()
    first = documents if documents.is_dir() else Path.home()
    dialog = make(parent, title, preferences.get(memory, str(first)))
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
