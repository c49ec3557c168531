"""A scene's figure on any painter: a file, a printer, a thumbnail."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.model.scene import Scene
from gdgui.render.figure.figure import paint_figure
from gdgui.render.style import Style


def render_figure(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    paint_figure(painter, box, scene, style)
