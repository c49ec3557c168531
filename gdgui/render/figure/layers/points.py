"""The points as markers, while they can be told apart, and rings around some of them."""

from collections.abc import Sequence

import numpy as np

from gdengine.basics import Floats, Indices
from gdgui.base.i18n import tr
from gdgui.model.scene import Look, Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers import dots
from gdgui.render.figure.placement import MOST_AVOIDED
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Circles, Markers, Shape, Stamps

FEW = 30  # so few points that each can be followed by eye
_MOST_RINGS = 1500


def marker_radius(plot: Plot, count: int) -> float:
    return plot.style.unit * (5.2 if count <= 60 else 4.4 if count <= 300 else 3.4 if count <= 1000 else 2.6)


def pixels_of(plot: Plot, index: int) -> Floats:
    """Where the complete rows of a class are drawn."""
    return plot.to_pixels(plot.analysis.samples[index].values, index)


def markers_at(
    plot: Plot, pixels: Floats, owners: Indices, radius: float, kinds: Sequence[tuple[Look, drawing.Finish]] = ()
) -> list[Shape]:
    """At each pixel, in order, its owner's marker. Owners are positions in `kinds`, by default the classes."""
    style, kinds = plot.style, kinds or list(zip(plot.scene.looks, plot.finishes, strict=True))
    if style.export:
        chosen = zip(pixels.tolist(), (kinds[owner] for owner in owners.tolist()), strict=True)
        return [Markers([pixel], look, radius, style, finish) for pixel, (look, finish) in chosen]
    images = [drawing.marker_image(look, radius, style, style.pixel_ratio, finish) for look, finish in kinds]
    corners = (pixels - drawing.marker_reach(radius)).astype(int).tolist()
    return [Stamps([images[owner] for owner in owners.tolist()], corners)]


def rings_at(plot: Plot, pixels: Floats, ink: str) -> Shape:
    """Singles some points out."""
    pixels = pixels[dots.worth_drawing(plot, pixels)]
    if len(pixels) > _MOST_RINGS:
        return dots.dots_at(plot, pixels, ink, 2)
    radius = marker_radius(plot, plot.point_count) + 4 * plot.style.unit
    return Circles(pixels.tolist(), radius, drawing.pen(ink, plot.style.width(1.6)))


class Points(LayerItem):
    layer = "points"

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        samples = enumerate(scene.analysis.samples)
        faded = any(sample.count and scene.problem.is_left_out(index) for index, sample in samples)
        return tr("faded: left out") if faded else ""

    def inputs(self, plot: Plot) -> object:
        return plot.analysis.samples

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if (count := dots.count_in_view(plot)) > dots.MOST_MARKERS:
            return
        radius, counts = marker_radius(plot, count), [sample.count for sample in plot.analysis.samples]
        pixels = np.concatenate([pixels_of(plot, index) for index in range(len(counts))])
        shown = plot.frame.shows(pixels, 2 * radius)
        sketch.add(*markers_at(plot, pixels[shown], np.repeat(np.arange(len(counts)), counts)[shown], radius))
        if count <= MOST_AVOIDED:
            sketch.avoid_markers(pixels[shown], 1.1 * radius)


class Misclassified(LayerItem):
    layer = "misclassified"

    def inputs(self, plot: Plot) -> object:
        return plot.analysis

    def build(self, plot: Plot, sketch: Sketch) -> None:
        wrong = zip(plot.analysis.members, plot.analysis.misclassified, strict=True)
        pixels = np.concatenate([plot.to_pixels(member.sample.values[rows], member.index) for member, rows in wrong])
        sketch.add(rings_at(plot, pixels, plot.style.alert))
