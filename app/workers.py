"""Shares work among the computer's cores, with processes that are started for the occasion.

What a worker does not deliver is done by this process, so one that fails only costs time.
`multiprocessing` would run the script of any program that calls `main.run` once more in each.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from base.progress import Progress

T = TypeVar("T")
YOUNG_OBJECTS = 100_000
"""Scoring makes millions of small objects and hardly any cycles, so those are seldom looked for."""
_MOST_WORKERS = 3
_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from app.workers import serve; serve()"


@dataclass(eq=False)
class Errand(Generic[T]):
    """One piece of work, as this process would do it and as a worker would."""

    here: Callable[[], T]
    elsewhere: Callable[[], T]
    """It and its value must pickle."""
    delivered: tuple[T, ...] = ()

    def value(self) -> T:
        self.delivered = self.delivered or (self.here(),)
        return self.delivered[0]


class Crew(ExitStack):
    """This process and its workers, which take errands from one queue. Leaving ends the workers."""

    def __init__(self, at_once: int = 1) -> None:
        """A worker takes `at_once` errands at a time."""
        super().__init__()
        self._at_once, self._queue = at_once, deque[Errand[Any]]()
        self._changed = threading.Condition()
        self.started = self._ended = False

    def add(self, errand: Errand[T]) -> Errand[T]:
        with self._changed:
            self._queue.append(errand)
            self._changed.notify()
        return errand

    def start(self) -> None:
        """Start the workers, unless that is done. They join in once they are ready."""
        command = [sys.executable, *["-I"] * sys.flags.isolated, "-c", _SERVE, *sys.path]
        for _ in range(0 if self.started else spare_cores()):
            with suppress(OSError):
                process = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
                feeder = threading.Thread(target=self._feed, args=(process,), daemon=True)
                feeder.start()
                self.callback(self._end, process, feeder)
        self.started = True

    def reach(self, errand: Errand[Any], progress: Progress) -> None:
        """Do later errands while a worker has this one. Afterwards it is done, or the caller's."""
        while not errand.delivered and (taken := self._take(1)) and taken[0] is not errand:
            progress.check()
            taken[0].value()

    def _take(self, most: int, wait: bool = False) -> list[Errand[Any]]:
        with self._changed:
            self._changed.wait_for(lambda: not wait or self._queue or self._ended)
            return [self._queue.popleft() for _ in range(min(most, len(self._queue)))]

    def _feed(self, process: "subprocess.Popen[bytes]") -> None:
        def ask(errands: list[Errand[Any]]) -> None:
            assert process.stdin and process.stdout
            process.stdin.write(pickle.dumps([errand.elsewhere for errand in errands]))
            process.stdin.flush()
            for errand, value in zip(errands, pickle.load(process.stdout), strict=True):
                errand.delivered = (value,)

        with suppress(OSError, EOFError, pickle.UnpicklingError), process:
            ask([])
            while errands := self._take(self._at_once, wait=True):
                ask(errands)

    def _end(self, process: "subprocess.Popen[bytes]", feeder: threading.Thread) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()
        process.kill()
        feeder.join()


def spare_cores() -> int:
    """Return how many workers to start."""
    return min((os.cpu_count() or 1) - 1, _MOST_WORKERS)


def serve() -> None:
    """Be a worker: do the errands that arrive, until the program that sends them is gone."""
    gc.set_threshold(YOUNG_OBJECTS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError):
        while True:
            answers.write(pickle.dumps([call() for call in pickle.load(sys.stdin.buffer)]))
            answers.flush()
