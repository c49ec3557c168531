r"""Reads what a lecturer types: words with formulas and emphasis in them, in paragraphs and lists. No Qt.

As in Pandoc, no space may follow the opening $ or precede the closing one, and no digit may follow the closing one.
So "$5 or $10" is text. \$ is a dollar sign.
Emphasis follows CommonMark within each line, except that underscores and the asterisks of 2*3*4 are text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from gdgui.model.scene import MATH, Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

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
_HIDDEN = "\ue000"  # It stands in for a formula or a sign that Markdown must leave alone.
_NOT_MARKDOWN = re.compile(
    rf"""
      \\\* | [_\r\0{_HIDDEN}]
    | (?<= [\w)\]{_HIDDEN}] ) (?: \* (?= [\w(\[{_HIDDEN}] ) | \*\* (?=\d) )    # a product or a power
    """,
    re.VERBOSE,
)
BULLETS = ("•", "–")  # by depth


@dataclass(frozen=True)
class Math:
    latex: str
    display: bool = False  # on a line of its own

    @property
    def source(self) -> str:
        return f"$${self.latex}$$" if self.display else f"${self.latex}$"


@dataclass(frozen=True)
class Emphasised:
    text: str
    bold: bool = False
    italic: bool = False


Span = str | Emphasised | Math


@dataclass(frozen=True)
class Item:
    """A paragraph, or an entry of a list."""

    spans: tuple[Span, ...]
    marker: str = ""  # a bullet or a number
    depth: int = 0  # 1 in a list within a list
    apart: bool = False  # An empty line stands before it.


def spans_of(text: str, markup: Markup = MATH) -> list[Span]:
    """The text as plain words, emphasised words and formulas."""
    spans: list[str | Math] = _with_formulas(text) if markup.math else [text]
    found = _joined(_with_emphasis(spans)) if markup.emphasis and "*" in text else spans
    return [span for span in found if span]


def has_emphasis(text: str) -> bool:
    """Whether reading the text's asterisks as emphasis would change it."""
    return spans_of(text, Markup(math=True, emphasis=True)) != spans_of(text)


def _with_formulas(text: str) -> list[str | Math]:
    spans: list[str | Math] = []
    words, end = "", 0
    for found in _DOLLARS.finditer(text):
        words, end = words + text[end : found.start()], found.end()
        if latex := found["display"] or found["inline"]:
            spans += [words, Math(latex.strip(), display=bool(found["display"]))]
            words = ""
        else:
            words += "$"
    return [*spans, words + text[end:]]


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("emphasis")


def _with_emphasis(spans: list[str | Math]) -> Iterator[Emphasised | Math]:
    """The spans in small pieces, each with its emphasis or none. A formula within emphasis stays as it is."""
    originals = (
        each for span in spans for each in ([span] if isinstance(span, Math) else _HIDDEN * span.count(_HIDDEN))
    )
    hidden: list[str | Math] = []

    def hide(found: re.Match[str]) -> str:
        hidden.append(next(originals) if found[0] == _HIDDEN else found[0].removeprefix("\\"))
        return _HIDDEN

    source = _NOT_MARKDOWN.sub(hide, "".join(_HIDDEN if isinstance(span, Math) else span for span in spans))
    restored, depths = iter(hidden), {"strong": 0, "em": 0}
    for number, line in enumerate(source.split("\n")):
        yield Emphasised("\n" if number else "")
        for token in _markdown().parseInline(line)[0].children or ():
            if token.nesting:
                depths[token.tag] += token.nesting
            for part in re.split(f"({_HIDDEN})", token.content):
                piece = next(restored) if part == _HIDDEN else part
                yield piece if isinstance(piece, Math) else Emphasised(piece, depths["strong"] > 0, depths["em"] > 0)


def _joined(pieces: Iterator[Emphasised | Math]) -> list[Span]:
    """Neighbours with the same emphasis are one span, which is a plain string if they have none."""
    spans: list[Emphasised | Math] = []
    for piece in pieces:
        last = spans[-1] if spans else None
        if isinstance(piece, Math):
            spans.append(piece)
        elif isinstance(last, Emphasised) and (last.bold, last.italic) == (piece.bold, piece.italic):
            spans[-1] = replace(last, text=last.text + piece.text)
        elif piece.text:
            spans.append(piece)
    return [span if isinstance(span, Math) or span.bold or span.italic else span.text for span in spans]


def lines_of(text: str, markup: Markup = MATH) -> list[list[Span]]:
    """Split where the writer began a new line outside a formula."""
    lines: list[list[Span]] = [[]]
    for span in spans_of("\n".join(text.splitlines()), markup):
        if not isinstance(span, str):
            lines[-1].append(span)
        else:
            first, *others = span.split("\n")
            lines[-1] += [first] if first else []
            lines += [[other] if other else [] for other in others]
    return lines


def items_of(text: str, markup: Markup = MATH) -> list[Item]:
    """Each line is a paragraph, or an entry of a list if it begins with "- ", "* " or "1. "."""
    items: list[Item] = []
    apart = False
    for spans in lines_of(text, markup):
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
