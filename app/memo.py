"""A cache whose entries are checked against a version at every use, so none is ever stale."""

import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar, cast

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[Hashable, tuple[Hashable, T]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, version: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            entry = self._entries.get(key)
            if entry is not None and entry[0] == version:
                self._entries.move_to_end(key)
                return entry[1]
        value = compute()
        with self._lock:
            self._entries[key] = (version, value)
            if len(self._entries) > self._size:
                self._entries.popitem(last=False)
        return value


class PackedMemo(Generic[T]):
    """For values made of many small objects. All but the latest few are kept as bytes, which take
    a fraction of the memory and give the garbage collector nothing to walk through."""

    def __init__(self, size: int, unpacked: int) -> None:
        self._packed: Memo[bytes] = Memo(size)
        self._latest: Memo[T] = Memo(unpacked)

    def get(self, key: Hashable, version: Hashable, compute: Callable[[], T]) -> T:
        def unpack() -> T:
            packed = self._packed.get(key, version, lambda: pickle.dumps(compute()))
            return cast(T, pickle.loads(packed))

        return self._latest.get(key, version, unpack)
