"""Lays steps out in a column of any width, for the screen and the handout alike."""

import re
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from gdgui.base.notation import NBSP
from gdgui.explain.blocks import Paragraph
from gdgui.explain.derivation.steps import GAP, RELATIONS, Line, Piece, Step, apart
from gdgui.render import drawing, typesetting
from gdgui.render.formula.outlines import typeset
from gdgui.render.formula.shapes import Formula
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting

_LARGER = 1.18  # the formulas' font looks smaller than the text's
_LARGE_ENOUGH = 24  # formulas are not enlarged beyond this size, since a slide is short of room
_HEADING = 2.65  # the height of a heading of one line, in text sizes
_INDENT = 0.9  # of a continued line, in ems
_JOINTS = {"": 0.0, "+": 1.2, "-": 1.2, GAP: 1.8, **dict.fromkeys(RELATIONS, 1.36)}  # ems, with the space around
_LAST_SYMBOL = re.compile(r" (?=\S{1,3}$)")  # a sentence's last symbol should not stand alone on a line

Row = list[tuple[float, Piece]]  # where each piece starts


def _em(style: Style) -> float:
    return min(_LARGER * style.text, max(style.text, _LARGE_ENOUGH))


def _formula(latex: str, style: Style) -> Formula:
    return typeset(latex, _em(style))


def prepare(step: Step, style: Style) -> Iterator[Formula]:
    """Typeset a step's pieces one at a time. After that `set_step` is quick."""
    for part in step.parts:
        for piece in part.pieces if isinstance(part, Line) else ():
            yield _formula(piece.latex, style)


@lru_cache(maxsize=64)
def set_step(step: Step, number: int, width: float, style: Style) -> tuple[Setting, ...]:
    """The step's heading, then each of its parts. A page may end between any two."""
    settings = [_heading(step.title, number, width, style)]
    for part in step.parts:
        if isinstance(part, str):
            sentence = _LAST_SYMBOL.sub(NBSP, part)
            settings.append(typesetting.typeset(Paragraph(sentence, "muted"), width, style))
        else:
            fits = sum(_width(piece, style) for piece in part.pieces) <= width
            settings += [set_line(each, width, style) for each in ([part] if fits else apart(part))]
    return tuple(settings)


def _heading(title: str, number: int, width: float, style: Style) -> Setting:
    size, palette = style.text, style.palette
    setting, y, left = Setting(style, _HEADING * size), 1.5 * size, 2.05 * size
    setting.plate(QRectF(0, y - 0.72 * size, 1.6 * size, 1.44 * size), palette.accent, 0.13)
    setting.text(0.8 * size, y, str(number), palette.accent, 0.5, bold=True)
    for row, line in enumerate(drawing.wrapped(title, size, width - left, bold=True)):
        extra = row * drawing.LEADING * size
        setting.text(left, y + extra, line, palette.ink, bold=True)
        setting.height = _HEADING * size + extra
    return setting


def _joint_width(piece: Piece, style: Style) -> float:
    return _em(style) * _JOINTS[piece.joint]


def _width(piece: Piece, style: Style) -> float:
    return _joint_width(piece, style) + _formula(piece.latex, style).width


def _rows(line: Line, width: float, style: Style) -> list[Row]:
    """Break before a relation if that keeps a side whole, and otherwise before a sign."""
    sides: list[list[Piece]] = []
    for piece in line.pieces:
        if piece.joint not in ("+", "-"):
            sides.append([])
        sides[-1].append(piece)
    em = _em(style)
    name = sum(_width(piece, style) for piece in sides[0])
    widest = max(_width(piece, style) for piece in line.pieces)
    indent = name if name <= 3 * em and name + em + widest <= width else 0
    rows: list[Row] = [[]]
    x = 0.0
    for number, side in enumerate(sides):
        continued = len(rows) > 1 and rows[-1][0][1].joint not in RELATIONS
        whole = sum(_width(piece, style) for piece in side)
        if number > 1 and (x + whole > width or (continued and whole > 4 * em)):
            rows.append([])
            x = indent
        for piece in side:
            if rows[-1] and x + _width(piece, style) > width:
                rows.append([])
                x = indent + _INDENT * em * (piece.joint not in RELATIONS)
            if not rows[-1]:
                x = max(min(x, width - _width(piece, style)), 0)
            rows[-1].append((x, piece))
            x += _width(piece, style)
    return rows


def set_line(line: Line, width: float, style: Style) -> Setting:
    size, setting = style.text, Setting(style)
    pad = 0.55 * size * line.boxed
    top, right = pad + 0.2 * size, 0.0
    for row in _rows(line, width - 2 * pad, style):
        formulas = [_formula(piece.latex, style) for _, piece in row]
        ascent = max(0.75 * size, *(each.ascent for each in formulas))
        descent = max(0.2 * size, *(each.descent for each in formulas))
        length = row[-1][0] + _width(row[-1][1], style)
        scale = min((width - 2 * pad) / length, 1)  # below 1 only for a single piece that is wider than the column
        setting.add(_paint_row, row, pad, top + scale * ascent, scale, style)
        top, right = top + scale * (ascent + descent) + 0.55 * size, max(right, scale * length)
    setting.height = top + pad + 0.1 * size
    if line.boxed:
        rows, setting.calls = setting.calls, []
        setting.plate(QRectF(0, 0.2 * size, right + 2 * pad, top + pad - 0.75 * size), style.palette.accent, 0.1)
        setting.calls += rows
    return setting


def _paint_row(painter: QPainter, row: Row, left: float, baseline: float, scale: float, style: Style) -> None:
    palette = style.palette
    painter.save()
    painter.translate(left, baseline)
    painter.scale(scale, scale)
    for x, piece in row:
        joint, body, room = _formula(piece.joint, style), _formula(piece.latex, style), _joint_width(piece, style)
        joint.paint(painter, x + (room - joint.width) / 2, -joint.ascent, palette.ink)
        body.paint(painter, x + room, -body.ascent, palette.muted if piece.struck else palette.ink)
        if piece.struck:
            painter.setPen(drawing.pen(palette.danger, 1.2 * style.unit))
            rise = 0.36 * body.height
            middle = body.height / 2 - body.ascent
            painter.drawLine(QLineF(x + room, middle + rise, x + room + body.width, middle - rise))
    painter.restore()
