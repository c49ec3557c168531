"""Makes the hundreds of imports that a window needs quicker."""

import builtins
import gc
import importlib
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quick_imports() -> Iterator[None]:
    """Loads Qt. Imports within the block make no garbage, so the collector rests meanwhile."""
    gc.disable()
    importlib.import_module("PySide6.QtCore")
    # PySide reads the source of every later import, for the sake of `from __feature__`, which nothing here uses.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
