"""Stands in the Corpus tab while its libraries load, so that opening it never holds the window."""

from collections.abc import Iterator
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
        self.compute(_load_libraries, lambda _: self._go_on(self._steps()))

    def refresh(self, change: Change) -> None:
        """Do nothing: the body follows the changes itself."""

    def _go_on(self, steps: Iterator[bool]) -> None:
        """Take one step, and give the window a turn before the next."""
        if next(steps, False):
            self.compute(lambda _: steps, self._go_on)

    def _steps(self) -> Iterator[bool]:
        from widgets.corpus.page import CorpusPage

        yield True
        self.body = CorpusPage(self, self._copier)
        yield from self.body.add_views()
        self.takes_over = self.body.takes_over
        self._column.addWidget(self.body)
        self.body.show()


def _load_libraries(_: Progress) -> None:
    import app.corpus.views  # noqa: F401
