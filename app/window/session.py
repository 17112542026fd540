"""What the views of one open project share: the rule, the place, undo, tasks, and one signal."""

from collections.abc import Callable
from enum import Flag, auto
from random import Random, random
from string import ascii_uppercase

from PySide6.QtCore import QObject, QTimer, Signal

from app.undo import History, Step
from app.window.tasks import Tasks
from app.workspace import Workspace
from argumentation.i18n import tr
from argumentation.prediction import Run
from argumentation.trail import Place, Trail
from metrics.counts import Rule

_GATHER_MS = 250


class Change(Flag):
    DEBATES = auto()
    """Which debates there are."""
    GOLD = auto()
    """A debate's text, details, spans or relations."""
    RUNS = auto()
    """Which runs there are, their names as shown, or their states."""
    RESULTS = auto()
    """A run's replies and predictions."""
    VERDICTS = auto()
    RULE = auto()
    THEME = auto()
    ALL = DEBATES | GOLD | RUNS | RESULTS | VERDICTS | RULE | THEME


class Session(QObject):
    changed = Signal(object)
    """With a Change, always on the window's thread."""
    trail_requested = Signal(object, int)
    said = Signal(str)
    """A short confirmation for the status bar."""
    _posted = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.tasks = Tasks(self)
        self.history = History()
        self.rule = Rule()
        self.place: Place | None = None
        """The utterance that Review shows; other views start from its debate."""
        self.blind = False
        self.blind_seed = 0.0
        """Drawn anew each time, so that one look at the names does not spoil the letters."""
        self._gathered = Change(0)
        self._timer = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._timer.timeout.connect(self._announce_gathered)
        self._posted.connect(self._gather)

    def announce(self, change: Change) -> None:
        """Refresh the views now. For the window's thread only."""
        self.changed.emit(change)

    def post(self, change: Change) -> None:
        """Refresh the views soon, once for many calls. For any thread."""
        self._posted.emit(change)

    def perform(
        self, text: str, change: Change, do: Callable[[], object], undo: Callable[[], object]
    ) -> None:
        """Do a short action that the user can undo. If it raises, nothing is recorded."""
        self.history.perform(Step(text, do, undo, lambda: self.announce(change)))

    def set_rule(self, rule: Rule) -> None:
        if rule != self.rule:
            self.rule = rule
            self.announce(Change.RULE)

    def set_blind(self, blind: bool) -> None:
        self.blind, self.blind_seed = blind, random()
        self.announce(Change.RUNS)

    def go_to(self, place: Place) -> None:
        """Show one place in Review."""
        self.follow(Trail("", (place,)))

    def follow(self, trail: Trail, start: int = 0) -> None:
        """Show a list of places in Review, where next and previous then follow it."""
        if trail.places:
            self.trail_requested.emit(trail, start)
        else:
            self.said.emit(tr("No utterances are behind that figure."))

    def runs(self) -> list[Run]:
        """The span runs, in the order to show them: in blind mode, one that tells nothing."""
        runs = self.workspace.runs()
        if self.blind:
            runs.sort(key=lambda run: Random(f"{self.blind_seed} {run.id}").random())
        return runs

    def run_titles(self) -> dict[int, str]:
        """What to call each span run on screen, by id. Use these, never `run.name`."""
        return {
            run.id: tr("Run {letter}", letter=_letters(at)) if self.blind else run.name
            for at, run in enumerate(self.runs())
        }

    def close(self) -> None:
        self.tasks.close()
        self._timer.stop()
        self.blockSignals(True)
        self.workspace.project.close()

    def _gather(self, change: Change) -> None:
        self._gathered |= change
        if not self._timer.isActive():
            self._timer.start()

    def _announce_gathered(self) -> None:
        change, self._gathered = self._gathered, Change(0)
        self.announce(change)


def _letters(at: int) -> str:
    return (_letters(at // 26 - 1) if at >= 26 else "") + ascii_uppercase[at % 26]
