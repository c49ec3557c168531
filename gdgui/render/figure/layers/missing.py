"""A probe that lacks a feature: the line of all the points that it may be, or in space perhaps a plane."""

import numpy as np

from gdengine.core.types import Floats
from gdengine.worked.probe import Reading
from gdgui.base.i18n import tr
from gdgui.explain.missing import known_text
from gdgui.explain.probe import decision_label, reading_of
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.probe import is_shown, is_undecided
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Area, Circles, Polylines, path_of

_CORNERS = {1: [[0], [1]], 2: [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]}  # by the number of missing features
_ALONG = (0.95, 0.05, 0.85, 0.15)  # the shares of the visible line at which its label may stand
_SAMPLES = 100  # of a line, among which those in the frame are found


def outline(plot: Plot) -> Floats:
    """(n, d): the line's two ends, or the plane's closed rim, at the picture's limits. Empty if it lies outside."""
    probe = np.array(plot.scene.probe, dtype=float)
    is_missing = np.isnan(probe)
    low, high = plot.limits
    if plot.dimension == 2 and ((probe < low) | (probe > high)).any():  # In space, marks may stand outside the box.
        return np.empty((0, 2))
    is_high = _CORNERS[int(is_missing.sum())]
    points = np.tile(probe, (len(is_high), 1))
    points[:, is_missing] = np.where(is_high, high[is_missing], low[is_missing])
    return points


def decided(plot: Plot) -> Reading | None:
    """The reading, if the picture tells the decision."""
    return None if is_undecided(plot.scene) or len(plot.analysis.members) < 2 else reading_of(plot.scene)


def _colour(plot: Plot, reading: Reading | None) -> str:
    return plot.line_colour(reading.decision) if reading and not reading.tied else plot.style.palette.muted


def draw_line(plot: Plot, sketch: Sketch, paths: list[Floats]) -> None:
    """The line has the decision's colour, on a band of paper that sets it off from every region and boundary."""
    style = plot.style
    sketch.add(Polylines(paths, drawing.pen(style.palette.paper, style.width(7))))
    sketch.add(Polylines(paths, drawing.pen(_colour(plot, decided(plot)), style.width(3.5))))
    sketch.avoid(*paths)


def name_line(plot: Plot, sketch: Sketch, pixels: Floats) -> None:
    """Ask for the line's label beside one of these pixels, which run along it."""
    if len(pixels):
        reading, text = decided(plot), known_text(plot.scene)
        text = f"{text} → {decision_label(plot.scene, reading)}" if reading else text
        first, *others = (pixels[int(share * len(pixels))] for share in _ALONG)
        sketch.ask(Label(first, text, plot.style.palette.ink, bold=True, key="probe", others=others))


def mark_filled(plot: Plot, sketch: Sketch, reading: Reading, at: Floats) -> None:
    """A ring where the mean would put the probe, with the decision there."""
    style = plot.style
    pen = drawing.pen(_colour(plot, reading.filled), style.width(2.5))
    sketch.add(Circles([at.tolist()], 6 * style.unit, pen, drawing.colour(style.palette.paper)))
    sketch.reserve(at, 7 * style.unit)
    text = tr("mean filled in → {decision}", decision=decision_label(plot.scene, reading.filled))
    sketch.ask(Label(at, text, style.palette.ink, gap=12, key="filled"))


class Line(LayerItem):
    layer, needs_classes = "probe", False

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return is_shown(scene) and scene.full_probe is None

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.probe, is_undecided(plot.scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        pixels = plot.to_pixels(outline(plot))
        if len(pixels) > 2:
            sketch.add(Area(path_of([pixels]), drawing.colour(_colour(plot, decided(plot)), 0.14)))
            draw_line(plot, sketch, [pixels])
        elif len(pixels) and (ends := plot.frame.clipped(*pixels)) is not None:
            draw_line(plot, sketch, [ends])


class LineLabels(Line):
    """What is known and decided, and what filling in the mean would decide."""

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if not len(points := outline(plot)):
            return
        if (reading := decided(plot)) and plot.frame.shows(at := plot.to_pixels(reading.filled.point)):
            mark_filled(plot, sketch, reading, at)
        start, end = plot.to_pixels(points[-2:])
        pixels = np.linspace(start, end, _SAMPLES)
        name_line(plot, sketch, pixels[plot.frame.shows(pixels)])
