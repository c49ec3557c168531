"""A scene as a small picture."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from gdgui.model.scene import Scene
from gdgui.render.slides.slide import paint_picture
from gdgui.render.style import Palette, Style

_PAINTED = QSize(252, 162)  # A figure cannot be laid out at a thumbnail's size, so it is painted larger and scaled.


def thumbnail(scene: Scene, size: QSize, palette: Palette, ratio: float) -> QImage:
    image = QImage(_PAINTED, QImage.Format.Format_RGB32)
    box = QRectF(image.rect())
    with QPainter(image) as painter:
        if scene.text:
            paint_picture(painter, box, scene, Style(palette))
        else:
            plain = replace(scene, layers=scene.layers - {"legend", "grid"})
            style = Style(palette, text=7, thinnest=2.5, draft=True, remarks=False)
            paint_picture(painter, box.adjusted(-32, -7, 8, 23), plain, style)  # This crops the axes' labels.
    image = image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(ratio)
    return image
