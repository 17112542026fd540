"""Caches whose entries are checked against a version at every use, so none is ever stale."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache

from storage.db.project import is_writing

T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps the latest values that were derived from a project."""

    def __init__(self, size: int) -> None:
        self._entries: LRUCache[Hashable, tuple[Hashable, T]] = LRUCache(size)
        self._lock = threading.Lock()

    def get(self, key: Hashable, version: Hashable, compute: Callable[[], T]) -> T:
        """Return the value that is kept for this version, or compute it."""
        with self._lock:
            entry = self._entries.get(key)
        if entry is not None and entry[0] == version:
            return entry[1]
        value = compute()
        # A write may be rolled back, and its version then given to other content.
        if not is_writing():
            with self._lock:
                self._entries[key] = (version, value)
        return value
