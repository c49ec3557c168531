"""The scene and the heading of each case, when the cases are compared side by side."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF

from gdengine.core.types import CASES
from gdgui.base.i18n import tr
from gdgui.base.symbols import notation_of
from gdgui.explain import wording
from gdgui.model import edits
from gdgui.model.comparing import has_equal_scales
from gdgui.model.scene import Scene
from gdgui.render.figure.shapes import Shape, lettered, text_in
from gdgui.render.style import Style

_LINE, _ABOVE, _ALONE = 1.35, 0.5, 1.9  # in text sizes: each of several lines, the room over them, and a single line


class Heading(NamedTuple):
    case: str
    boundary: str
    error: str


def compared(scene: Scene) -> list[Scene]:
    """The scene under each covariance case."""
    scene = replace(scene, viewpoint=replace(scene.viewpoint, equal_scales=has_equal_scales(scene)))
    return [edits.with_problem(scene, case=case) for case in CASES]


def heading_of(scene: Scene, error: str) -> Heading:
    analysis = scene.analysis
    symbol = wording.case_symbol(analysis.case, notation_of(scene.problem))
    case = f"{tr('Case {case}', case=analysis.case)} · {symbol}"
    if analysis.case == 1 and scene.problem.dimension > 1 and not scene.viewpoint.equal_scales:
        case += f" · {tr('unequal scales')}"  # its circles then look like ellipses
    if "boundaries" not in scene.layers and any("boundaries" in step.reveal for step in scene.steps):
        return Heading(case, "", "")  # The words would give away what a step is to reveal.
    return Heading(case, wording.boundary_summary(analysis) if analysis.members else "", error)


def heading_height(style: Style, one_line: bool) -> int:
    return round(style.text * (_ALONE if one_line else _ABOVE + _LINE * len(Heading._fields)))


def heading_shapes(heading: Heading, over: QRectF, style: Style, one_line: bool) -> list[Shape]:
    """The heading's texts, which stand on the top edge of `over` and are no wider than it."""
    lines = [" · ".join(filter(None, heading))] if one_line else list(heading)
    height, shapes = _LINE * style.text, list[Shape]()
    for row, line in enumerate(lines):
        box = QRectF(over.left(), over.top() - (len(lines) - row) * height, over.width(), height)
        shapes += text_in(box, line, style.text, style.palette.ink, bold=row == 0)
    return lettered(shapes, style)
