"""The layers of one feature: a curve for each class, regions as intervals, and thresholds."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPen

from gdengine.classifier import Classifier
from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats
from gdengine.geometry.lines import intervals
from gdengine.geometry.shading import Curves as Quantity
from gdengine.geometry.shading import curve_positions, curve_range, curve_values
from gdengine.rivals.mixture import MIXTURE
from gdgui.base.notation import axis_symbol, number_beside
from gdgui.base.symbols import QUANTITIES, class_label, moment_label, notation_of, phrase
from gdgui.model.layers import alters_own
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers import regions
from gdgui.render.figure.layers.gaussians import OwnItem, TruthItem, mean_pixels, strength_of
from gdgui.render.figure.layers.shading import Shading
from gdgui.render.figure.placement import BOUNDARY
from gdgui.render.figure.plot import Plot, lanes_height
from gdgui.render.figure.shapes import Area, Clipped, Polylines, Segments, path_of
from gdgui.render.figure.ticks import Tick, round_step, ticks_every, ticks_of
from gdgui.render.style import Style

_THRESHOLD_DEPTHS = (0.25, 0.4, 0.55, 0.7, 0.12)  # at which its value may be written, as shares of the height
_HEADROOM = 1.3  # leaves room for the regions' names above the highest curve
_TALLEST_SCALE = 26  # text sizes; a taller axis gets no more ticks

_intervals = lru_cache(maxsize=4)(intervals)


def title(scene: Scene, quantity: Quantity) -> str:
    if quantity == "joint" and len(scene.analysis.members) == 1:
        return "p(x)"
    return phrase(notation_of(scene.problem), QUANTITIES[quantity])


def heights(scene: Scene) -> tuple[float, float]:
    """The range of the curves, in round steps so that the axis stays still while they change."""
    if not scene.analysis.members:
        return 0.0, 0.4
    low, high = curve_range(scene.analysis.classifier, scene.curves)
    if "mixture" in scene.layers and MIXTURE.is_quick(scene.analysis) and (mixture := MIXTURE.fitted(scene.analysis)):
        high = max(high, float(curve_values(mixture.rule, scene.curves, mixture.means[:, 0]).max()))
    step = round_step((high - low) / 4)
    return low // step * step, -(-high // step) * step


def shown_heights(pixels: float, scene: Scene, style: Style) -> tuple[float, float]:
    """The vertical range of a frame `pixels` high: the curves' range, with room for the lanes and the names."""
    low, high = heights(scene)
    span, lanes = (high - low) * _HEADROOM, lanes_height(scene, style, pixels)
    return low - span * lanes / max(pixels - lanes, 1), low + span


def height_ticks(frame: Frame, scene: Scene, style: Style) -> tuple[Tick, ...]:
    """The ticks of the vertical axis, only at values that a curve can take."""
    (low, high), size = heights(scene), style.text
    ceiling = 1.001 if scene.curves == "posterior" else frame.view[3]
    ticks = ticks_of(*frame.view[2:], min(frame.height, _TALLEST_SCALE * size), size)
    ticks = tuple(tick for tick in ticks if low <= tick.value <= ceiling)
    step = round_step((high - low) / 2.5)
    if len(ticks) < 2 and step * frame.scale[1] > size:  # a single tick gives no scale
        return ticks_every(step, low, ceiling)
    return ticks


def _intervals_in_view(plot: Plot) -> list[tuple[float, float, int]]:
    return _intervals(plot.analysis.classifier, *plot.frame.view[:2])


def traces_of(plot: Plot, classifier: Classifier, low: float, high: float) -> Floats:
    """(c, n, 2): each class's curve between two positions, in pixels."""
    frame = plot.frame
    count = int((high - low) * frame.scale[0] * plot.style.sharpness / 5) + 2
    positions = curve_positions(classifier, low, high, count)
    return pixels_of_curves(frame, positions, curve_values(classifier, plot.scene.curves, positions))


def pixels_of_curves(frame: Frame, positions: Floats, values: Floats) -> Floats:
    """(n,) and (c, n) → (c, n, 2). Values far outside the frame are cut short."""
    pixels = frame.to_pixels(np.stack(np.broadcast_arrays(positions, values), axis=-1))
    pixels[..., 1] = np.clip(pixels[..., 1], frame.top - frame.height, frame.top + 2 * frame.height)
    return pixels


def _add_curves(
    plot: Plot, sketch: Sketch, classifier: Classifier, width: float, dashes: drawing.Dashes = ()
) -> Floats:
    """Add each class's curve and return the traces. Solid curves are those of the model in use."""
    frame, curves, traces = plot.frame, [], traces_of(plot, classifier, *plot.frame.view[:2])
    for position, trace in enumerate(traces):
        strength = 1.0 if dashes else strength_of(plot.analysis.members[position])
        # Qt takes twice as long over a long flat line as over its parts, but their seams show in dashes or pale ink.
        part = len(trace) if plot.style.export or dashes or strength < 1 else 24
        parts = (trace[start : start + part + 2] for start in range(0, len(trace) - 1, part))
        curves.append(
            Polylines(parts, drawing.pen(plot.line_colour(position), plot.style.width(width), dashes, strength))
        )
        sketch.avoid(trace)
    sketch.add(Clipped(curves, QRectF(frame.left, frame.top, frame.width, plot.baseline - frame.top + 2)))
    return traces


def shoulder_pixels(plot: Plot, position: int, gaussian: Gaussian) -> Floats:
    """(2, 2): where a class's curve stands at a Gaussian's μ − σ and μ + σ."""
    ends = gaussian.mean[0] + gaussian.deviations[0] * np.array([-1.0, 1.0])
    values = curve_values(plot.analysis.classifier, plot.scene.curves, ends)[position]
    return plot.frame.to_pixels(np.column_stack([ends, values]))


def vertical_lines(plot: Plot, positions: Iterable[float], pen: QPen) -> Segments:
    box = plot.frame.box
    return Segments(np.array([(x, box.top(), x, box.bottom()) for x in map(plot.frame.x_pixel, positions)]), pen)


def add_thresholds(plot: Plot, sketch: Sketch, positions: list[float], pen: QPen) -> None:
    """Add the boundaries of one feature, which labels keep off."""
    sketch.add(vertical_lines(plot, positions, pen))
    for x in map(plot.frame.x_pixel, positions):
        sketch.avoid(np.array([(x, plot.frame.box.top()), (x, plot.frame.box.bottom())]), cost=BOUNDARY)


class _LineItem(LayerItem):
    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.curves


class Curves(_LineItem):
    layer = "contours"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if not plot.analysis.members[0].gaussian.rank:
            return
        traces = _add_curves(plot, sketch, plot.analysis.classifier, 2.4)
        if plot.style.grey:  # without colour, each curve is named where it stands highest above the others
            for position, index in enumerate(plot.analysis.active):
                others = np.delete(traces[..., 1], position, axis=0).min(axis=0, initial=plot.baseline)
                inner = slice(len(others) // 20, -len(others) // 20)
                at = traces[position, inner][(others - traces[position, :, 1])[inner].argmax()]
                sketch.ask(Label(at, class_label(plot.scene.problem, index), plot.text_colour(position), gap=4))


class TrueCurves(TruthItem):
    def build(self, plot: Plot, sketch: Sketch) -> None:
        if truth := plot.analysis.truth:
            _add_curves(plot, sketch, truth, 1.4, drawing.DASHED)


class OwnCurves(OwnItem):
    def build(self, plot: Plot, sketch: Sketch) -> None:
        own = [member.own for member in plot.analysis.members]
        if alters_own(plot.analysis) and all(each.rank for each in own):
            _add_curves(plot, sketch, Classifier(own, plot.analysis.priors), 1.4, drawing.DOTTED)


class Intervals(_LineItem):
    layer = "regions"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        frame = plot.frame
        for start, end, position in _intervals_in_view(plot):
            path = QPainterPath()
            path.addRect(frame.x_pixel(start), frame.top, (end - start) * frame.scale[0], plot.baseline - frame.top)
            sketch.add(regions.region_fill(plot, path, position))


class IntervalNames(_LineItem):
    layer = "regions"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        frame, pieces = plot.frame, Counter[int]()
        for start, end, position in _intervals_in_view(plot):
            pieces[position] += 1
            room = (end - start) * frame.scale[0] / 2
            spot = frame.x_pixel(start) + room, frame.top + 1.6 * plot.style.text
            sketch.ask(regions.region_name(plot, position, [spot], room, pieces[position]))


class ErrorArea(_LineItem):
    """The part of the area under each curve that lies in another class's region."""

    remark = staticmethod(Shading.remark)

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return scene.shading == "error" and scene.curves != "log"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        for start, end, winner in _intervals_in_view(plot):
            for position, trace in enumerate(traces_of(plot, plot.analysis.classifier, start, end)):
                if position != winner:
                    feet = [[trace[-1, 0], plot.baseline], [trace[0, 0], plot.baseline]]
                    fill = drawing.colour(plot.colour(position), 0.6)
                    sketch.add(Area(path_of([np.concatenate([trace, feet])]), fill))


class Baseline(LayerItem):
    """The line between the curves and the lanes of points."""

    def inputs(self, plot: Plot) -> object:
        return None

    def build(self, plot: Plot, sketch: Sketch) -> None:
        ends = np.array([(plot.frame.box.left(), plot.baseline), (plot.frame.box.right(), plot.baseline)])
        sketch.add(Segments(ends, drawing.pen(plot.style.palette.muted, plot.style.unit)))
        sketch.avoid(ends)


class Thresholds(_LineItem):
    layer = "boundaries"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        frame, ink = plot.frame, plot.style.palette.ink
        spread = min(float(member.gaussian.deviations[0]) for member in plot.analysis.members)
        thresholds = [start for start, _, _ in _intervals_in_view(plot)[1:]]
        add_thresholds(plot, sketch, thresholds, drawing.pen(ink, plot.style.width(2.2)))
        rows = [frame.top + (plot.baseline - frame.top) * depth for depth in _THRESHOLD_DEPTHS]
        for number, threshold in enumerate(thresholds, 1):
            at, *others = np.array([(frame.x_pixel(threshold), row) for row in rows])
            text = f"{axis_symbol(plot.scene.problem, 0)} = {number_beside(threshold, spread)}"
            sketch.ask(Label(at, text, ink, gap=6, key=f"threshold {number}", others=others))


class Deviations(_LineItem):
    """The one principal axis: σ on both sides of μ."""

    layer = "axes"

    def build(self, plot: Plot, sketch: Sketch) -> None:
        for position, centre in enumerate(mean_pixels(plot)):
            left, right = shoulder_pixels(plot, position, plot.analysis.members[position].gaussian)
            ink, middle = plot.text_colour(position), (left + right) / 2
            sketch.line(left, right, drawing.pen(ink, plot.style.width(1.4)))
            sketch.line(centre, middle, drawing.guide_pen(ink, plot.style))
            index = plot.analysis.active[position]
            text = moment_label("σ", plot.scene.problem, index)
            sketch.ask(Label((middle + right) / 2, text, ink, 4, bold=True, key=f"sigma {index + 1}"))
