"""What a `Setting` would paint, without painting it."""

from gdgui.render import drawing
from gdgui.render.formula.shapes import Formula
from gdgui.render.typesetting import Setting


def calls_of(setting):
    for paint, arguments in setting.calls:
        if isinstance(inner := getattr(paint, "__self__", None), Setting):
            yield from calls_of(inner)
        else:
            yield paint, arguments


def lines_of(setting):
    return [arguments[2] for paint, arguments in calls_of(setting) if paint is drawing.draw_text]


def formulas_in(setting):
    return [paint.__self__ for paint, _ in calls_of(setting) if isinstance(getattr(paint, "__self__", None), Formula)]
