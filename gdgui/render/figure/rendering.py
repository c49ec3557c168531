"""Paints a scene's figure on a file, a printer or a thumbnail. Qt's items need the window's thread."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.explain import wording
from gdgui.model.scene import Scene
from gdgui.model.whitening import whitened_plane
from gdgui.render import drawing
from gdgui.render.figure.figure import Figure
from gdgui.render.figure.hidden import hidden_item, paint_hidden
from gdgui.render.figure.whitened import Warp
from gdgui.render.style import Style


def render_figure(
    painter: QPainter, box: QRectF, scene: Scene, style: Style, on_the_way: tuple[Scene, float] | None = None
) -> None:
    """Paint into `box`. Only an export waits for the errors of compared cases; any other picture leaves them out.

    While the plane deforms, `on_the_way` is the scene that it comes from, and the share of the way that it has come.
    """
    drawing.fill_paper(painter, box, style)
    with hidden_item(Figure) as (graphics, figure):
        try:
            warp = None
            if on_the_way:
                start, share = on_the_way
                warp = Warp(whitened_plane(scene), figure.arrange(box, start, style)[0].frame, share)
            plots = figure.arrange(box, scene, style, warp=warp)
            with_errors = style.export and scene.compare
            figure.prepare([wording.error_summary(plot.analysis) if with_errors else "" for plot in plots])
            paint_hidden(painter, graphics, box)
        finally:
            figure.clear()
