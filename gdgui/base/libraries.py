"""Tells a library that does not load from a fault in the user's file or formula."""

from collections.abc import Iterator
from contextlib import contextmanager

from gdgui.base.i18n import tr


@contextmanager
def importing() -> Iterator[None]:
    """Put this around an import whose callers blame other errors on their input.

    A broken library fails in many ways: a missing data file gives an OSError, and the wrong numpy a ValueError.
    """
    try:
        yield
    except ImportError:
        raise
    except Exception as error:
        raise ImportError(str(error)) from error


def broken_installation(error: ImportError) -> str:
    reason = " ".join(str(error).split())
    return tr("A library that gdgui needs does not load ({reason}). Install gdgui again.", reason=reason)
