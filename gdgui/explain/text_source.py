r"""Reads what a lecturer types: words with $…$ and $$…$$ in them, in paragraphs and lists. No Qt.

As in Pandoc, no space may follow the opening $ or precede the closing one, and no digit may follow the closing one.
So "$5 or $10" is text. \$ is a dollar sign.
"""

import re
from dataclasses import dataclass

_DOLLARS = re.compile(
    r"""
      \\\$
    | \$\$ (?P<display> (?: \\. | [^$\\] )+ ) \$\$
    | (?! (?<=\d) \$ [-–/,.;)] )                    # not the first of 5$/10$
      \$ (?!\s) (?P<command> (?=\\) )? (?P<inline> (?: \\. | [^$\\\n] )+ ) (?<!\s) \$
      (?(command) | (?!\d) )                        # $\pm$5 is no price
    """,
    re.VERBOSE | re.DOTALL,
)
_LIST_ITEM = re.compile(r"(?P<indent>\s*)(?:[-*•]|(?P<number>\d{1,2}[.)]))\s+")
BULLETS = ("•", "–")  # by depth


@dataclass(frozen=True)
class Math:
    latex: str
    display: bool = False  # on a line of its own

    @property
    def source(self) -> str:
        return f"$${self.latex}$$" if self.display else f"${self.latex}$"


Span = str | Math


@dataclass(frozen=True)
class Item:
    """A paragraph, or an entry of a list."""

    spans: tuple[Span, ...]
    marker: str = ""  # a bullet or a number
    depth: int = 0  # 1 in a list within a list
    apart: bool = False  # An empty line stands before it.


def spans_of(text: str, math: bool = True) -> list[Span]:
    """The text as words and formulas. Without `math`, all of it is words."""
    spans: list[Span] = []
    words, end = "", 0
    for found in _DOLLARS.finditer(text) if math else ():
        words, end = words + text[end : found.start()], found.end()
        if latex := found["display"] or found["inline"]:
            spans += [words, Math(latex.strip(), display=bool(found["display"]))]
            words = ""
        else:
            words += "$"
    return [span for span in (*spans, words + text[end:]) if span]


def lines_of(text: str, math: bool = True) -> list[list[Span]]:
    """Split where the writer began a new line outside a formula."""
    lines: list[list[Span]] = [[]]
    for span in spans_of("\n".join(text.splitlines()), math):
        if isinstance(span, Math):
            lines[-1].append(span)
        else:
            first, *others = span.split("\n")
            lines[-1] += [first] if first else []
            lines += [[other] if other else [] for other in others]
    return lines


def items_of(text: str, math: bool = True) -> list[Item]:
    """Each line is a paragraph, or an entry of a list if it begins with "- ", "* " or "1. "."""
    items: list[Item] = []
    apart = False
    for spans in lines_of(text, math):
        if all(isinstance(span, str) and span.isspace() for span in spans):
            apart = bool(items)
            continue
        if isinstance(spans[0], str) and (entry := _LIST_ITEM.match(spans[0])):
            depth = int(bool(entry["indent"] and items and items[-1].marker))
            items.append(Item((spans[0][entry.end() :], *spans[1:]), entry["number"] or BULLETS[depth], depth, apart))
        else:
            items.append(Item(tuple(spans), apart=apart))
        apart = False
    return items
