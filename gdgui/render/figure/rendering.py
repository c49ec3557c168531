"""A scene's figure on any painter: a file, a printer, a thumbnail. Like all of Qt's items, on the window's thread."""

from functools import cache

from pyqtgraph import GraphicsScene
from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.failures import raising_failures
from gdgui.render.figure.figure import Figure
from gdgui.render.style import Style


@cache
def _hidden() -> tuple[GraphicsScene, Figure]:
    """One figure serves every call, since making a `PlotItem` takes longer than drawing it."""
    graphics, figure = GraphicsScene(parent=QCoreApplication.instance()), Figure()
    graphics.setItemIndexMethod(GraphicsScene.ItemIndexMethod.NoIndex)
    graphics.addItem(figure)
    return graphics, figure


def render_figure(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    """Paint into `box`. Only an export waits for the errors of compared cases; any other picture leaves them out."""
    graphics, figure = _hidden()
    drawing.fill_paper(painter, box, style)
    try:
        plots = figure.arrange(box, scene, style)
        figure.prepare(
            [wording.error_summary(plot.analysis) if style.export and scene.compare else "" for plot in plots]
        )
        with raising_failures():
            graphics.render(painter, box, box)
    finally:
        figure.clear()
