"""The construction between two means, and the regions' names."""

import numpy as np
from PySide6.QtGui import QPainter

from gdengine.basics import Floats
from gdengine.constructions import Construction, construct
from gdengine.space.sight import angle_mark, name_spots
from gdgui.base.i18n import tr
from gdgui.render import drawing
from gdgui.render.figure.layers.construction import angle_text, mark_point, paint_arrow
from gdgui.render.figure.layers.regions import write_name
from gdgui.render.space.plot import SpacePlot

_ARROW, _ARC = 0.36, 0.16  # in local units


def paint_construction(painter: QPainter, plot: SpacePlot) -> None:
    if (pair := plot.scene.member_pair) is None:
        return
    made, style, ink = construct(plot.analysis, *pair), plot.style, plot.style.palette.ink
    (first, second), middle = plot.to_pixels(made.means), plot.to_pixels(made.midpoint)
    plot.line(painter, first, second, drawing.pen(ink, style.width(1.4), alpha=0.75))
    foot = None if made.x0 is None else plot.to_pixels(made.x0)
    for at in (middle,) if foot is None else (middle, foot):
        plot.reserve(at, 5 * style.unit)
    if foot is not None:
        plot.line(painter, middle, foot, drawing.pen(ink, style.width(1.4), drawing.DOTTED, 0.75))
        if plot.frame.shows(foot):
            _paint_normal(painter, plot, made, foot)
        mark_point(painter, plot, foot, "x₀", filled=True)
    if foot is None or np.linalg.norm(foot - middle) >= 3:
        mark_point(painter, plot, middle, tr("midpoint"), filled=False)


def _paint_normal(painter: QPainter, plot: SpacePlot, made: Construction, foot: Floats) -> None:
    assert made.w is not None and made.angle is not None
    style, camera = plot.style, plot.camera
    heading = made.w / camera.box.scale
    heading /= np.linalg.norm(heading)
    tip = foot + _ARROW * heading @ camera.projection
    plot.reserve(tip, 4 * style.unit)
    if camera.box.equal_scales:  # free scales distort angles
        arm, mark = angle_mark(heading, made.means[1] - made.means[0], camera.eye)
        corner = _ARC * mark @ camera.projection
        plot.line(
            painter, foot, foot + 2 * _ARC * arm @ camera.projection, drawing.pen(style.palette.ink, style.width(1.3))
        )
        painter.drawPolyline(drawing.polygon(foot + corner))
        plot.taken.append(drawing.polygon(np.vstack([foot, foot + corner])).boundingRect())
        plot.label(painter, foot + corner[len(corner) // 2], angle_text(made.angle), style.palette.ink, gap=6)
    paint_arrow(painter, plot, foot, tip)


def paint_names(painter: QPainter, plot: SpacePlot) -> None:
    camera, room = plot.camera, 1.5 * plot.style.text
    for position, spots in name_spots(plot.analysis.classifier, camera.box, camera.eye).items():
        written = len(plot.taken)
        for x, y in camera.pixels(spots).tolist():
            write_name(painter, plot, position, x, y, room * (2 if position < 0 else 1))
            if len(plot.taken) > written:
                break
