"""Items that are never on screen, and serve to paint figures and charts on any device."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pyqtgraph import GraphicsScene, GraphicsWidget
from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from gdgui.render.figure.failures import raising_failures

Item = TypeVar("Item", bound=GraphicsWidget)


# The lists hold the scenes too. If only Qt held them, Python could crash at exit.
_idle: defaultdict[type, list[tuple[GraphicsScene, Any]]] = defaultdict(list)


@contextmanager
def hidden_item(kind: type[Item]) -> Iterator[tuple[GraphicsScene, Item]]:
    """Lend an item that is kept for the next call, since making a `PlotItem` takes longer than drawing it.

    A second one is made only if something is painted while a page pauses.
    """
    lent = _idle[kind].pop() if _idle[kind] else _in_a_scene(kind())
    try:
        yield lent
    finally:
        _idle[kind].append(lent)


def _in_a_scene(item: Item) -> tuple[GraphicsScene, Item]:
    graphics = GraphicsScene(parent=QCoreApplication.instance())
    graphics.setItemIndexMethod(GraphicsScene.ItemIndexMethod.NoIndex)
    graphics.addItem(item)
    return graphics, item


def paint_hidden(painter: QPainter, graphics: GraphicsScene, box: QRectF) -> None:
    with raising_failures():
        graphics.render(painter, box, box)
