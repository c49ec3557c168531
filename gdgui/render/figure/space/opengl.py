"""Fills the surfaces with OpenGL, into a framebuffer whose pixels are then painted."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import numpy as np
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QMatrix4x4, QOffscreenSurface, QOpenGLContext, QPainter

from gdengine.core.types import Floats, Indices
from gdgui.render import drawing
from gdgui.render.figure.shapes import Bitmap
from gdgui.render.figure.space.plot import SpacePlot

_HEADROOM = 1.15  # A new buffer's sides are this much longer than needed, so that it serves the next frames too.
_MOST_SPARE = 2  # Clearing takes the whole buffer, so one with this many times the pixels needed is replaced.
# Colours are drawn in the order of a QImage's bytes, so that reading them is a plain copy.
_TO_BGRA = np.eye(4)[[2, 1, 0, 3]]


class Renderer:
    """An OpenGL renderer. Its context must be current when it is made."""

    def __init__(self, context: QOpenGLContext, target: QOffscreenSurface) -> None:
        from OpenGL import GL
        from pyqtgraph.opengl import GLMeshItem
        from PySide6.QtOpenGL import QOpenGLFramebufferObject

        class ProjectedMesh(GLMeshItem):
            """A mesh whose vertices are already projected, so that it needs no view."""

            def mvpMatrix(self) -> QMatrix4x4:
                return QMatrix4x4()

            modelViewMatrix = mvpMatrix

        self._gl, self._context, self._target = GL, context, target
        self._buffer = QOpenGLFramebufferObject(1, 1)
        over = {GL.GL_BLEND: True, GL.GL_DEPTH_TEST: False, "glBlendFunc": (GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)}
        self._item = ProjectedMesh(glOptions=over, computeNormals=False)
        self._unread: QImage | None = None

    def render(self, size: QSize, corners: Floats, colours: Floats, triangles: Indices) -> QImage:
        """Start on an image, whose pixels are there after `finish`. OpenGL draws while the caller goes on.

        `corners` run from −1 to 1, rightwards and downwards, and `colours` are premultiplied.
        """
        self.finish()
        self._context.makeCurrent(self._target)
        gl, held = self._gl, self._buffer.size()
        if held.expandedTo(size) != held or _area(held) > _MOST_SPARE * _area(size):
            self._buffer = type(self._buffer)(size * _HEADROOM)
        self._buffer.bind()
        gl.glViewport(0, 0, size.width(), size.height())
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        vertices = np.zeros((len(corners), 3), np.float32)
        vertices[:, :2] = corners
        self._item.setMeshData(vertexes=vertices, faces=triangles, vertexColors=colours @ _TO_BGRA)
        self._item.paint()
        gl.glFlush()
        self._unread = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        return self._unread

    def finish(self) -> None:
        """Wait for the last image's pixels. They are transparent if the context has been lost."""
        gl, image, self._unread = self._gl, self._unread, None
        if image is None:
            return
        if not self._context.makeCurrent(self._target):
            image.fill(0)
            return
        self._buffer.bind()
        memory = np.frombuffer(image.bits(), np.uint8)
        gl.glReadPixels(0, 0, image.width(), image.height(), gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, memory)

    def paint(
        self, plot: SpacePlot, pixels: Floats, colours: Floats, triangles: Indices, ratio: float, most: float
    ) -> "Rendered | None":
        """Triangles with premultiplied colours, in a bitmap of `ratio` pixels a unit and at most `most` pixels.

        The result is None if they are out of sight or the context is lost.
        """
        area = (drawing.polygon(pixels).boundingRect() & plot.frame.box).toAlignedRect()
        if area.isEmpty() or not self._context.makeCurrent(self._target):
            return None
        size = area.size() * min(ratio, (most / _area(area.size())) ** 0.5)
        image = self.render(size.expandedTo(QSize(1, 1)), _within(area, pixels), colours, triangles)
        is_reduced = size.width() > area.width() * plot.style.pixel_ratio
        return Rendered(self, Bitmap(image, QRectF(area), interpolated=is_reduced))


@dataclass(frozen=True)
class Rendered:
    """A bitmap on which OpenGL may still be at work."""

    renderer: Renderer
    bitmap: Bitmap

    def paint(self, painter: QPainter) -> None:
        self.renderer.finish()
        self.bitmap.paint(painter)


def _area(size: QSize) -> int:
    return size.width() * size.height()


def _within(area: QRect, pixels: Floats) -> Floats:
    x, y = pixels.T  # Two long rows are far quicker to compute with than many rows of two.
    return np.array([(x - area.left()) * (2 / area.width()) - 1, (y - area.top()) * (2 / area.height()) - 1]).T


def import_libraries() -> None:
    """The slow part of making the renderer, which any thread may do ahead of need."""
    with suppress(Exception):  # `renderer` decides whether OpenGL can be used
        import_module("pyqtgraph.opengl")


@cache
def renderer() -> Renderer | None:
    """The renderer that all views share, or None unless OpenGL is there and draws a trial triangle correctly."""
    context, target = QOpenGLContext(), QOffscreenSurface()
    target.create()
    if not (context.create() and context.makeCurrent(target)):
        return None
    try:
        made = Renderer(context, target)
        corners, red = np.array([[-4.0, -4], [4, -4], [0, 4]]), np.tile([1.0, 0, 0, 1], (3, 1))
        trial = made.render(QSize(2, 2), corners, red, np.array([[0, 1, 2]]))
        made.finish()
    except Exception:  # drivers fail in ways of their own, and QPainter can draw it all
        return None
    return made if trial.pixel(0, 0) == 0xFFFF0000 else None
