"""The floor of a landscape, on which the plane's own layers draw."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtGui import QPainter, QTransform

from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label, Request
from gdgui.render.figure.landscape.plot import Floor, LandscapePlot
from gdgui.render.figure.layers import gaussians, probe, regions
from gdgui.render.figure.placement import POINT
from gdgui.render.figure.shapes import Clipped, Outline, Segments, Shape
from gdgui.render.figure.space import walls
from gdgui.render.figure.space.plot import SpacePlot

_ROOM = 0.6  # the share of a region's free radius that its name may use, since the floor is foreshortened
_FORWARD = np.array([(0, 0), (0, 0.5), (0, 1)])  # the spots offered for a name, as shares of that room


@dataclass(frozen=True)
class _Transformed:
    shape: Shape
    transform: QTransform

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setTransform(self.transform, combine=True)
        self.shape.paint(painter)
        painter.restore()


def _in_sight(requests: list[Request], floor: Floor) -> list[Request]:
    """The requests, less the labels of what is off the floor or behind the hills."""
    subjects = [each.at for each in requests if isinstance(each, Label)]
    shows = iter(floor.is_in_sight(np.array(subjects)).tolist() if subjects else ())
    return [each for each in requests if not isinstance(each, Label) or next(shows)]


def upright(kind: type[LayerItem]) -> type[LayerItem]:
    """A layer of the plane whose marks face the viewer."""

    def build(self: LayerItem, plot: LandscapePlot, sketch: Sketch) -> None:
        kind.build(self, plot, sketch)
        sketch.requests = _in_sight(sketch.requests, plot.frame)

    return type(kind.__name__, (kind,), {"build": build})


def clipped(kind: type[LayerItem], only_lines: bool = False) -> type[LayerItem]:
    """A layer of the plane whose lines end at the floor's edge.

    Clipping is slow. A layer that draws `only_lines`, and has labels avoid each, is spared it while all are inside.
    """
    kind = upright(kind)

    def build(self: LayerItem, plot: LandscapePlot, sketch: Sketch) -> None:
        kind.build(self, plot, sketch)
        if only_lines and sketch.lines and plot.frame.shows(np.vstack([line.pixels for line in sketch.lines])).all():
            return
        if sketch.shapes:
            sketch.shapes = [Clipped(sketch.shapes, plot.frame.outline)]

    return type(kind.__name__, (kind,), {"build": build})


def laid_flat(kind: type[LayerItem]) -> type[LayerItem]:
    """A layer of the plane that needs true angles or a rectangle of pixels. It is drawn from above and laid down."""

    def build(self: LayerItem, plot: LandscapePlot, sketch: Sketch) -> None:
        flat, floor = Sketch(plot.flat.frame), plot.frame
        kind.build(self, plot.flat, flat)
        if flat.shapes:
            sketch.add(_Transformed(Clipped(flat.shapes, floor.flat.box), floor.flat_transform))
        labels = (each for each in flat.requests if isinstance(each, Label))
        sketch.requests = _in_sight([replace(each, at=floor.from_flat(each.at), others=()) for each in labels], floor)
        sketch.deferred = flat.deferred

    return type(kind.__name__, (kind,), {"build": build})


class Walls(walls.Walls):
    """The walls' lines and labels, without fill: the regions colour the floor, and the hills stand out on paper."""

    layer = None  # as in the flat picture, the axes stay when the grid goes
    filled = False

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        super().build(plot, sketch)
        assert isinstance(plot.frame, Floor)
        sketch.add(Outline(plot.frame.outline, drawing.pen(plot.style.palette.muted, plot.style.hairline, alpha=0.6)))
        sketch.avoid(plot.frame.rim, cost=POINT)


class Stems(LayerItem[LandscapePlot]):
    """A line from each mean on the floor up to the hills."""

    layer = "means"

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis, plot.camera

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        feet, heads = gaussians.mean_pixels(plot), plot.camera.pixels(plot.relief.over_means)
        for position in np.flatnonzero(plot.frame.shows(feet)).tolist():
            pen = drawing.guide_pen(plot.text_colour(position), plot.style)
            sketch.add(Segments(np.array([feet[position], heads[position]]), pen))


class ProbeStem(LayerItem[LandscapePlot]):
    layer = "probe"
    is_on = probe.Probe.is_on

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        point, style = np.array([plot.scene.probe]), plot.style
        if plot.frame.shows(foot := plot.to_pixels(point))[0]:
            pen = drawing.guide_pen(style.palette.ink, style)
            sketch.add(Segments(np.array([foot, plot.pixels_over(point)]), pen))


class RegionNames(regions.RegionNames):
    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:  # type: ignore[override]
        floor = plot.frame
        x0, x1, _, _ = floor.view
        # From the partition's pixels to the screen's.
        to_screen = floor.scale[0] * (x1 - x0) / floor.width / plot.style.sharpness
        anchors = np.array(self.anchors(plot)).reshape(-1, 4)  # position, x, y and room
        radii = _ROOM * to_screen * anchors[:, 3]
        # Where the hills hide the best spot, the name comes forward within the room that it has.
        forward = radii[:, None, None] * plot.camera.towards[2] * _FORWARD
        spots = floor.to_pixels(anchors[:, 1:3])[:, None] + forward
        in_sight = floor.is_in_sight(spots - (0, plot.style.text))
        pieces = Counter[int]()
        for row, position in enumerate(anchors[:, 0].astype(int).tolist()):
            pieces[position] += 1
            if seen := spots[row, in_sight[row]].tolist():
                sketch.ask(regions.region_name(plot, position, seen, radii.item(row), pieces[position]))
