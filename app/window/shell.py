"""Keeps one window open on one project at a time."""

from pathlib import Path

from app.window.main_window import MainWindow
from app.window.session import Session
from app.workspace import Workspace


class Shell:
    def start(self, path: Path | None) -> None:
        assert path
        self.window = MainWindow(Session(Workspace.open(path)))
        self.window.show()
