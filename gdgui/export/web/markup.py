"""Words, formulas, numbers and derivations as HTML with MathML. Users' text stays text. No Qt."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from gdgui.base.notation import NBSP
from gdgui.explain.blocks import Bar, Block, Heading, Matrices, Matrix, Meters, Paragraph, Table
from gdgui.explain.derivation.steps import GAP, NEARLY, RELATIONS, Line, Step
from gdgui.explain.text_source import Emphasised, Item, Math, Span, items_of, lines_of
from gdgui.model.image import Image
from gdgui.model.scene import Markup
from gdgui.render.formula.browser import PART, Term, joined, terms_of
from gdgui.render.style import Style

_UNBROKEN = 11  # ems; a stretch of a formula that is no wider stays on one line
_SHORTEST_LINE = 3  # ems; a name such as x₀ keeps its first term
_ONE_LINE = re.compile(r"(?<!\S)\S{1,6} = \S{1,8}(?!\S)|\d %")  # such as d = 2 and 5 %
_SIGNS = {NEARLY: "≈", "-": "−", GAP: ""}  # Any other joint of a derivation's line is its own sign.
_AT_RELATION, _AT_SIGN = 1, 2  # the costs of breaks


def tag(name: str, content: str = "", css: str = "", **attributes: object) -> str:
    """An element around `content`, which is markup. `css` is its class, and "_" in an attribute's name is "-"."""
    named = {"class": css or None, **attributes}
    written = (f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in named.items() if value is not None)
    return f"<{name}{''.join(written)}>{content}</{name}>"


# Formulas


def _breakable(terms: Sequence[Term], inline: bool) -> str:
    """The terms in nested groups, so that a line ends at the most natural place that fits."""
    width = sum(term.width for term in terms)
    if len(terms) == 1 or (width <= _UNBROKEN and all(term.cost != PART for term in terms[1:])):
        mathml = "".join(term.mathml for term in terms)
        shrinking = f"--width: {width:.1f}" if width > _UNBROKEN else None
        return tag("math", mathml, displaystyle=None if inline else "true", style=shrinking)
    cheapest = min(term.cost for term in terms[1:])
    groups: list[list[Term]] = []
    for term in terms:
        if term.cost == cheapest or not groups:
            groups.append([])
        groups[-1].append(term)
    return tag(
        "span", " ".join(_breakable(group, inline) for group in groups), "parts" if cheapest == PART else "terms"
    )


def _typeset(terms: Sequence[Term], latex: str, css: str) -> str:
    if len(terms) > 1 and terms[0].width < _SHORTEST_LINE and terms[1].cost != PART:
        name, first, *others = terms
        terms = [Term(name.mathml + first.mathml, name.width + first.width, name.cost), *others]
    return tag("span", _breakable(terms, css == "inline"), css, data_latex=latex) if terms else ""


def _source(latex: str) -> str:
    return tag("details", tag("summary", "LaTeX") + tag("code", escape(latex)), "latex")


def formula_html(latex: str) -> str:
    """A displayed formula, with its source to copy."""
    return tag("div", _typeset(terms_of(latex), latex, "display") + _source(latex), "formula") if latex else ""


# Words


def _span(span: Span) -> str:
    if isinstance(span, Math):
        return _typeset(terms_of(span.latex, not span.display), span.latex, "display" if span.display else "inline")
    if isinstance(span, Emphasised):
        words = tag("em", escape(span.text)) if span.italic else escape(span.text)
        return tag("strong", words) if span.bold else words
    return escape(_ONE_LINE.sub(lambda found: found[0].replace(" ", NBSP), span))


def words_html(text: str, markup: Markup) -> str:
    """A title or a caption."""
    return "<br>".join("".join(map(_span, spans)) for spans in lines_of(text, markup))


def prose_html(text: str, markup: Markup, image: Image | None = None) -> str:
    """The paragraphs, lists and picture of a slide of text."""
    words = _items(items_of(text, markup), 0)
    return (tag("div", words) if words else "") + (_figure(image) if image else "")


def _figure(image: Image) -> str:
    width, height = image.size
    picture = f'<img src="{image.data_url}" alt="{escape(image.description)}">'
    return tag("figure", picture, style=f"--shape: {width / height:.4g}")


def _items(items: Sequence[Item], depth: int) -> str:
    entries: list[list[Item]] = []  # each an item of this depth, and those below it
    for item in items:
        if item.depth <= depth or not entries:
            entries.append([])
        entries[-1].append(item)
    runs: list[tuple[str, list[str]]] = []  # each the name of a list, or "" for paragraphs, and its elements
    for item, *below in entries:
        content, number = "".join(map(_span, item.spans)) + _items(below, depth + 1), item.marker[:-1]
        kind = "ol" if number else "ul" if item.marker else ""
        if not runs or runs[-1][0] != kind:
            runs.append((kind, []))
        runs[-1][1].append(tag("li" if kind else "p", content, "apart" * item.apart, value=number or None))
    return "".join(tag(kind, "".join(elements)) if kind else "".join(elements) for kind, elements in runs)


# Derivations


def _line_source(line: Line) -> str:
    pieces = (f"{each.joint} " + (rf"\cancel{{{each.latex}}}" if each.struck else each.latex) for each in line.pieces)
    return " ".join(pieces).strip()


def _line(line: Line) -> str:
    terms = []
    for piece in line.pieces:
        cost = PART if piece.joint == GAP else _AT_RELATION if piece.joint in RELATIONS else _AT_SIGN
        terms.append(joined(terms_of(piece.latex), cost, _SIGNS.get(piece.joint, piece.joint), piece.struck))
    return tag("div", _typeset(terms, _line_source(line), "display boxed" if line.boxed else "display"))


def derivation_html(steps: Iterable[Step]) -> str:
    """The numbered steps, each with its LaTeX to copy. It can be read without the page's style sheet too."""
    written = []
    for number, step in enumerate(steps, 1):
        parts = [_line(part) if isinstance(part, Line) else tag("p", escape(part)) for part in step.parts]
        if lines := [rf"\[ {_line_source(part)} \]" for part in step.parts if isinstance(part, Line)]:
            parts.append(_source("\n".join(lines)))
        written.append(tag("div", tag("h3", f"{number}. {escape(step.title)}") + "".join(parts), "part"))
    return tag("div", "".join(written), "derivation")


# Numbers


def blocks_html(blocks: Sequence[Block], style: Style) -> str:
    """The blocks as paragraphs, tables and matrices. All bars form one table, at the end."""
    bars = "".join(_bar(block, style) for block in blocks if isinstance(block, Bar))
    others = "".join(_block(block) for block in blocks if not isinstance(block, Bar))
    return others + (tag("table", bars, "bars") if bars else "")


def _block(block: Heading | Paragraph | Matrices | Table | Meters) -> str:
    match block:
        case Heading(text, trailing):
            remark = tag("span", f" ({escape(trailing)})", "muted") if trailing else ""
            return tag("p", tag("strong", escape(text)) + remark)
        case Paragraph(text, tone):
            return tag("p", escape(text), tone)
        case Matrices(items):
            return tag("p", " ".join(map(_matrix, items)), "matrices")
        case Table():
            return _table(block)
        case Meters(meters):
            rows = (_bar_row(each.label, each.length, each.value, each.chosen, "var(--accent)") for each in meters)
            return tag("table", "".join(rows), "bars")


def _bar(bar: Bar, style: Style) -> str:
    return _bar_row(bar.label, bar.length, bar.value, bar.winner, style.colour(bar.look))


def _bar_row(label: str, length: float, value: str, is_chosen: bool, colour: str) -> str:
    bar = tag("span", style=f"width: {100 * length:.1f}%; background: {colour}")
    cells = tag("th", escape(label), scope="row") + tag("td", bar, "bar") + tag("td", escape(value))
    return tag("tr", cells, "chosen" * is_chosen)


def _matrix(matrix: Matrix) -> str:
    rows = ["".join(tag("mtd", tag("mn", escape(entry))) for entry in row) for row in matrix.rows]
    table = tag("mtable", "".join(tag("mtr", row) for row in rows))
    is_number = len(rows) == len(matrix.rows[0]) == 1
    value = tag("mn", escape(matrix.rows[0][0])) if is_number else tag("mrow", f"<mo>[</mo>{table}<mo>]</mo>")
    name = f"{matrix.symbol} ({matrix.remark})" if matrix.remark else matrix.symbol
    return tag("math", tag("mtext", escape(name)) + "<mo>=</mo>" + value)


def _table(table: Table) -> str:
    """A table that is wider than its place scrolls, which a keyboard can do only if it takes the focus."""
    head = "".join(tag("th", escape(cell), scope="col") if cell else tag("td") for cell in table.header)
    rows = []
    for number, (name, *values) in enumerate(table.rows):
        cells = [tag("th", escape(name), scope="row") if name else tag("td")]
        for column, value in enumerate(values, 1):
            cells.append(tag("td", escape(value), "chosen" * (column in table.highlight_columns)))
        rows.append(tag("tr", "".join(cells), "chosen" * (number in table.highlight)))
    content = (tag("thead", tag("tr", head)) if head else "") + tag("tbody", "".join(rows))
    return tag("div", tag("table", content), "table", tabindex=0)
