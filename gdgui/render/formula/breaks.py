"""Finds in MathML the places before which a line may end.

The element after each is given a colour of a special name, by which its outline is found once it has been set.
"""

import re
from xml.etree.ElementTree import Element

# The cost of a break, by what follows it.
_AFTER_SPACE, _IMPLICATION, _RELATION, _SIGN, _WORD, _FACTOR = 0, 0, 1, 2, 3, 6
_SIGN_COSTS = {
    **dict.fromkeys("⇒⇔⟹⟺", _IMPLICATION),
    **dict.fromkeys("=≈≠<>≤≥≡∝∼≔⊂⊆", _RELATION),
    **dict.fromkeys("+−±∪∩", _SIGN),
    **dict.fromkeys("·⋅×", _FACTOR),
}
_OPENING, _CLOSING = frozenset("([{⟨"), frozenset(")]}⟩")
_LARGE_OPERATORS = frozenset("∫∑∏")
_BARS = frozenset("|‖")
_WIDE_SPACES = ("1em", "2em")  # \quad and \qquad
_MARK = re.compile(r"break-(\d+)-\d+")


def cost_of(colour: str) -> int | None:
    """The cost of the break that a colour marks, or None if it marks none."""
    return int(mark[1]) if (mark := _MARK.fullmatch(colour)) else None


def mark_breaks(tree: Element) -> None:
    """Mark the possible breaks, which lie outside all brackets, fractions and matrices."""
    row = tree
    while len(row) == 1 and row[0].tag == "mrow" and not row[0].attrib:
        row = row[0]
    if _is_fenced(row) or row.find("mtable") is not None:
        return
    depth, open_bars = 0, set[str]()
    before: Element | None = None  # the last element that shows
    spaced = False
    for place, child in enumerate(row):
        if child.tag == "mspace":
            spaced = spaced or child.get("width") in _WIDE_SPACES
            continue
        if before is not None and not (depth or open_bars or child.get("mathcolor")):
            cost = _AFTER_SPACE if spaced else _cost_between(before, child)
            if cost is not None:
                child.set("mathcolor", f"break-{cost}-{place}")
        sign = _sign_of(child)
        if sign in _BARS and not depth:
            open_bars ^= {sign}
        depth = max(depth + (sign in _OPENING) - (sign in _CLOSING), 0)
        before, spaced = child, False


def _sign_of(element: Element) -> str:
    """An element's text without its scripts, since a closing bracket may carry a power, and a sum its limits."""
    has_scripts = element.tag in ("msub", "msup", "msubsup", "munder", "munderover") and len(element)
    return (element[0] if has_scripts else element).text or ""


def _cost_between(before: Element, after: Element) -> int | None:
    if _sign_of(before) in _SIGN_COSTS:  # a sign stays with what follows it
        return None
    if after.text in _SIGN_COSTS:
        return _SIGN_COSTS[after.text]
    has_words = any(each.tag == "mrow" and each.find("mtext") is not None for each in (before, after))
    if before.text in (",", ";") or has_words:
        return _WORD if after.tag != "mo" and after.text != "." else None
    if _sign_of(after) in _LARGE_OPERATORS:
        return _FACTOR
    starts_factor = after.text in ("exp", "ln", "log", *_OPENING) or _is_fenced(after)
    return _FACTOR if starts_factor and (before.tag == "mfrac" or _is_fenced(before)) else None


def _is_fenced(element: Element) -> bool:
    r"""Whether the element is a group between \left and \right."""
    return any(child.get("fence") == "true" for child in element)
