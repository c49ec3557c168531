"""Paints a slide's picture: as cached pixels on a screen, and as well as each kind of file can hold it."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColorSpace, QImage, QPaintEngine, QPainter

from gdgui.model.image import Image
from gdgui.render.style import Style

_JPEG_QUALITY = 92
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


class Embedder:
    """A mixin for a painter that writes a picture into its file by itself."""

    def embed(self, box: QRectF, image: Image) -> None:
        raise NotImplementedError


def fitted_box(image: Image, room: QRectF) -> QRectF:
    """The picture's place: as large as it fits, in the middle of `room`."""
    box = QRectF(room.topLeft(), QSizeF(*image.size).scaled(room.size(), _KEEP_SHAPE))
    box.moveCenter(room.center())
    return box


def paint_image(painter: QPainter, box: QRectF, image: Image, style: Style) -> None:
    if box.isEmpty():
        return
    image = _in_grey(image) if style.grey else image
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, image.kind != "jpeg")
    if style.palette.dark and image.kind != "jpeg":  # Black lines on a transparent ground would vanish.
        painter.fillRect(box, Qt.GlobalColor.white)
    if isinstance(painter, Embedder):
        painter.embed(box, image)
    elif painter.paintEngine().type() == QPaintEngine.Type.Raster:
        size = painter.deviceTransform().mapRect(box).size().toSize()
        painter.drawImage(box, _scaled(image.data, size.width(), size.height()))
    else:
        painter.drawImage(box, _decoded(image.data))
    painter.restore()


@lru_cache(maxsize=4)
def _decoded(data: bytes) -> QImage:
    pixels = QImage.fromData(data)
    if pixels.colorSpace().isValid():
        pixels.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return pixels


@lru_cache(maxsize=8)
def _scaled(data: bytes, width: int, height: int) -> QImage:
    """A painter's own scaling would skip pixels, and with them thin lines."""
    return _decoded(data).scaled(max(width, 1), max(height, 1), mode=Qt.TransformationMode.SmoothTransformation)


def on_white(image: Image, longest: int) -> QImage:
    """The picture without transparency, with at most `longest` pixels a side."""
    size = QSizeF(*image.size)
    if max(image.size) > longest:
        size.scale(longest, longest, _KEEP_SHAPE)
    pixels = QImage(size.toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_RGB888)
    pixels.fill(Qt.GlobalColor.white)
    with QPainter(pixels) as painter:
        painter.drawImage(0, 0, _scaled(image.data, pixels.width(), pixels.height()))
    return pixels


def encoded(pixels: QImage, kind: str, quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pixels.save(buffer, kind, quality)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


@lru_cache(maxsize=4)
def _in_grey(image: Image) -> Image:
    grey = on_white(image, max(image.size)).convertToFormat(QImage.Format.Format_Grayscale8)
    return replace(image, data=encoded(grey, image.kind, _JPEG_QUALITY if image.kind == "jpeg" else -1), svg=b"")
