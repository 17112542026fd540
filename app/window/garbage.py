"""Keeps Python's garbage collector from stalling the window.

A full collection stops every thread while it walks every object: a second, with a large project's
results in memory. So what survives a slow one is left out of the next. Such objects are still freed
when nothing refers to them; only cycles among them wait, for `collect_everything`.
"""

import gc
import time

_FULL, _SLOW_SECONDS = 2, 0.03


class _Watch:
    _started = 0.0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] != _FULL:
            return
        if phase == "start":
            self._started = time.thread_time()
        elif time.thread_time() - self._started > _SLOW_SECONDS:
            gc.freeze()


def keep_pauses_short() -> None:
    """Call it once the window is up: what exists by then is mostly modules, which stay."""
    gc.freeze()
    gc.callbacks.append(_Watch())
    gc.enable()


def collect_everything() -> None:
    """For when a project's window has gone, with all that it held."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
