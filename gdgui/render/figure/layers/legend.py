"""The key: each class, and what contours, dashes and shades mean."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdengine.gaussian import mass_within
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP, class_title, indexed
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.layers.gaussians import ELLIPSOID_RADIUS, RADII
from gdgui.render.figure.plot import Plot
from gdgui.render.style import Style

_SHADES = {
    "posterior": mark("shade: the winner’s lead in P(ωᵢ|x)"),
    "density": mark("shade: p(x|ωᵢ) P(ωᵢ)"),
    "dichotomizer": mark("shade: {first} − {second}, by sign and size"),
    "error": mark("shade: where errors are made"),
}
_LONGEST_NAME = 15  # in text heights
_LINE, _MARKER, _GAP = 1.45, 1.15, 1.1
Item = tuple[Look | None, str]  # a class, or a remark


def _remarks(scene: Scene, ready: bool) -> list[str]:
    """Those that apply or, when not `ready`, all that the display may come to need."""
    analysis, layers, d, remarks = scene.analysis, scene.layers, scene.problem.dimension, []
    solid = "contours" in layers and not (ready and analysis.members[0].gaussian.rank < d)
    if solid and d == 2:
        shares = ", ".join(f"{100 * mass_within(radius, d):.0f}" for radius in RADII)
        remarks.append(tr("contours r = 1, 2, 3 hold {shares}", shares=f"{shares}{NBSP}%"))
    if solid and d == 3:
        share = f"{100 * mass_within(ELLIPSOID_RADIUS, d):.0f}{NBSP}%"
        remarks.append(tr("r = {radius} holds {share}", radius=ELLIPSOID_RADIUS, share=share))
    if "truth" in layers and analysis.true_gaussians:
        remarks.append(tr("dashed: the truth"))
    if "own" in layers and (not ready or scene.compare or analysis.covariance_model.shared):
        remarks.append(tr("dotted: each class alone"))
    if scene.shading and (d == 2 or (d == 1 and scene.shading == "error")):
        pair = scene.member_pair
        first, second = (indexed("g", analysis.active[position] if pair else position) for position in pair or (0, 1))
        remarks.append(tr(_SHADES[scene.shading], first=first, second=second))
    return remarks


class Key:
    """The legend's items, flowing over lines of at most `room`."""

    def __init__(self, scene: Scene, style: Style, room: float, ready: bool = True) -> None:
        size, self._style = style.text, style
        longest = min(_LONGEST_NAME * size, room - _MARKER * size)
        classes = scene.analysis.active if ready else range(len(scene.looks))
        items: list[Item] = [
            (scene.looks[k], drawing.elided(class_title(scene.problem, k), size, longest)) for k in classes
        ]
        items += [(None, text) for text in _remarks(scene, ready) if drawing.text_width(text, size) <= room]
        self._placed: list[tuple[float, float, Item]] = []
        x = line = self.width = 0.0
        for look, text in items:
            width = drawing.text_width(text, size) + _MARKER * size * bool(look)
            if x and x + width > room:
                x, line = 0.0, line + 1
            self._placed.append((x, (line + 0.5) * _LINE * size, (look, text)))
            self.width, x = max(self.width, x + width), x + width + _GAP * size
        self.height = (line + 1) * _LINE * size

    def paint_at(self, painter: QPainter, left: float, top: float) -> None:
        style, size = self._style, self._style.text
        for x, y, (look, text) in self._placed:
            if look:
                drawing.draw_markers(painter, [[left + x + 0.42 * size, top + y]], look, 4.6 * style.unit, style)
            ink = style.palette.ink if look else style.palette.muted
            drawing.draw_text(painter, left + x + _MARKER * size * bool(look), top + y, text, size, ink)


def _room(box: QRectF, style: Style) -> float:
    return box.width() - 5.5 * style.text


def band_height(box: QRectF, scene: Scene, style: Style) -> int:
    """The legend of a flat plot stands above it, where it hides nothing. Its room does not depend on the points."""
    if "legend" not in scene.layers or scene.problem.dimension == 3:
        return 0
    return round(Key(scene, style, _room(box, style), ready=False).height - 0.5 * style.text)


def paint_band(painter: QPainter, box: QRectF, scene: Scene, first: Plot) -> None:
    if "legend" in scene.layers and scene.analysis.members:
        key = Key(scene, first.style, _room(box, first.style))
        key.paint_at(painter, min(first.frame.left, box.right() - key.width - first.style.text / 2), box.top())
