"""The floor of a landscape, on which the plane's own layers draw."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QPainter, QTransform

from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.landscape.plot import LandscapePlot
from gdgui.render.figure.layers import gaussians, probe, regions
from gdgui.render.figure.shapes import Clipped, Segments, Shape
from gdgui.render.figure.space import walls


@dataclass(frozen=True)
class _Transformed:
    shape: Shape
    transform: QTransform

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setTransform(self.transform, combine=True)
        self.shape.paint(painter)
        painter.restore()


def clipped(kind: type[LayerItem]) -> type[LayerItem]:
    """A layer of the plane whose lines end at the floor's edge."""

    def build(self: LayerItem, plot: LandscapePlot, sketch: Sketch) -> None:
        kind.build(self, plot, sketch)
        if sketch.shapes:
            sketch.shapes = [Clipped(sketch.shapes, plot.frame.outline)]

    return type(kind.__name__, (kind,), {"build": build})


def laid_flat(kind: type[LayerItem]) -> type[LayerItem]:
    """A layer of the plane that fills a rectangle of pixels. It is drawn from above, and then laid on the floor."""

    def build(self: LayerItem, plot: LandscapePlot, sketch: Sketch) -> None:
        flat = Sketch(plot.flat.frame)
        kind.build(self, plot.flat, flat)
        sketch.add(*(_Transformed(shape, plot.frame.from_flat) for shape in flat.shapes))

    return type(kind.__name__, (kind,), {"build": build})


class Walls(walls.Walls):
    """Only their lines and labels, since the regions colour the floor and the hills stand out best against paper."""

    filled = False


class Stems(LayerItem[LandscapePlot]):
    """From each mean up to the hills, which hide what is under them."""

    layer = "means"

    def inputs(self, plot: LandscapePlot) -> object:
        return plot.analysis

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        feet, heads = gaussians.mean_pixels(plot), plot.pixels_over(plot.analysis.classifier.means)
        for position in np.flatnonzero(plot.frame.shows(feet)).tolist():
            pen = drawing.pen(plot.text_colour(position), plot.style.hairline, drawing.DASHED, 0.8)
            sketch.add(Segments(np.array([feet[position], heads[position]]), pen))


class ProbeStem(LayerItem[LandscapePlot]):
    layer = "probe"
    is_on = probe.Probe.is_on

    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:
        point, style = np.array([plot.scene.probe]), plot.style
        if plot.frame.shows(foot := plot.to_pixels(point))[0]:
            pen = drawing.pen(style.palette.ink, style.width(1.3), drawing.DOTTED)
            sketch.add(Segments(np.array([foot, plot.pixels_over(point)]), pen))


class RegionNames(regions.RegionNames):
    def build(self, plot: LandscapePlot, sketch: Sketch) -> None:  # type: ignore[override]
        x0, x1, _, _ = plot.frame.view
        shrink = plot.frame.scale[0] * (x1 - x0) / plot.frame.width / plot.sharpness  # from the partition's pixels
        for position, x, y, room in plot.partition.anchors:
            spot = plot.frame.to_pixels(np.array([x, y])).tolist()
            sketch.ask(regions.region_name(plot, position, [spot], 0.6 * room * shrink))
