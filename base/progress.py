"""How long work reports its progress and learns that it should stop."""

import threading
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from base.errors import Stopped

T = TypeVar("T")
Listener = Callable[[int, int, str], None]


class Progress:
    """Shared by the thread that works and the one that watches. `Progress()` watches nothing."""

    def __init__(self, listener: Listener | None = None) -> None:
        self._listener = listener
        self._stop = threading.Event()
        self._on_stop: list[Callable[[], None]] = []

    @property
    def stopped(self) -> bool:
        return self._stop.is_set()

    def stop(self) -> None:
        self._stop.set()
        for callback in list(self._on_stop):
            callback()

    def on_stop(self, callback: Callable[[], None]) -> None:
        """Have Stop call `callback`, on the thread that stops the work, and maybe twice."""
        self._on_stop.append(callback)
        if self.stopped:
            callback()

    def check(self) -> None:
        if self.stopped:
            raise Stopped

    def report(self, done: int, total: int, note: str = "") -> None:
        """Say how far the work is; a `total` of 0 means that it is unknown."""
        if self._listener:
            self._listener(done, total, note)

    def track(self, items: Collection[T], note: str = "") -> Iterator[T]:
        """Yield the items, reporting each and raising `Stopped` between them."""
        for done, item in enumerate(items):
            self.check()
            self.report(done, len(items), note)
            yield item
        self.report(len(items), len(items), note)
