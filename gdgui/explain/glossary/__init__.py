"""The terms on the screen and their meanings. Tooltips show them, and `docs/glossary.md` is made from them."""

import re
from functools import cache

from gdgui.base.i18n import tr
from gdgui.base.symbols import NOTATIONS
from gdgui.explain.glossary.terms import TERMS, Term

_LONGEST_SYMBOL = 3  # characters; a longer spelling in small letters is a word, which may be capitalised
_DISCRIMINANTS = ", ".join(each.discriminant + index for each in NOTATIONS.values() for index in "ᵢₖ₀₁₂₃₄₅₆₇₈₉")


@cache
def _pattern(spelling: str) -> re.Pattern[str]:
    body = r"\s+".join(re.escape(word).replace(r"\*", r"\w*") for word in spelling.split())
    is_word = len(spelling) > _LONGEST_SYMBOL and spelling[0].islower()
    # A symbol may follow a number or a fraction directly, as in ½ln|Σ|.
    return re.compile(rf"(?<![a-zA-ZÀ-ž]){body}(?!\w)", re.IGNORECASE if is_word else re.NOFLAG)


def term_at(text: str, place: int) -> Term | None:
    """The term whose spelling covers this character of the text. Of several, the longest spelling counts."""
    lengths = {
        (len(found[0]), term)
        for terms in TERMS.values()
        for term in terms
        for spelling in tr(term.spellings, discriminants=_DISCRIMINANTS).strip("[]").split(", ")
        for found in _pattern(spelling).finditer(text)
        if found.start() <= place < found.end()
    }
    return max(lengths)[1] if lengths else None
