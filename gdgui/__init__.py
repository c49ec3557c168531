"""The app: command line, window, files and figures. Its mathematics is in `gdengine`.

From Python, `plot` draws a model or a file, `derivation` works it out, and `show` opens the window on it.
"""

from importlib import import_module

__version__ = "2.1.0"
__all__ = ["derivation", "plot", "show"]


def __getattr__(name: str) -> object:
    """The functions load on first use, since every command imports this package and most need none of them."""
    if name not in __all__:
        raise AttributeError(f"module 'gdgui' has no attribute {name!r}")
    return getattr(import_module("gdgui.notebook"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
