"""Items that are never on screen, and serve to paint figures and charts on any device."""

from functools import cache
from typing import TypeVar

from pyqtgraph import GraphicsScene, GraphicsWidget
from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from gdgui.render.figure.failures import raising_failures

Item = TypeVar("Item", bound=GraphicsWidget)


@cache
def hidden_item(kind: type[Item]) -> tuple[GraphicsScene, Item]:
    """One item of each kind serves every call, since making a `PlotItem` takes longer than drawing it.

    The cache holds the scene too. If only Qt held it, Python could crash at exit.
    """
    graphics, item = GraphicsScene(parent=QCoreApplication.instance()), kind()
    graphics.setItemIndexMethod(GraphicsScene.ItemIndexMethod.NoIndex)
    graphics.addItem(item)
    return graphics, item


def paint_hidden(painter: QPainter, graphics: GraphicsScene, box: QRectF) -> None:
    with raising_failures():
        graphics.render(painter, box, box)
