"""Moves a dialogue on in time, and stores it whenever it comes to rest."""

import time
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from app.dialogue.sitting import Sitting
from argumentation.dialogue.game import Move
from base.errors import TribunaError
from widgets.shell.session import Session

_REPLY_MS, _REST_MS = 500, 1500
_READING_MS, _MS_PER_LETTER, _LONGEST_MS = 700, 18, 4000
_SLICE_SECONDS = 0.03


class Pace(Enum):
    STILL = auto()
    READING = auto()
    HURRIED = auto()


class Driver(QObject):
    moved = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.sitting: Sitting | None = None
        self.pace = Pace.STILL
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._tick)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.save)

    def begin(self, sitting: Sitting | None) -> None:
        self.stop()
        self.sitting = sitting
        self.go_on()

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace
        if pace is Pace.STILL:
            self.go_on()
        else:
            self._tick()

    def step(self) -> None:
        self.pace = Pace.STILL
        self._tick()

    def say(self, move: Move) -> None:
        if self.sitting:
            self.sitting.play.make(move)
            self.go_on()

    def back(self) -> None:
        if self.sitting:
            self.sitting.play.back()
            self.set_pace(Pace.STILL)

    def rewind(self, length: int) -> None:
        if self.sitting:
            self.sitting.play.rewind(length)
            self.set_pace(Pace.STILL)

    def stop(self) -> None:
        """Nothing moves until `go_on`."""
        self.pace = Pace.STILL
        self._next.stop()
        self.save()

    def save(self) -> None:
        self._rest.stop()
        try:
            if self.sitting:
                self.sitting.save(self._session.workspace)
        except TribunaError as error:
            self._session.tasks.failed.emit(error)

    def go_on(self) -> None:
        self._next.stop()
        play = self.sitting.play if self.sitting else None
        if play is None or play.over or play.users_turn:
            self.pace = Pace.STILL
        elif play.settings.user:
            self._next.start(_REPLY_MS)
        elif self.pace is Pace.READING:
            reading = _READING_MS + _MS_PER_LETTER * len(play.lines[-1].text)
            self._next.start(min(reading, _LONGEST_MS))
        elif self.pace is Pace.HURRIED:
            self._next.start(0)
        self._rest.start()
        self.moved.emit()

    def _tick(self) -> None:
        if self.sitting is None:
            return
        play, until = self.sitting.play, time.monotonic() + _SLICE_SECONDS
        play.step()
        # In slices, so that the window stays alive and Pause works on the largest tree.
        while self.pace is Pace.HURRIED and not play.over and time.monotonic() < until:
            play.step()
        self.go_on()
