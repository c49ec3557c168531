"""Fills the surfaces with OpenGL, into a framebuffer whose pixels are then painted."""

from contextlib import suppress
from functools import cache
from importlib import import_module

import numpy as np
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QImage, QMatrix4x4, QOffscreenSurface, QOpenGLContext

from gdengine.core.types import Floats, Indices
from gdgui.render import drawing
from gdgui.render.figure.shapes import Bitmap
from gdgui.render.figure.space.plot import SpacePlot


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

    def render(self, size: QSize, corners: Floats, colours: Floats, triangles: Indices) -> QImage:
        """`corners` run from −1 to 1, rightwards and downwards, and `colours` are premultiplied."""
        gl, width, height = self._gl, size.width(), size.height()
        self._context.makeCurrent(self._target)
        if (needed := self._buffer.size().expandedTo(size)) != self._buffer.size():
            self._buffer = type(self._buffer)(needed)
        self._buffer.bind()
        gl.glViewport(0, 0, width, height)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        vertices = np.column_stack([corners, np.zeros(len(corners))])
        self._item.setMeshData(vertexes=vertices, faces=triangles, vertexColors=colours)
        self._item.paint()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        gl.glReadPixels(0, 0, width, height, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, np.frombuffer(image.bits(), np.uint8))
        return image

    def paint(
        self, plot: SpacePlot, pixels: Floats, colours: Floats, triangles: Indices, ratio: float, most: float
    ) -> Bitmap | None:
        """Triangles with premultiplied colours, in a bitmap of `ratio` pixels a unit and at most `most` pixels.

        The result is None if they are out of sight or the context is lost.
        """
        area = (drawing.polygon(pixels).boundingRect() & plot.frame.box).toAlignedRect()
        if area.isEmpty() or not self._context.makeCurrent(self._target):
            return None
        size = area.size() * min(ratio, (most / (area.width() * area.height())) ** 0.5)
        image = self.render(size.expandedTo(QSize(1, 1)), _within(area, pixels), colours, triangles)
        return Bitmap(image, QRectF(area), interpolated=size.width() > area.width() * plot.style.pixel_ratio)


def _within(area: QRect, pixels: Floats) -> Floats:
    return np.asarray((pixels - (area.left(), area.top())) * (2 / area.width(), 2 / area.height()) - 1)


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
    except Exception:  # drivers fail in ways of their own, and QPainter can draw it all
        return None
    return made if trial.pixel(0, 0) == 0xFFFF0000 else None
