"""One feature: a curve for each class over the axis, regions as intervals, and thresholds."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gdengine.basics import Floats
from gdengine.classifier import Classifier
from gdengine.constructions import construct
from gdengine.fields import curve_positions, curve_range, curve_values
from gdengine.geometry.lines import intervals
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed, number_beside
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame, round_step
from gdgui.render.figure.layers import construction, regions
from gdgui.render.figure.plot import Plot, lanes_height
from gdgui.render.style import Style

_TITLES = {"joint": "p(x|ωᵢ) P(ωᵢ)", "posterior": "P(ωᵢ|x)", "log": "gᵢ(x)"}
_GREY_PATTERNS = ((), (7, 1.5), (1, 1), (5, 1.5, 1, 1.5), (5, 1.5, 1, 1.5, 1, 1.5))  # tell curves apart without colour
_HEADROOM = 1.3  # above the highest curve stand the regions' names


def title(scene: Scene) -> str:
    return "p(x)" if scene.curves == "joint" and len(scene.analysis.members) == 1 else _TITLES[scene.curves]


def heights(scene: Scene) -> tuple[float, float]:
    """The range of the curves, in round steps so that the axis rests while they change."""
    if not scene.analysis.members:
        return 0.0, 0.4
    low, high = curve_range(scene.analysis.classifier, scene.curves)
    step = round_step((high - low) / 4)
    return low // step * step, -(-high // step) * step


def frame_of(box: QRectF, scene: Scene, style: Style) -> Frame:
    low, high = heights(scene)
    span, lanes = (high - low) * _HEADROOM, lanes_height(scene, style)
    below = span * lanes / max(box.height() - lanes, 1)
    return Frame.holding(box, (*scene.viewpoint.view[:2], low - below, low + span), equal_scales=False)


@lru_cache(maxsize=4)
def _intervals(classifier: Classifier, low: float, high: float) -> list[tuple[float, float, int]]:
    return intervals(classifier, low, high)


def _stretches(plot: Plot) -> list[tuple[float, float, int]]:
    return _intervals(plot.analysis.classifier, *plot.frame.view[:2])


def _traces(plot: Plot, classifier: Classifier, low: float, high: float) -> Floats:
    """(c, n, 2): each class's curve between two positions, in pixels."""
    frame = plot.frame
    count = int((high - low) * frame.scale[0] * plot.sharpness / 5) + 2
    positions = curve_positions(classifier, low, high, count)
    values = curve_values(classifier, plot.scene.curves, positions)
    pixels = frame.to_pixels(np.stack(np.broadcast_arrays(positions, values), axis=-1))
    pixels[..., 1] = np.clip(pixels[..., 1], frame.top - frame.height, frame.top + 2 * frame.height)
    return pixels


def _paint_traces(
    painter: QPainter, plot: Plot, classifier: Classifier, width: float, dashes: list[drawing.Dashes]
) -> None:
    frame = plot.frame
    painter.save()
    painter.setClipRect(
        QRectF(frame.left, frame.top, frame.width, plot.baseline - frame.top + 2), Qt.ClipOperation.IntersectClip
    )
    for position, trace in enumerate(_traces(plot, classifier, *frame.view[:2])):
        painter.setPen(drawing.pen(plot.colour(position), plot.style.width(width), dashes[position]))
        # Qt takes twice as long over one long, level line as over its parts, which only a dash pattern would betray.
        part = len(trace) if plot.style.export or dashes[position] else 24
        for start in range(0, len(trace) - 1, part):
            painter.drawPolyline(drawing.polygon(trace[start : start + part + 2]))
    painter.restore()


def paint_curves(painter: QPainter, plot: Plot) -> None:
    patterns = _GREY_PATTERNS if plot.style.grey else ((),)
    dashes = [drawing.DASHED if m.mended else patterns[m.index % len(patterns)] for m in plot.analysis.members]
    if plot.analysis.members[0].gaussian.rank:
        _paint_traces(painter, plot, plot.analysis.classifier, 2.4, dashes)


def paint_truth(painter: QPainter, plot: Plot) -> None:
    if truth := plot.analysis.truth:
        _paint_traces(painter, plot, truth, 1.4, [drawing.DASHED] * len(truth))


def paint_own(painter: QPainter, plot: Plot) -> None:
    own = [member.own for member in plot.analysis.members]
    if plot.analysis.covariance_model.shared and all(each.rank for each in own):
        _paint_traces(painter, plot, Classifier(own, plot.analysis.priors), 1.4, [drawing.DOTTED] * len(own))


def paint_intervals(painter: QPainter, plot: Plot) -> None:
    frame = plot.frame
    for start, end, position in _stretches(plot):
        path = QPainterPath()
        path.addRect(frame.x_pixel(start), frame.top, (end - start) * frame.scale[0], plot.baseline - frame.top)
        regions.fill_region(painter, plot, path, position)


def paint_error_area(painter: QPainter, plot: Plot) -> None:
    """Under each curve, the part in another class's region. Also rules off the lanes of points."""
    frame = plot.frame
    if plot.scene.shading == "error" and plot.scene.curves != "log":
        painter.setPen(Qt.PenStyle.NoPen)
        for start, end, winner in _stretches(plot):
            for position, trace in enumerate(_traces(plot, plot.analysis.classifier, start, end)):
                if position != winner:
                    feet = [[trace[-1, 0], plot.baseline], [trace[0, 0], plot.baseline]]
                    painter.setBrush(drawing.colour(plot.colour(position), 0.6))
                    painter.drawPolygon(drawing.polygon(np.concatenate([trace, feet])))
    painter.setPen(drawing.pen(plot.style.palette.muted, plot.style.unit))
    painter.drawLine(QLineF(frame.left, plot.baseline, frame.left + frame.width, plot.baseline))


def paint_thresholds(painter: QPainter, plot: Plot) -> None:
    frame, style = plot.frame, plot.style
    spread = min(float(member.gaussian.deviations[0]) for member in plot.analysis.members)
    for threshold, _, _ in _stretches(plot)[1:]:
        x = frame.x_pixel(threshold)
        painter.setPen(drawing.pen(style.palette.ink, style.width(2.2)))
        painter.drawLine(QLineF(x, frame.top, x, frame.top + frame.height))
        at = np.array([x, frame.top + (plot.baseline - frame.top) * 0.25])
        plot.label(painter, at, f"x = {number_beside(threshold, spread)}", style.palette.ink, gap=6)


def paint_names(painter: QPainter, plot: Plot) -> None:
    frame, size = plot.frame, plot.style.text
    for start, end, position in _stretches(plot):
        room = (end - start) * frame.scale[0] / 2
        regions.write_name(painter, plot, position, frame.x_pixel(start) + room, frame.top + 1.6 * size, room)


def shoulder_pixels(plot: Plot, position: int) -> Floats:
    """(2, 2): where a class's curve stands at μ − σ and μ + σ."""
    gaussian = plot.analysis.members[position].gaussian
    ends = gaussian.mean[0] + gaussian.deviations[0] * np.array([-1.0, 1.0])
    values = curve_values(plot.analysis.classifier, plot.scene.curves, ends)[position]
    return plot.frame.to_pixels(np.column_stack([ends, values]))


def paint_deviations(painter: QPainter, plot: Plot) -> None:
    """The one principal axis: σ on both sides of μ."""
    for position, centre in enumerate(plot.to_pixels(plot.analysis.classifier.means)):
        left, right = shoulder_pixels(plot, position)
        ink, middle = plot.style.text_colour(plot.look(position)), (left + right) / 2
        plot.line(painter, left, right, drawing.pen(ink, plot.style.width(1.4)))
        plot.line(painter, centre, middle, drawing.pen(ink, plot.style.width(1.2), drawing.DOTTED))
        plot.label(painter, (middle + right) / 2, indexed("σ", plot.analysis.active[position]), ink, gap=4, bold=True)


def paint_midpoint(painter: QPainter, plot: Plot) -> None:
    if pair := plot.scene.member_pair:
        made = construct(plot.analysis, *pair)
        middle = plot.to_pixels(made.midpoint)
        if made.x0 is not None:
            construction.mark_point(painter, plot, foot := plot.to_pixels(made.x0), "x₀", filled=True)
            if abs(foot[0] - middle[0]) < 3:
                return
        construction.mark_point(painter, plot, middle, tr("midpoint"), filled=False)
