"""The points as markers, while they can be told apart, and rings around some of them."""

import numpy as np

from gdengine.core.types import Floats, Indices
from gdgui.base.i18n import tr
from gdgui.base.notation import is_default_feature
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, P, Sketch
from gdgui.render.figure.layers import dots, piles
from gdgui.render.figure.layers.groups import repeats_of
from gdgui.render.figure.placement import MOST_AVOIDED
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles, Shape

FEW = 30  # up to this many points can each be followed by eye
_MOST_RINGS = 1500


def pixels_of(plot: Plot, index: int) -> Floats:
    """The pixels of a class's complete rows."""
    return plot.to_pixels(plot.analysis.samples[index].values, index)


def _wrong_pixels(plot: Plot) -> Floats:
    wrong = zip(plot.analysis.members, plot.analysis.misclassified, strict=True)
    return np.concatenate([plot.to_pixels(member.sample.values[rows], member.index) for member, rows in wrong])


def _rings_wrong_points(plot: Plot) -> bool:
    return "misclassified" in plot.scene.layers and len(plot.analysis.members) > 1


def _drawing_order(plot: Plot, marks: piles.Marks) -> Indices | slice:
    """Ringed markers come last, or a ring would seem to go round a right point that covers the wrong one."""
    if not _rings_wrong_points(plot):
        return slice(None)
    wrong = _wrong_pixels(plot)
    ringed = piles.cells_of(plot, wrong[dots.worth_drawing(plot, wrong)])
    return np.isin(piles.cells_of(plot, marks.pixels), ringed).argsort(kind="stable")


def rings_at(plot: Plot, pixels: Floats, ink: str) -> list[Shape]:
    """Rings that single some points out. A ring goes round the whole of a pile."""
    pixels = pixels[dots.worth_drawing(plot, pixels)]
    cells = piles.cells_of(plot, pixels)
    if len(pixels) > _MOST_RINGS and len(np.unique(cells)) > _MOST_RINGS:
        return [dots.dots_at(plot, pixels, ink, 2)]
    cells, firsts = np.unique(cells, return_index=True)
    radii, marks = np.zeros(len(cells)), piles.marks_of(plot)
    if marks and len(cells):
        marked = piles.cells_of(plot, marks.pixels)
        ringed = np.isin(marked, cells)
        np.maximum.at(radii, cells.searchsorted(marked[ringed]), marks.radii[ringed])
    radii[radii == 0] = piles.marker_radius(plot, plot.point_count)
    pen, gap = drawing.pen(ink, plot.style.width(1.6)), piles.RING_GAP * plot.style.unit
    return [
        Circles(pixels[firsts[radii == radius]].tolist(), radius + gap, pen) for radius in np.unique(radii).tolist()
    ]


class Points(LayerItem[P]):
    """The markers of points and of test rows, which are one item since they share piles."""

    layer = "points"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return super().is_on(scene) or (scene.problem.test is not None and "test" in scene.layers)

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        if "points" not in scene.layers:
            return ""
        samples, remarks = scene.analysis.samples, []
        # Among clicked points the legend would change, and move the frame, whenever a drag passed over another.
        is_table = scene.origin or not all(map(is_default_feature, scene.problem.features))
        if is_table and any(map(repeats_of, samples)):
            remarks.append(tr("larger: repeated"))
        if any(sample.count and scene.problem.is_left_out(index) for index, sample in enumerate(samples)):
            remarks.append(tr("faded: left out"))
        return ", ".join(remarks)

    def inputs(self, plot: P) -> object:
        test, layers = plot.scene.problem.test, plot.scene.layers & {"points", "test", "misclassified"}
        points = plot.analysis if _rings_wrong_points(plot) else plot.analysis.samples
        return points, test, test and plot.analysis.coordinates, layers, plot.scene.compare

    def build(self, plot: P, sketch: Sketch) -> None:
        if marks := piles.marks_of(plot):
            sketch.add(*piles.marker_shapes(plot, marks, _drawing_order(plot, marks)))
            piles.add_counts(plot, sketch, marks)
            if len(marks.pixels) <= MOST_AVOIDED:
                sketch.avoid_markers(marks.pixels, 1.1 * marks.radii)


class Misclassified(LayerItem):
    layer = "misclassified"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis, plot.scene.layers, plot.scene.compare

    def build(self, plot: Plot, sketch: Sketch) -> None:
        sketch.add(*rings_at(plot, _wrong_pixels(plot), plot.style.alert))
