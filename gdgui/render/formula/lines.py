"""Displayed formulas within a width: they shrink a little, or else break where a reader would expect it."""

import math
from collections.abc import Sequence
from functools import cache

from gdgui.render.formula.outlines import Term, joined, typeset_terms
from gdgui.render.formula.shapes import Formula
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting

LARGER = 1.2  # than the text around it, as the formulas' font has smaller letters

_SMALLEST = 0.75  # of its size, for a formula that could break instead
# In the units of a term's cost: a line, the square of its empty share, and the share by which it must shrink.
_LINE_COST, _SLACK_COST, _SHRINK_COST = 8, 3, 65
# In the formulas' sizes.
_INDENT, _ROW_GAP = 1.0, 0.35  # of a continued line
_SHORTEST_LINE = 2.2  # a name such as x₀ keeps its first term
_BETWEEN, _PADDING, _PADDING_IN_COLUMN = 1.35, 0.17, 0.4  # beside the parts of a line, and above and below them


def set_formulas(sources: Sequence[str], size: float, width: float, style: Style, column: bool = False) -> Setting:
    r"""Formulas centred, with parts (see \qquad) sharing lines, or in a `column` one below another from the left.

    Raises UserError for LaTeX that cannot be set.
    """
    setting, gap = Setting(style, spare=width), _BETWEEN * size
    padding = (_PADDING_IN_COLUMN if column else _PADDING) * size
    lines: list[list[Formula]] = []
    for latex in sources:
        parts = [broken(terms, size, width) for terms in typeset_terms(latex, size)]
        if parts and not (lines and _fit([*lines[-1], *parts], gap, width)):  # a formula is not split to fill a line
            lines.append([])
        for part in parts:
            if lines[-1] and (column or not _fit([*lines[-1], part], gap, width)):
                lines.append([])
            lines[-1].append(part)
    for line in lines:
        spare = width - sum(part.width for part in line)
        apart = min(spare / len(line), 2 * gap)
        x = 0.0 if column else (spare - apart * (len(line) - 1)) / 2
        baseline = setting.height + padding + max(part.ascent for part in line)
        for part in line:
            setting.add(part.paint, x, baseline - part.ascent, style.palette.ink, not style.grey)
            x += part.width + apart
        setting.height = baseline + max(part.descent for part in line) + padding
        setting.spare = min(setting.spare, spare - apart * (len(line) - 1))
    return setting


def _fit(parts: Sequence[Formula], gap: float, width: float) -> bool:
    return sum(part.width for part in parts) + gap * (len(parts) - 1) <= width


def broken(terms: Sequence[Term], size: float, width: float) -> Formula:
    """The terms in lines no wider than `width`. The result's baseline is that of its first line."""
    indent = _INDENT * size
    if len(terms) > 1 and terms[0].formula.width < _SHORTEST_LINE * size:
        name, first, *others = terms
        together = joined([(0, 0, name.formula), (name.formula.width + first.space, 0, first.formula)])
        terms = [Term(together, 0, 0), *others]
    placed: list[tuple[float, float, Formula]] = []
    baseline = 0.0
    for number, row in enumerate(_rows(terms, max(width, size), indent)):
        x = indent * bool(number) - row[0].space
        baseline += max(term.formula.ascent for term in row) * bool(number)
        for term in row:
            placed.append((x + term.space, baseline, term.formula))
            x += term.space + term.formula.width
        baseline += max(term.formula.descent for term in row) + _ROW_GAP * size
    whole = joined(placed)
    return whole.scaled(width / whole.width) if whole.width > width > 0 else whole


def _rows(terms: Sequence[Term], width: float, indent: float) -> list[Sequence[Term]]:
    """The fewest and most even rows, with the most natural breaks."""

    @cache
    def best_from(start: int) -> tuple[float, list[Sequence[Term]]]:
        best: tuple[float, list[Sequence[Term]]] = (0.0 if start == len(terms) else math.inf), []
        length = indent * bool(start)
        for end, term in enumerate(terms[start:], start + 1):
            length += term.formula.width + term.space * (end > start + 1)
            if length > width / _SMALLEST and end > start + 1:
                break
            cost, rest = best_from(end)
            cost += _LINE_COST + terms[start].cost
            cost += _SHRINK_COST * (1 - width / length) if length > width else _SLACK_COST * (1 - length / width) ** 2
            if cost < best[0]:
                best = cost, [terms[start:end], *rest]
        return best

    for start in range(len(terms), 0, -1):  # from the end, which keeps the recursion shallow
        best_from(start)
    return best_from(0)[1]
