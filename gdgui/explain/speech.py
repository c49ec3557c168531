"""Mathematics in plain text, and blocks and charts, as words that a screen reader pronounces."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gdgui.base.i18n import mark, tr
from gdgui.explain.blocks import Bar, Block, Heading, Matrices, Matrix, Meters, Paragraph, Table
from gdgui.explain.charts.chart import Blocks, Chart, Gallery, Graph

_SIGNS = {
    "+": mark("plus"),
    "−": mark("minus"),
    "±": mark("plus or minus"),
    "·": mark("times"),
    "×": mark("times"),
    "=": mark("equals"),
    "≔": mark("is set to"),
    "≠": mark("does not equal"),
    "≈": mark("is about"),
    "<": mark("is less than"),
    ">": mark("is greater than"),
    "≤": mark("is at most"),
    "≥": mark("is at least"),
    "∝": mark("is proportional to"),
    "∈": mark("belongs to"),
    "⊂": mark("is a subset of"),
    "∪": mark("united with"),
    "∀": mark("for all"),
    "⟺": mark("if and only if"),
    "⟹": mark("implies"),
    "∞": mark("infinity"),
    "∑": mark("the sum"),
    "∏": mark("the product"),
    "∫": mark("the integral"),
    "√": mark("the square root of"),
    "½": mark("one half"),
    "α": mark("alpha"),
    "β": mark("beta"),
    "δ": mark("delta"),
    "ε": mark("epsilon"),
    "θ": mark("theta"),
    "λ": mark("lambda"),
    "μ": mark("mu"),
    "π": mark("pi"),
    "σ": mark("sigma"),
    "χ": mark("chi"),
    "ω": mark("omega"),
    "Δ": mark("capital delta"),
    "Λ": mark("capital lambda"),
    "Σ": mark("capital sigma"),
    "Φ": mark("capital phi"),
}
OPEN_BRACKET, CLOSE_BRACKET = mark("open bracket"), mark("close bracket")
_POWERS = {"2": mark("squared"), "3": mark("cubed"), "−1": mark("inverse"), "T": mark("transposed")}
_SUBSCRIPT = re.compile("[₀-₉₊₋ᵢⱼₖ]+")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+|ᵀ")
_GREEK = "[α-ωΑ-Ωά-ώ]"
# A Greek letter beside another one is part of a user's word.
_SIGN = re.compile(f"(?<!{_GREEK}){_GREEK}(?!{_GREEK})|(?!{_GREEK})[{re.escape(''.join(_SIGNS))}]")
_FUNCTION = re.compile(r"(?<![^\W\d])([Ppgaδ][₀-₉ᵢⱼₖ]*|J)\(([^()]*)\)")
_SUM_IN_BRACKETS = re.compile(r"\(([^()]* [+−] [^()]*)\)")


def subscript_words(index: str) -> str:
    return tr("sub {index}", index=index)


def power_words(exponent: str) -> str:
    if exponent in _POWERS:
        return tr(_POWERS[exponent])
    return tr("to the power {exponent},", exponent=exponent)


def bracket_words(content: str) -> str:
    return f"{tr(OPEN_BRACKET)}, {content}, {tr(CLOSE_BRACKET)}"


def argument_words(argument: str) -> str:
    """What follows a function's name. A bar in the argument marks a condition."""
    return tr("of {argument},", argument=argument.replace("|", f" {tr('given')} "))


def matrix_words(rows: Sequence[Sequence[str]]) -> str:
    if all(len(row) == 1 for row in rows):
        return tr("the vector {entries};", entries=", ".join(row[0] for row in rows))
    if len(rows) == 1:
        return tr("the row vector {entries};", entries=", ".join(rows[0]))
    listed = (tr("row {number}: {entries};", number=k, entries=", ".join(row)) for k, row in enumerate(rows, 1))
    return tr("the matrix with {rows}", rows=" ".join(listed))


def spoken(text: str) -> str:
    """The text with its signs, scripts and Greek letters as words. Words stay as they are."""

    def plain(found: re.Match[str]) -> str:
        return unicodedata.normalize("NFKC", found[0])

    text = " ".join(text.split()).replace(" · ", ", ").replace(" | ", f" {tr('against')} ")
    text = _SUM_IN_BRACKETS.sub(lambda found: f" {bracket_words(found[1])} ", text)
    text = _FUNCTION.sub(lambda found: f" {found[1]} {argument_words(found[2])} ", text)
    text = _SUBSCRIPT.sub(lambda found: f" {subscript_words(plain(found))} ", text)
    text = _SUPERSCRIPT.sub(lambda found: f" {power_words(plain(found))} ", text)
    text = _SIGN.sub(lambda found: f" {tr(_SIGNS.get(found[0], found[0]))} ", text)
    text = re.sub(r"(?<=\d)(?=[xz]\b)", " ", text)
    text = re.sub(r" (?=[,;:.)](?!\d))|(?<=\() ", "", " ".join(text.split()))
    return re.sub(r"[,;]+(?=[,;:.])", "", text).strip(",; ")


def sentences(parts: Iterable[str]) -> str:
    """The parts as one text, with a pause after each."""
    trimmed = filter(None, (part.strip().rstrip(",;") for part in parts))
    return " ".join(part if part.endswith((".", ":", "?", "!")) else f"{part}." for part in trimmed)


def blocks_in_words(blocks: Iterable[Block]) -> str:
    return sentences(sentence for block in blocks for sentence in _block_sentences(block))


def _block_sentences(block: Block) -> list[str]:
    match block:
        case Heading(text, trailing):
            return [f"{text}: {trailing}" if trailing else text]
        case Paragraph(text):
            return [text]
        case Bar(label, _, _, value, winner):
            return [f"{label}: {value}, {tr('the largest')}" if winner else f"{label}: {value}"]
        case Meters(meters):
            return [f"{meter.label}: {meter.value}" for meter in meters]
        case Matrices(items):
            return [_matrix_sentence(matrix) for matrix in items]
        case Table(header, rows):
            return [_row_sentence(header, row) for row in rows]


def _matrix_sentence(matrix: Matrix) -> str:
    name = f"{matrix.symbol} ({matrix.remark})" if matrix.remark else matrix.symbol
    is_number = len(matrix.rows) == len(matrix.rows[0]) == 1
    return f"{name} = {matrix.rows[0][0] if is_number else matrix_words(matrix.rows)}"


def _row_sentence(header: Sequence[str], row: Sequence[str]) -> str:
    """Each cell follows its column's title, since a listener cannot look up."""
    titles = header or [""] * len(row)
    return "; ".join(f"{title}: {cell}" if title else cell for title, cell in zip(titles, row, strict=True) if cell)


def chart_in_words(chart: Chart) -> str:
    match chart:
        case Blocks(blocks):
            return blocks_in_words(blocks)
        case Gallery(tiles, note):
            return sentences([*(f"{', '.join(tile.names)}: {tile.wrong}, {tile.error}" for tile in tiles), note])
        case Graph(across, up, lines, spots):
            named = [f"{line.name} {line.value}" for line in lines] + [f"{spot.name} {spot.value}" for spot in spots]
            axes = tr("A graph of {up} against {across}", up=up.title, across=across.title)
            return sentences([axes, *named, chart.note])
