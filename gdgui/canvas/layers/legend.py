"""The key: each class, and what contours, dashes and shades mean."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdengine.gaussian import mass_within
from gdgui import drawing
from gdgui.canvas.layers.gaussians import ELLIPSOID_RADIUS, RADII
from gdgui.canvas.plot import Plot
from gdgui.i18n import mark, tr
from gdgui.notation import NBSP, class_title, indexed
from gdgui.scene import Scene
from gdgui.style import Style

_SHADES = {
    "posterior": mark("shade: the winner’s lead in P(ωᵢ|x)"),
    "density": mark("shade: p(x|ωᵢ) P(ωᵢ)"),
    "dichotomizer": mark("shade: {first} − {second}, by sign and size"),
    "error": mark("shade: where errors are made"),
}
_LONGEST_NAME = 15  # in text heights
_LINE = 1.4


def _remarks(scene: Scene) -> list[str]:
    analysis, layers, d, remarks = scene.analysis, scene.layers, scene.problem.dimension, []
    if "contours" in layers and d == 2 and not scene.compare and (rank := analysis.members[0].gaussian.rank):
        shares = ", ".join(f"{100 * mass_within(radius, rank):.0f}" for radius in RADII)
        remarks.append(tr("r = 1, 2, 3 hold {shares}", shares=f"{shares}{NBSP}%"))
    if "contours" in layers and d == 3 and (rank := analysis.members[0].gaussian.rank):
        share = f"{100 * mass_within(ELLIPSOID_RADIUS, rank):.0f}{NBSP}%"
        remarks.append(tr("r = {radius} holds {share}", radius=ELLIPSOID_RADIUS, share=share))
    if "truth" in layers and analysis.givens and not analysis.is_given:
        remarks.append(tr("dashed: the truth"))
    if "own" in layers and analysis.case < 3:
        remarks.append(tr("dotted: each class alone"))
    pair = scene.member_pair
    if scene.shading and pair and (d == 2 or (d == 1 and scene.shading == "error")):
        first, second = (indexed("g", analysis.active[position]) for position in pair)
        remarks.append(tr(_SHADES[scene.shading], first=first, second=second))
    return remarks


class Key:
    """The legend's content, laid out to fit an area."""

    def __init__(self, scene: Scene, style: Style, area: QRectF) -> None:
        size, self._style = style.text, style
        room, active = area.width() - 2.4 * size, scene.analysis.active
        longest = min(_LONGEST_NAME * size, room - 2 * size)
        self._entries = [(scene.looks[k], drawing.elided(class_title(scene.problem, k), size, longest)) for k in active]
        self._remarks = [text for text in _remarks(scene) if drawing.text_width(text, size) <= room]
        self._column = max(drawing.text_width(text, size) for _, text in self._entries) + 2.1 * size
        remark_width = max((drawing.text_width(text, size) for text in self._remarks), default=0)
        across = max(remark_width / self._column, math.ceil(len(active) / 6), 5 if self._column < 4 * size else 1)
        self._columns = max(min(int(across), int(room / self._column), len(active)), 1)
        lines = math.ceil(len(active) / self._columns) + len(self._remarks)
        self.width = max(self._columns * self._column - 0.8 * size, remark_width) + 1.2 * size
        self.height = (lines * _LINE + 0.6) * size

    def paint_at(self, painter: QPainter, left: float, top: float) -> None:
        style, size = self._style, self._style.text
        painter.setPen(drawing.pen(style.palette.rule, style.unit))
        painter.setBrush(drawing.colour(style.palette.paper, 0.88))
        painter.drawRoundedRect(QRectF(left, top, self.width, self.height), size / 3, size / 3)
        left, y = left + 0.6 * size, top + (0.3 - _LINE / 2) * size
        for k, (look, text) in enumerate(self._entries):
            x = left + k % self._columns * self._column
            y += _LINE * size * (k % self._columns == 0)
            drawing.draw_markers(painter, [[x + 0.42 * size, y]], look, 4.6 * style.unit, style)
            drawing.draw_text(painter, x + 1.25 * size, y, text, size, style.palette.ink)
        for text in self._remarks:
            y += _LINE * size
            drawing.draw_text(painter, left, y, text, size, style.palette.muted)


class Legend:
    """The key in the first corner that hides no class. It claims the place before other labels choose theirs."""

    def __init__(self, plot: Plot) -> None:
        box, gap = plot.frame.box, 0.6 * plot.style.text
        self._key = key = Key(plot.scene, plot.style, box)
        lefts, tops = (
            (box.left() + gap, box.right() - gap - key.width),
            (box.top() + gap, box.bottom() - gap - key.height),
        )
        corners = [(left, top) for top in tops[: plot.dimension] for left in lefts]
        means = plot.to_pixels(plot.analysis.classifier.means)
        reaches = 2.5 * np.array([member.gaussian.deviations for member in plot.analysis.members]) * plot.frame.scale
        if plot.dimension == 1:
            reaches[:, 1] = plot.frame.height
        starts = np.array(corners)[:, None]
        overlaps = np.minimum(starts + np.array([key.width, key.height]), means + reaches) - np.maximum(
            starts, means - reaches
        )
        self._corner = corners[int(np.maximum(overlaps, 0).prod(axis=2).sum(axis=1).argmin())]
        plot.taken.append(QRectF(*self._corner, key.width, key.height))

    def paint(self, painter: QPainter) -> None:
        self._key.paint_at(painter, *self._corner)
