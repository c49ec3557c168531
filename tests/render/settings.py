"""What a `Setting` would paint, without painting it."""

from gdgui.render import drawing
from gdgui.render.formula.outlines import Formula
from gdgui.render.typesetting import Setting


def strokes_of(setting):
    for paint, arguments in setting.strokes:
        if isinstance(inner := getattr(paint, "__self__", None), Setting):
            yield from strokes_of(inner)
        else:
            yield paint, arguments


def lines_of(setting):
    return [arguments[2] for paint, arguments in strokes_of(setting) if paint is drawing.draw_text]


def formulas_in(setting):
    return [paint.__self__ for paint, _ in strokes_of(setting) if isinstance(getattr(paint, "__self__", None), Formula)]
