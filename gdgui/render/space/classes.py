"""The classes in space: ellipsoids, principal axes and points."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from gdengine.basics import Floats
from gdengine.gaussian import Gaussian
from gdengine.points import Sample
from gdengine.space.sight import seen_ellipsoid
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.layers import crowd, points
from gdgui.render.figure.layers.gaussians import ELLIPSOID_RADIUS, PATTERN_OF_TRUTH
from gdgui.render.space.plot import Camera, SpacePlot
from gdgui.render.style import Style

_DENSEST, _COATS = 0.36, 16  # an ellipsoid's opacity at its outline, and the steps in which exports reach it
_DEPTHS = 1 << 20  # steps of depth between dots
_BLOCK = 1 << 15  # points projected at a time, so that the work stays in the processor's cache


@lru_cache(maxsize=64)
def _ellipsoid(gaussian: Gaussian, camera: Camera) -> tuple[QTransform, QPainterPath, Floats]:
    """In pixels: the map from the unit disc to the outline, the outline, and the near half-rings."""
    outline, rings = seen_ellipsoid(gaussian, ELLIPSOID_RADIUS, camera.box, camera.eye)
    centre, factors = camera.pixels(camera.box.to_local(gaussian.mean)), (camera.size, -camera.size)
    stretch = QTransform(*(outline * factors).ravel().tolist(), *centre.tolist())
    return stretch, stretch.map(drawing.marker_path(0, 1)), centre + rings * factors


def paint_ellipsoid(painter: QPainter, plot: SpacePlot, position: int) -> None:
    member, style, ink = plot.analysis.members[position], plot.style, plot.colour(position)
    stretch, outline, rings = _ellipsoid(member.gaussian, plot.camera)
    if stretch.isInvertible():
        _shade(painter, stretch, outline, ink, style)
    painter.setPen(drawing.pen(ink, 0.8 * style.unit if style.export else 1, alpha=0.6))
    for ring in rings:
        painter.drawPolyline(drawing.polygon(ring))
    painter.strokePath(outline, drawing.pen(ink, style.width(1.5), drawing.DASHED if member.mended else ()))


def _shade(painter: QPainter, stretch: QTransform, outline: QPainterPath, ink: str, style: Style) -> None:
    """Clearest at a spot towards the upper left, like a soap bubble."""
    corner = stretch.inverted()[0].map(outline.boundingRect().topLeft())
    spot, densest = corner * (0.5 / math.hypot(corner.x(), corner.y())), _DENSEST / (2 if style.grey else 1)
    if not style.export:
        glow = QRadialGradient(QPointF(), 1, spot)
        glow.setColorAt(0, drawing.colour(ink, densest / _COATS))
        glow.setColorAt(1, drawing.colour(ink, densest))
        brush = QBrush(glow)
        brush.setTransform(stretch)
        painter.fillPath(outline, brush)
        return
    # Qt's PDF loses a radial gradient's opacity, and its SVG the gradient's stretch.
    for share in (np.arange(_COATS) / _COATS).tolist():
        coat = QPainterPath(drawing.marker_path(0, 1))
        coat.addEllipse(spot * (1 - share), share, share)
        painter.fillPath(stretch.map(coat), drawing.colour(ink, 1 - (1 - densest) ** (1 / _COATS)))


def paint_truth(painter: QPainter, plot: SpacePlot) -> None:
    for index, given in plot.analysis.true_gaussians.items():
        ink = plot.style.text_colour(plot.scene.looks[index])
        pen = drawing.pen(ink, plot.style.width(1.5), PATTERN_OF_TRUTH)
        painter.strokePath(_ellipsoid(given, plot.camera)[1], pen)


def paint_own(painter: QPainter, plot: SpacePlot) -> None:
    if plot.analysis.covariance_model.shared:
        for position, member in enumerate(plot.analysis.members):
            pen = drawing.pen(plot.colour(position), plot.style.width(1.5), drawing.DOTTED)
            painter.strokePath(_ellipsoid(member.own, plot.camera)[1], pen)


class Cloud:
    """Dots when there are thousands; otherwise markers, far to near, in two parts: behind a surface and not."""

    def __init__(self, plot: SpacePlot) -> None:
        self._plot, samples = plot, plot.analysis.samples
        self._count = sum(sample.count for sample in samples)
        self.dense = self._count > crowd.MOST_MARKERS
        if not self.dense:
            values = np.concatenate([sample.values for sample in samples])
            order = np.argsort(plot.camera.box.to_local(values) @ plot.camera.towards)
            self._owners = np.repeat(np.arange(len(samples)), [sample.count for sample in samples])[order]
            self._pixels, self._veiled = plot.to_pixels(values[order]), plot.veiled(values[order])

    def paint_markers(self, painter: QPainter, veiled: bool) -> None:
        chosen = self._veiled == veiled
        plot, style, looks = self._plot, self._plot.style, self._plot.scene.looks
        radius, owners = 0.85 * points.marker_radius(plot, self._count), self._owners[chosen].tolist()
        if style.export:
            for owner, pixel in zip(owners, self._pixels[chosen].tolist(), strict=True):
                drawing.draw_markers(painter, [pixel], looks[owner], radius, style)
            return
        images = [drawing.marker_image(look, radius, style, style.pixel_ratio) for look in looks]
        corners = (self._pixels[chosen] - drawing.marker_reach(radius)).astype(int).tolist()
        for owner, (x, y) in zip(owners, corners, strict=True):
            painter.drawImage(x, y, images[owner])

    def paint_dots(self, painter: QPainter) -> None:
        plot, style, size = self._plot, self._plot.style, crowd.dot_size(self._count)
        side = size * style.unit if style.export else max(round(size * style.unit), 1)
        cell = side / 2 if style.export else side
        owners = _nearest(plot.analysis.samples, plot.camera, plot.frame, cell)
        inks = [style.colour(look) for look in plot.scene.looks]
        if style.export:
            for index, ink in enumerate(inks):
                cells = np.argwhere(owners == index + 1)[:, ::-1] - 0.5
                crowd.paint_dots(painter, plot, cells * cell + (plot.frame.left, plot.frame.top), ink, size)
            return
        image = QImage(owners.data, owners.shape[1], len(owners), owners.shape[1], QImage.Format.Format_Indexed8)
        image.setColorTable([0, *(drawing.colour(ink).rgba() for ink in inks)])
        painter.drawImage(QRectF(QPointF(plot.frame.left - cell, plot.frame.top - cell), image.size() * cell), image)


@lru_cache(maxsize=3)
def _nearest(samples: tuple[Sample, ...], camera: Camera, frame: Frame, cell: float) -> np.ndarray:
    """In each square of the pane, 1 + the class of the nearest point, or 0. The rim takes the points out of view."""
    rows, columns = math.ceil(frame.height / cell) + 2, math.ceil(frame.width / cell) + 2
    mapping = np.vstack([camera.projection.T / cell, camera.towards * _DEPTHS / 4]) / camera.box.scale
    middle = [*(np.subtract(camera.middle, (frame.left, frame.top)) / cell + 1), _DEPTHS / 2]
    shift, ends = (middle - mapping @ camera.box.centre)[:, None], np.array([[columns - 1], [rows - 1], [_DEPTHS]])
    nearest = np.zeros(rows * columns, np.int32)
    for index, sample in enumerate(samples):
        for start in range(0, sample.count, _BLOCK):
            seen = mapping @ sample.values[start : start + _BLOCK].T
            seen += shift
            x, y, depth = np.clip(seen, 0.0, ends.astype(float), out=seen).astype(np.int32)
            np.maximum.at(nearest, y * columns + x, depth * 256 + (index + 1))
    return nearest.astype(np.uint8).reshape(rows, columns)
