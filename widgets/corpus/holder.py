"""Stands in the Corpus tab while its libraries load, so that opening it never holds the window."""

from typing import TYPE_CHECKING

from base.changes import Change
from base.progress import Progress
from widgets.common.controls import column
from widgets.corpus.examples import ExampleCopier
from widgets.shell.main_window import MainWindow, Page

if TYPE_CHECKING:
    from widgets.corpus.page import CorpusPage


class CorpusHolder(Page):
    body: "CorpusPage"

    def __init__(self, window: MainWindow, copier: ExampleCopier) -> None:
        super().__init__(window)
        self._copier = copier
        self._column = column()
        self.setLayout(self._column)
        self.compute(_load_libraries, self._build)

    def refresh(self, change: Change) -> None:
        """Do nothing: the body follows the changes itself."""

    def _build(self, _: None) -> None:
        from widgets.corpus.page import CorpusPage

        self.body = CorpusPage(self, self._copier)
        self.takes_over = self.body.takes_over
        # The window gets a turn between building the controls and showing them.
        self.compute(lambda _: None, self._show)

    def _show(self, _: None) -> None:
        self._column.addWidget(self.body)
        self.body.show()


def _load_libraries(_: Progress) -> None:
    import app.corpus.views  # noqa: F401
