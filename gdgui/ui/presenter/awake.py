"""Keeps the screen saver off the slide."""

import time

from gdengine.cancellation import check_cancelled

_POLL = 0.1  # seconds


def keep_display_awake() -> None:
    """The work of a `Task`, which lasts until it is cancelled. A desktop may take seconds to answer, or never will."""
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        while True:
            check_cancelled()
            time.sleep(_POLL)
