"""The class that a student decides."""

import re
import unicodedata
from collections.abc import Sequence

from gdengine.core.types import REJECT
from gdengine.homework.reading.text import Reason, Unreadable, plain, unwrapped

_VERBS = "is|belongs|goes|decide|choose|assign|to|in|for|je|patří|patri|do|volím|volíme"
_WORDS = rf"(?:x|∈|->|→|{_VERBS}|class|t[řr][íi]d[auy]|omega|[ωwcrk#=: ])*"
_NUMBERED = re.compile(rf"{_WORDS}(-?\d+)(?:[.,]0+)?(?:\.? *(?:třída|trida))?")
_REJECT = re.compile(r"reject(?:ed)?|(?:od|za)mítn(?:out|utí|uto)")


def read_class(text: str, names: Sequence[str], numbers: Sequence[str]) -> int:
    """The place of the class with this name, or else with this number, as in 2, ω₂, w2 or "class 2"; or REJECT."""
    for spelt in (str.strip, _folded):
        named = [place for place, name in enumerate(names) if name.strip() and spelt(name) == spelt(text)]
        if len(named) == 1:
            return named[0]
    text = unwrapped(plain(text))
    if _REJECT.fullmatch(text):
        return REJECT
    known = [plain(number) for number in numbers]
    if (found := _NUMBERED.fullmatch(text)) and found[1] in known:
        return known.index(found[1])
    raise Unreadable(Reason.UNKNOWN_CLASS)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
