"""The test rows as hollow markers, and rings around those that are misclassified."""

import numpy as np

from gdengine.basics import Floats, Indices
from gdengine.error import errors_of
from gdengine.testing import UNLABELLED
from gdgui.base.i18n import tr
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers import dots, points
from gdgui.render.figure.placement import MOST_AVOIDED
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles, Shape

_UNLABELLED_LOOK = Look("#5d6675", 0)
_TINY_RING = 5  # across, in the style's units


class TestRows(LayerItem[Plot]):
    layer = "test"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return scene.problem.test is not None and super().is_on(scene)

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        return tr("hollow: test rows")

    def inputs(self, plot: Plot) -> object:
        return plot.scene.problem.test, plot.analysis.coordinates, plot.point_count

    def build(self, plot: Plot, sketch: Sketch) -> None:
        test = plot.scene.problem.test
        assert test
        sample = plot.analysis.coordinates.sample(test.points)
        labels = test.labels[sample.rows]
        pixels = plot.to_pixels(sample.values, labels)  # with one feature, rows without a class lie on the axis
        shown, looks = plot.frame.shows(pixels), [*plot.scene.looks, _UNLABELLED_LOOK]
        pixels, owners = pixels[shown], np.where(labels == UNLABELLED, len(looks) - 1, labels)[shown]
        if len(pixels) > dots.MOST_MARKERS:
            sketch.add(*_tiny_rings(plot, pixels, owners, [plot.style.colour(look) for look in looks]))
        else:
            radius = points.marker_radius(plot, max(plot.point_count, len(pixels)))
            sketch.add(*points.markers_at(plot, pixels, owners, radius, [(look, "hollow") for look in looks]))
            if len(pixels) <= MOST_AVOIDED:
                sketch.avoid_markers(pixels, radius)


def _tiny_rings(plot: Plot, pixels: Floats, owners: Indices, inks: list[str]) -> list[Shape]:
    if not plot.style.export:
        return [dots.ring_bitmap(plot, [pixels[owners == owner] for owner in range(len(inks))], inks, _TINY_RING)]
    kept, unit = dots.worth_drawing(plot, pixels), plot.style.unit
    return [
        Circles(pixels[kept & (owners == owner)].tolist(), 0.4 * _TINY_RING * unit, drawing.pen(ink, 0.7 * unit))
        for owner, ink in enumerate(inks)
    ]


class MisclassifiedTestRows(points.Misclassified):
    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return TestRows.is_on(scene) and super().is_on(scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if judged := errors_of(plot.analysis).test:
            rows = judged.sample.rows
            wrong = judged.wrong[rows]
            pixels = plot.to_pixels(judged.sample.values[wrong], judged.labels[rows][wrong])
            sketch.add(points.rings_at(plot, pixels, plot.style.alert))
