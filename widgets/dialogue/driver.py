"""Moves a dialogue on in time, and stores it whenever it comes to rest."""

import time
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from app.dialogue.storing import LiveDialogue
from argumentation.dialogue.game import Move
from widgets.shell.session import Session

_REPLY_MS, _REST_MS = 500, 1500
_READING_MS, _MS_PER_LETTER, _LONGEST_MS = 700, 18, 4000
_SLICE_SECONDS = 0.03


class Pace(Enum):
    STILL = auto()
    READING = auto()
    FAST = auto()


class Driver(QObject):
    moved = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.live: LiveDialogue | None = None
        self.pace = Pace.STILL
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._tick)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.save)

    def begin(self, live: LiveDialogue | None) -> None:
        self.stop()
        self.live = live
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
        if self.live:
            self.live.play.make(move)
            self.go_on()

    def back(self) -> None:
        if self.live:
            self.live.play.back()
            self.set_pace(Pace.STILL)

    def rewind(self, length: int) -> None:
        if self.live:
            self.live.play.rewind(length)
            self.set_pace(Pace.STILL)

    def stop(self) -> None:
        """Store the dialogue, and let nothing move until `go_on`."""
        self.pace = Pace.STILL
        self._next.stop()
        self.save()

    def save(self) -> None:
        self._rest.stop()
        if self.live and (save := self.live.pending_save(self._session.workspace)):
            self._session.write(lambda _: save())

    def go_on(self) -> None:
        self._next.stop()
        play = self.live.play if self.live else None
        if play is None or play.over or play.users_turn:
            self.pace = Pace.STILL
        elif play.settings.user:
            self._next.start(_REPLY_MS)
        elif self.pace is Pace.READING:
            reading = _READING_MS + _MS_PER_LETTER * len(play.lines[-1].text)
            self._next.start(min(reading, _LONGEST_MS))
        elif self.pace is Pace.FAST:
            self._next.start(0)
        self._rest.start()
        self.moved.emit()

    def _tick(self) -> None:
        if self.live is None:
            return
        play, until = self.live.play, time.monotonic() + _SLICE_SECONDS
        play.step()
        # In slices, so that the window stays alive and Pause works on the largest tree.
        while self.pace is Pace.FAST and not play.over and time.monotonic() < until:
            play.step()
        self.go_on()
