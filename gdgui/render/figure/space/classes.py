"""The classes in space: their ellipsoids, their points and the names of their regions."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QImage, QPainterPath, QRadialGradient, QTransform

from gdengine.core.gaussian import Gaussian, mass_within
from gdengine.core.points import Sample
from gdengine.core.types import REJECT, Floats
from gdengine.rivals.mixture import Mixture
from gdengine.space.sight import name_spots, seen_ellipsoid
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP
from gdgui.model.layers import alters_own
from gdgui.model.rivals import MIXTURE_DASHES
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers import dots, piles, points
from gdgui.render.figure.layers.gaussians import OwnItem, TruthItem, has_volume, strength_of
from gdgui.render.figure.layers.groups import are_dense, ranks_of, rare_among, training_groups
from gdgui.render.figure.layers.mixture import MixtureItem
from gdgui.render.figure.layers.regions import region_name
from gdgui.render.figure.shapes import Area, Bitmap, Outline, Polylines, Shape
from gdgui.render.figure.space.plot import Camera, SpacePlot
from gdgui.render.style import Style

_RADIUS = 2  # of the one contour that is drawn
_DENSEST, _COATS = 0.36, 16  # an ellipsoid's opacity at its outline, and the steps in which exports reach it
_DEPTHS = 1 << 20  # steps of depth between dots
_BLOCK = 1 << 15  # points projected at a time, so that the work stays in the processor's cache
# Up to 255 steps are added to each depth, or the last class would win every tie.
_TIE_BREAKS = (ranks_of([2 * _BLOCK])[0] >> 23).astype(np.int32)


@lru_cache(maxsize=64)
def ellipsoid_of(gaussian: Gaussian, camera: Camera) -> tuple[QTransform, QPainterPath, Floats]:
    """In pixels: the map from the unit disc to the outline, the outline, and the near half-rings."""
    outline, rings = seen_ellipsoid(gaussian, _RADIUS, camera.box, camera.eye)
    centre, factors = camera.pixels(camera.box.to_local(gaussian.mean)), (camera.size, -camera.size)
    stretch = QTransform(*(outline * factors).ravel().tolist(), *centre.tolist())
    return stretch, stretch.map(drawing.marker_path(0, 1)), centre + rings * factors


def _ellipsoid_shapes(plot: SpacePlot, position: int) -> Iterator[Shape]:
    member, style, ink = plot.analysis.members[position], plot.style, plot.line_colour(position)
    stretch, outline, rings = ellipsoid_of(member.gaussian, plot.camera)
    if stretch.isInvertible():
        yield from _shade(stretch, outline, plot.colour(position), style)
    yield Polylines(rings, drawing.pen(ink, 0.8 * style.unit if style.export else 1, alpha=0.6))
    yield Outline(outline, drawing.pen(ink, style.width(1.5), alpha=strength_of(member)))


def _shade(stretch: QTransform, outline: QPainterPath, ink: str, style: Style) -> Iterator[Area]:
    """An ellipsoid's fill, which is most transparent at a spot towards the upper left."""
    corner = stretch.inverted()[0].map(outline.boundingRect().topLeft())
    spot, densest = corner * (0.5 / math.hypot(corner.x(), corner.y())), _DENSEST / (2 if style.grey else 1)
    if not style.export:
        glow = QRadialGradient(QPointF(), 1, spot)
        glow.setColorAt(0, drawing.colour(ink, densest / _COATS))
        glow.setColorAt(1, drawing.colour(ink, densest))
        brush = QBrush(glow)
        brush.setTransform(stretch)
        yield Area(outline, brush)
        return
    # Qt's PDF loses a radial gradient's opacity, and its SVG the gradient's stretch.
    for share in (np.arange(_COATS) / _COATS).tolist():
        coat = QPainterPath(drawing.marker_path(0, 1))
        coat.addEllipse(spot * (1 - share), share, share)
        yield Area(stretch.map(coat), drawing.colour(ink, 1 - (1 - densest) ** (1 / _COATS)))


class FarEllipsoids(LayerItem[SpacePlot]):
    """The ellipsoids whose mean is behind a surface, from far to near."""

    layer, behind = "contours", True

    def inputs(self, plot: SpacePlot) -> object:
        return plot.gaussians, plot.means_behind.tolist()

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        depths = plot.camera.box.to_local(plot.analysis.classifier.means) @ plot.camera.towards
        for position in depths.argsort().tolist():
            if plot.means_behind[position] == self.behind:
                sketch.add(*_ellipsoid_shapes(plot, position))


class NearEllipsoids(FarEllipsoids):
    behind = False

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        share = f"{100 * mass_within(_RADIUS, 3):.0f}{NBSP}%"
        return tr("r = {radius} holds {share}", radius=_RADIUS, share=share) if foreseen or has_volume(scene) else ""


class TrueEllipsoids(TruthItem[SpacePlot]):
    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        for index, given in plot.analysis.true_gaussians.items():
            pen = drawing.pen(plot.style.text_colour(plot.scene.looks[index]), plot.style.width(1.5), drawing.DASHED)
            sketch.add(Outline(ellipsoid_of(given, plot.camera)[1], pen))


class OwnEllipsoids(OwnItem[SpacePlot]):
    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        if alters_own(plot.analysis):
            for position, member in enumerate(plot.analysis.members):
                pen = drawing.pen(plot.line_colour(position), plot.style.width(1.5), drawing.DOTTED)
                sketch.add(Outline(ellipsoid_of(member.own, plot.camera)[1], pen))


class ComponentEllipsoids(MixtureItem[SpacePlot]):
    def add_mixture(self, plot: SpacePlot, sketch: Sketch, mixture: Mixture) -> None:
        for position, density in enumerate(mixture.densities):
            pen = drawing.pen(plot.text_colour(position), plot.style.width(1.5), MIXTURE_DASHES)
            sketch.add(*(Outline(ellipsoid_of(each, plot.camera)[1], pen) for each in density.gaussians))


class FarPoints(points.Points[SpacePlot]):
    """The markers behind a surface, from far to near."""

    behind = True

    def inputs(self, plot: SpacePlot) -> object:
        return super().inputs(plot), plot.surface

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        if marks := piles.marks_of(plot):
            rows = np.flatnonzero(plot.marks_behind == self.behind)
            if len(rows):
                depths = plot.camera.box.to_local(marks.values[rows]) @ plot.camera.towards
                sketch.add(*piles.marker_shapes(plot, marks, rows[depths.argsort(kind="stable")]))
            if not self.behind:
                piles.add_counts(plot, sketch, marks)


class NearPoints(FarPoints):
    behind = False


class DensePoints(LayerItem[SpacePlot]):
    """Dots, when there are thousands. They go behind all else, which they would otherwise hide."""

    layer = "points"

    def inputs(self, plot: SpacePlot) -> object:
        return plot.analysis.samples

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        if not are_dense(plot, training_groups(plot)):
            return
        frame, style, size = plot.frame, plot.style, dots.dot_size(plot.point_count)
        cell = size * style.unit / 2 if style.export else max(round(size * style.unit), 1)
        owners = _nearest(plot.analysis.samples, plot.camera, frame, cell)
        inks = dots.point_colours(plot)
        if style.export:
            cells = (np.argwhere(owners == index + 1)[:, ::-1] - 0.5 for index in range(len(inks)))
            runs = dots.interleaved(plot, [each * cell + (frame.left, frame.top) for each in cells])
            sketch.add(*(dots.dots_at(plot, run, inks[index], size) for index, run in runs))
            return
        image = QImage(owners.data, owners.shape[1], len(owners), owners.shape[1], QImage.Format.Format_Indexed8)
        image.setColorTable([0, *(drawing.colour(ink).rgba() for ink in inks)])
        target = QRectF(QPointF(frame.left - cell, frame.top - cell), image.size() * cell)
        sketch.add(Bitmap(image, target, memory=owners))


def _nearest(samples: tuple[Sample, ...], camera: Camera, frame: Frame, cell: float) -> np.ndarray:
    """In each square of the pane, 1 + the class of the nearest point, or 0. Points out of view fall on the rim."""
    rows, columns = math.ceil(frame.height / cell) + 2, math.ceil(frame.width / cell) + 2
    mapping = np.vstack([camera.projection.T / cell, camera.towards * _DEPTHS / 4]) / camera.box.scale
    middle = [*(np.subtract(camera.middle, (frame.left, frame.top)) / cell + 1), _DEPTHS / 2]
    shift, ends = (middle - mapping @ camera.box.centre)[:, None], np.array([[columns - 1], [rows - 1], [_DEPTHS]])
    nearest = np.zeros(rows * columns, np.int32)
    rare = rare_among([sample.count for sample in samples])
    for index, sample in enumerate(samples):
        for start in range(0, sample.count, _BLOCK):
            seen = mapping @ sample.values[start : start + _BLOCK].T
            seen += shift
            x, y, depth = np.clip(seen, 0.0, ends.astype(float), out=seen).astype(np.int32)
            depth += _DEPTHS if index in rare else _TIE_BREAKS[index : index + len(depth)]
            np.maximum.at(nearest, y * columns + x, depth * 256 + (index + 1))  # the low byte is the class
    return nearest.astype(np.uint8).reshape(rows, columns)


class RegionNames(LayerItem[SpacePlot]):
    layer = "regions"

    def inputs(self, plot: SpacePlot) -> object:
        return plot.analysis

    def build(self, plot: SpacePlot, sketch: Sketch) -> None:
        camera = plot.camera
        for position, spots in name_spots(plot.analysis.classifier, camera.box, camera.eye).items():
            room = plot.style.text * (3 if position == REJECT else 1.5)
            sketch.ask(region_name(plot, position, camera.pixels(spots).tolist(), room))
