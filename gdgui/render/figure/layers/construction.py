"""The line between two means, its midpoint, x₀, w, the angle, and a parabola's vertex."""

import math

import numpy as np

from gdengine.core.types import Floats
from gdengine.worked import constructions
from gdgui.base.i18n import tr
from gdgui.base.notation import vector
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Area, Circles, Polylines, path_of

_ARROW, _ARC = 62, 22  # in the style's units
_RIGHT_ANGLE = 89.995  # degrees; a larger angle is shown as 90°
_SAME_PLACE = 3  # pixels


class Construction(LayerItem[P]):
    """The parts that any number of features has. With more than one feature, a subclass adds w and its angle."""

    layer = "construction"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.member_pair, plot.scene.viewpoint.equal_scales

    def build(self, plot: P, sketch: Sketch) -> None:
        if (pair := plot.scene.member_pair) is None:
            return
        style, ink, is_sheared = plot.style, plot.style.palette.ink, bool(plot.frame.sides)
        made = constructions.construct(plot.analysis, *pair, plot.frame.stretch if is_sheared else None)
        middle, midpoint = plot.to_pixels(made.midpoint), tr("midpoint")
        foot = None if made.x0 is None else plot.to_pixels(made.x0)
        if plot.dimension > 1:  # with one feature, these lines would lie on the axis
            first, second = plot.to_pixels(made.means)
            sketch.line(first, second, drawing.pen(ink, style.width(1.4), alpha=0.75))
            if foot is not None:
                sketch.line(middle, foot, drawing.guide_pen(ink, style))
        if foot is not None and plot.frame.shows(foot):
            self.build_normal(plot, sketch, made, foot)
            _mark(plot, sketch, foot, "x₀", "x0", filled=True)
        if made.vertex is not None and plot.dimension == 2:
            spread = plot.analysis.boundary(*pair).spread
            # The whitened plane's axes do not show the features, so coordinates there would mislead.
            vertex = tr("vertex {point}", point="" if is_sheared else vector(made.vertex, spread)).strip()
            _mark(plot, sketch, plot.to_pixels(made.vertex), vertex, "vertex", filled=True)
            midpoint += "" if is_sheared else f" {vector(made.midpoint, spread)}"
        if foot is None or np.linalg.norm(foot - middle) >= _SAME_PLACE:
            _mark(plot, sketch, middle, midpoint, "midpoint", filled=False)

    def build_normal(self, plot: P, sketch: Sketch, made: constructions.Construction, foot: Floats) -> None:
        """Add w at the pixel of x₀, and the angle between the boundary and the line of the means."""


class PlaneConstruction(Construction):
    def build_normal(self, plot: Plot, sketch: Sketch, made: constructions.Construction, foot: Floats) -> None:
        assert made.w is not None and made.angle is not None
        heading = _unit(plot.frame.step_along(_unit(made.w)))
        add_arrow(plot, sketch, foot, foot + heading * _ARROW * plot.style.unit)
        if plot.scene.viewpoint.equal_scales or plot.frame.sides:  # free scales distort angles
            first, second = plot.to_pixels(made.means)
            onward, side = _unit(second - first), np.array([-heading[1], heading[0]])
            _add_angle(plot, sketch, foot, onward, side if side @ onward >= -1e-9 else -side, made.angle)


def _mark(plot: Plot, sketch: Sketch, at: Floats, label: str, key: str, filled: bool) -> None:
    if plot.frame.shows(at):
        palette, radius = plot.style.palette, 4.2 * plot.style.unit
        fill = drawing.colour(palette.ink if filled else palette.paper)
        sketch.add(Circles([at.tolist()], radius, drawing.pen(palette.ink, plot.style.width(1.5)), fill))
        sketch.reserve(at, radius)
        sketch.ask(Label(at, label, palette.ink, gap=8, bold=filled, key=key))


def _unit(direction: Floats) -> Floats:
    return direction / (np.linalg.norm(direction) or 1)


def add_arrow(plot: Plot, sketch: Sketch, foot: Floats, tip: Floats) -> None:
    """Add the arrow of the vector w."""
    style, heading = plot.style, _unit(tip - foot)
    side, neck = 5 * style.unit * np.array([-heading[1], heading[0]]), tip - heading * 11 * style.unit
    sketch.line(foot, neck, drawing.pen(style.alert, style.width(2.4)))
    sketch.add(Area(path_of([np.array([tip, neck + side, neck - side])]), drawing.colour(style.alert)))
    sketch.avoid_markers((tip + neck)[None] / 2, 5 * style.unit)
    sketch.ask(Label(tip, "w", style.alert, gap=5, bold=True, key="w"))


def angle_text(degrees: float) -> str:
    return "90°" if degrees > _RIGHT_ANGLE else f"{min(degrees, 89.9):.1f}°"


def _add_angle(plot: Plot, sketch: Sketch, corner: Floats, one: Floats, other: Floats, degrees: float) -> None:
    """Mark the angle between two unit directions: with a square if it is a right angle, else with an arc."""
    style, radius = plot.style, _ARC * plot.style.unit
    if degrees > _RIGHT_ANGLE:
        mark = 0.65 * np.array([one, one + other, other])
    else:
        sweep = math.copysign(math.radians(degrees), one[0] * other[1] - one[1] * other[0])
        angles = math.atan2(one[1], one[0]) + np.linspace(0, sweep, 24)
        mark = np.column_stack([np.cos(angles), np.sin(angles)])
    sketch.add(Polylines([corner + radius * mark], drawing.pen(style.palette.ink, style.width(1.3))))
    sketch.avoid(corner + radius * mark)
    at = corner + _unit(one + other) * radius
    sketch.ask(Label(at, angle_text(degrees), style.palette.ink, gap=4, key="angle"))
