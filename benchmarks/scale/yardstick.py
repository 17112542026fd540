"""Follows the machine's speed, which on a shared or throttled processor changes by the minute."""

import json
import time
from statistics import fmean

_EVERY_SECONDS = 0.05
_SAMPLE = json.dumps([{"label": f"label {at}", "start": at, "end": at * 7} for at in range(200)])


class Yardstick:
    """Times one small, fixed piece of work again and again, while the measured work goes on."""

    def __init__(self) -> None:
        self._times: list[float] = []
        self._due = 0.0

    def sample(self) -> None:
        if time.perf_counter() < self._due:
            return
        started = time.thread_time()
        sorted((own["label"].split(), own["end"] - own["start"]) for own in json.loads(_SAMPLE))
        self._times.append(time.thread_time() - started)
        self._due = time.perf_counter() + _EVERY_SECONDS

    def count_in(self, seconds: float) -> float:
        """How often the piece could have been done in that time."""
        return seconds * fmean(1 / own for own in self._times if own)
