"""A direction w through the classes' centre, the classes projected on it, and Fisher's criterion J(w)."""

import math
from typing import NamedTuple

import numpy as np

from gdengine.core.types import Floats
from gdengine.direction import Direction, ProjectedClass, directions_of
from gdgui.base.i18n import tr
from gdgui.base.notation import number
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.points import FEW, pixels_of
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Area, Circles, Polylines, Segments, path_of

_REACH = 0.42  # of the frame's shorter side, from the centre to a handle
_HIGHEST, _TICK, _HANDLE = 60, 7, 5.5  # in the style's units: a density, a projected point, a handle's radius
_SIGMAS = np.linspace(-3.5, 3.5, 71)
_NARROWEST = 0.5  # pixels of deviation; a narrower class has no curve


class _Line(NamedTuple):
    """The direction in the picture."""

    direction: Direction
    centre: Floats  # the pixel of the classes' centre
    value: float  # wᵀx at the centre
    step: Floats  # pixels for each unit of wᵀx

    @property
    def heading(self) -> Floats:
        return self.step / np.linalg.norm(self.step)

    @property
    def upward(self) -> Floats:
        """The unit normal on screen that points upwards."""
        across, down = self.heading
        return np.array([down, -across]) * (1 if across >= 0 else -1)

    def pixels(self, values: Floats) -> Floats:
        return self.centre + np.outer(values - self.value, self.step)


def _line_of(plot: Plot) -> _Line:
    directions, degrees = directions_of(plot.analysis), plot.scene.direction
    assert directions
    direction = directions.best if degrees is None else directions.at(math.radians(degrees))
    centre, step = directions.centre, plot.frame.step_along(direction.w)
    return _Line(direction, plot.to_pixels(centre), float(centre @ direction.w), step)


def handle_pixels(plot: Plot) -> Floats:
    """(2, 2): the line's handles, on the side of w and on the other side."""
    line = _line_of(plot)
    return line.centre + np.outer((1, -1), line.heading) * _REACH * min(plot.frame.width, plot.frame.height)


class Projection(LayerItem[Plot]):
    layer = "direction"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) and directions_of(scene.analysis) is not None

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.direction, "points" in plot.scene.layers

    def build(self, plot: Plot, sketch: Sketch) -> None:
        line, style = _line_of(plot), plot.style
        pixels_a_unit = float(np.linalg.norm(line.step))
        curved = [each for each in line.direction.classes if each.deviation * pixels_a_unit > _NARROWEST]
        narrowest = min((each.deviation for each in curved), default=0.0)
        for position, projected in enumerate(line.direction.classes):
            if projected in curved:
                _add_density(plot, sketch, line, projected, plot.line_colour(position), narrowest / projected.deviation)
            if "points" in plot.scene.layers:
                _add_points(plot, sketch, line, position)
        box = plot.frame.box
        far = line.heading * (math.dist(line.centre, box.center().toTuple()) + box.width() + box.height())
        pen, handles = drawing.pen(style.alert, style.width(1.8)), handle_pixels(plot)
        sketch.line(line.centre - far, line.centre + far, pen)
        handles = handles[plot.frame.shows(handles)]
        if not style.export:
            sketch.add(Circles(handles.tolist(), _HANDLE * style.unit, pen, drawing.colour(style.palette.paper)))
        score = number(line.direction.score, 3) if math.isfinite(line.direction.score) else "∞"
        text = tr("J(w) = {score}, the best", score=score) if plot.scene.direction is None else f"J(w) = {score}"
        for at in handles[:1]:
            sketch.ask(Label(at, text, style.alert, gap=10, bold=True, key="direction"))


def _add_density(plot: Plot, sketch: Sketch, line: _Line, projected: ProjectedClass, ink: str, height: float) -> None:
    """Add a class's density on the line. `height` is its peak as a share of the highest peak."""
    feet = line.pixels(projected.mean + projected.deviation * _SIGMAS)
    curve = feet + np.outer(np.exp(-(_SIGMAS**2) / 2), line.upward) * height * _HIGHEST * plot.style.unit
    sketch.add(Area(path_of([np.vstack([feet[0], curve, feet[-1]])]), drawing.colour(ink, 0.3)))
    sketch.add(Polylines([curve], drawing.pen(ink, plot.style.width(1.6))))
    sketch.avoid(curve)


def _add_points(plot: Plot, sketch: Sketch, line: _Line, position: int) -> None:
    """Add a tick under the line for each point and, if the points are few, a guide from each to its tick."""
    style, ink = plot.style, plot.line_colour(position)
    feet = line.pixels(line.direction.classes[position].values)
    if plot.point_count <= FEW:
        for start, foot in zip(pixels_of(plot, plot.analysis.active[position]), feet, strict=True):
            sketch.line(start, foot, drawing.guide_pen(ink, style))
    feet = feet[plot.frame.shows(feet)]
    pixel = np.round((feet - line.centre) @ line.heading * plot.style.sharpness)
    feet = feet[np.unique(pixel, return_index=True)[1]]
    ends = np.stack([feet, feet - _TICK * style.unit * line.upward], axis=1)
    sketch.add(Segments(ends, drawing.pen(ink, style.width(1.6) if plot.point_count <= FEW else style.hairline)))
