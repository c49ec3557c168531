"""Tiny rings for test rows that are too many for markers, and rings around the misclassified test rows."""

from gdengine.error import errors_of
from gdgui.base.i18n import tr
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers import dots, points
from gdgui.render.figure.layers.groups import are_dense, held_out_groups
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles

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
        return plot.scene.problem.test, plot.analysis.coordinates

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if not are_dense(plot, groups := held_out_groups(plot)):
            return
        inks, unit = [plot.style.colour(group.look) for group in groups], plot.style.unit
        pixels = [plot.to_pixels(group.sample.values, group.lane) for group in groups]
        if not plot.style.export:
            sketch.add(dots.ring_bitmap(plot, [each[plot.frame.shows(each)] for each in pixels], inks, _TINY_RING))
            return
        for owner, run in dots.interleaved(plot, pixels):
            sketch.add(Circles(run.tolist(), 0.4 * _TINY_RING * unit, drawing.pen(inks[owner], 0.7 * unit)))


class MisclassifiedTestRows(points.Misclassified):
    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        return TestRows.is_on(scene) and super().is_on(scene)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if judged := errors_of(plot.analysis).test:
            rows = judged.sample.rows
            wrong = judged.wrong[rows]
            pixels = plot.to_pixels(judged.sample.values[wrong], judged.labels[rows][wrong])
            sketch.add(*points.rings_at(plot, pixels, plot.style.alert))
