"""Has Ollama download a model, with progress."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from app.runs.models import download_model
from base.errors import Stopped, TribunaError
from base.i18n import tr
from widgets.common.controls import STRETCH, button, label, line_edit, named, with_role
from widgets.common.dialogs import Dialog
from widgets.shell.failures import show_failure
from widgets.shell.main_window import MainWindow
from widgets.shell.tasks import Task


class DownloadDialog(Dialog):
    """Closing it leaves the download going, in the status bar."""

    def __init__(self, window: MainWindow, parent: QWidget | None = None) -> None:
        super().__init__(parent or window, tr("Download a model"))
        self._session = window.session
        self._task: Task | None = None
        self.name = line_edit(tr("Model name"), "qwen3:8b")
        self.status = label(wrap=True)
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._start = button(tr("Download"), self._download, "primary")
        self._stop = button(tr("Stop"), lambda: self._task.stop() if self._task else None)
        advice = tr(
            "Type a model's name from ollama.com/library. Ollama downloads it once; after that it "
            "works with no network. Choose one whose size is under half of this computer's memory."
        )
        parts = (label(advice, wrap=True), self.name, self._bar, self.status, STRETCH)
        self.lay_out(*parts, extra=(self._start, self._stop))
        self._start.setDefault(True)
        self.resize(520, 240)
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._follow)
        self.name.textChanged.connect(self._follow)
        self._follow()

    def done(self, result: int) -> None:
        if self._task:
            said, name = self._session.said, self.name.text().strip()
            self._task.on_done = lambda _: said.emit(_ready(name))
            self._task.on_error = None
        super().done(result)

    def _download(self) -> None:
        name = self.name.text().strip()
        self._task = self._session.tasks.start(
            tr("Downloading {model}", model=name),
            lambda progress: download_model(name, progress),
            lambda _: self._end(_ready(name), "good"),
            self._failed,
        )
        self._ticker.start()
        self._follow()

    def _failed(self, error: Exception) -> None:
        if isinstance(error, Stopped):
            self._end(tr("Stopped. The next download goes on from here."), "muted")
            return
        self._end(str(error), "error")
        if not isinstance(error, TribunaError):
            show_failure(self, error)

    def _end(self, message: str, role: str) -> None:
        self._task = None
        self._ticker.stop()
        self._follow()
        with_role(self.status, role).setText(message)

    def _follow(self) -> None:
        task = self._task
        self.name.setReadOnly(bool(task))
        self._start.setEnabled(not task and bool(self.name.text().strip()))
        self._stop.setVisible(bool(task))
        self._bar.setVisible(bool(task))
        if task:
            self._bar.setRange(0, 1000 if task.total else 0)
            self._bar.setValue(task.done * 1000 // max(task.total, 1))
            with_role(self.status, "muted").setText(task.note or tr("Asking Ollama…"))


def _ready(name: str) -> str:
    return tr("“{model}” is ready to use.", model=name)
