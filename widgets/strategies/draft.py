"""The strategy being edited, which the parts of the editor share. It saves itself."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from app.review.trail import Place
from app.strategies.library import save_strategy
from app.strategies.recipes import load_recipe
from argumentation.debate import distinct_names
from base.errors import TribunaError
from base.progress import Progress
from llm.strategies.bundled import BUNDLED, DEFAULT_STRATEGY, bundled_recipe
from llm.strategies.recipe import Recipe
from widgets.shell.session import Session
from widgets.shell.tasks import Latest

T = TypeVar("T")
_PAUSE_MS = 300


class Draft(QObject):
    opened = Signal()
    """Another strategy is being edited."""
    settled = Signal()
    """The user has paused after a change."""
    save_failed = Signal(str)
    """With the cause; empty once a save works."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.recipe = self._saved = bundled_recipe(DEFAULT_STRATEGY)
        self.place: Place | None = None
        """The utterance that is previewed and tried."""
        self.debate_titles = distinct_names(session.workspace.debates())
        self._work: dict[str, Latest] = defaultdict(lambda: Latest(session.tasks))
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._settle)

    @property
    def is_own(self) -> bool:
        return self.recipe.name not in BUNDLED

    def open(self, name: str) -> None:
        """Changes that were not saved are dropped."""
        self.abandon()
        self.recipe = self._saved = load_recipe(self.session.workspace, name)
        self.opened.emit()

    def change(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self._timer.start()

    def save(self) -> bool:
        try:
            if self.recipe != self._saved:
                save_strategy(self.session.workspace, self.recipe)
        except TribunaError as error:
            self.save_failed.emit(str(error))
            return False
        self._saved = self.recipe
        self.save_failed.emit("")
        return True

    def start(
        self,
        kind: str,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        """Background work, in place of any earlier work of its kind."""
        self._work[kind].start(work, on_done, on_error)

    def abandon(self) -> None:
        self._timer.stop()
        for work in self._work.values():
            work.abandon()

    def _settle(self) -> None:
        self.save()
        self.settled.emit()
