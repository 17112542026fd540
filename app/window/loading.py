"""Spares the window's start the work that loading some hundreds of modules would bring with it."""

import builtins
import gc
from importlib import import_module


def hurry() -> None:
    """Call it before importing the window. `start_qt` takes over collecting garbage."""
    gc.disable()
    import_module("PySide6")
    # PySide6 has put in its own import, which reads and keeps the source of every module, for the
    # sake of `from __feature__ import …`. We use no such feature.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
