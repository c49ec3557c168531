"""A pane of one or two features: a plot whose view box follows the scene's viewpoint and holds the layers."""

from PySide6.QtCore import QRectF

from gdengine.core.types import View
from gdgui.base.notation import axis_title
from gdgui.explain import wording
from gdgui.explain.whitening import whitened_axis_texts
from gdgui.model.scene import Scene
from gdgui.model.whitening import WhitenedPlane
from gdgui.render.figure.axes import FramedViewBox, StyledPlot
from gdgui.render.figure.item import LayerGroup, ShapesItem
from gdgui.render.figure.layers import curves
from gdgui.render.figure.legend import legend_inside
from gdgui.render.figure.plot import Plot, names_in
from gdgui.render.figure.stack import STACKS
from gdgui.render.figure.whitened import Warp, whitened_frame
from gdgui.render.style import Style


def axis_texts(scene: Scene, warp: Warp) -> tuple[str, str, str]:
    """The titles of the horizontal and the vertical axis, and the note on the features that are not shown."""
    problem = scene.problem
    if warp.hides_axes:
        return "", "", ""
    if warp.plane:
        return whitened_axis_texts(problem, warp.plane)
    vertical = axis_title(problem, 1) if problem.dimension > 1 else curves.title(scene, scene.curves)
    return axis_title(problem, 0), vertical, wording.features_summary(problem)


class Pane(StyledPlot):
    def __init__(self, view_box: FramedViewBox) -> None:
        super().__init__(view_box)
        self.layers = LayerGroup(self.vb)
        self.legend = ShapesItem(self.layers)  # used only for a legend in a corner

    def arrange(
        self, inner: QRectF, left: float, bottom: float, scene: Scene, style: Style, titled: bool, warp: Warp
    ) -> None:
        """Take this place, and show the scene's viewpoint in it."""
        self.place(inner, left, bottom)
        viewpoint, plane = scene.viewpoint, scene.problem.dimension == 2
        heights = viewpoint.view[2:] if plane else curves.shown_heights(self.vb.height(), scene, style)
        self.vb.setAspectLocked(plane and viewpoint.equal_scales)
        self.vb.setRange(xRange=viewpoint.view[:2], yRange=heights, padding=0, disableAutoRange=False)
        self.layers.setPos(-self.vb.scenePos())  # shapes are in the figure's pixels
        self._whiten(viewpoint.view, warp.plane)
        horizontal, vertical, note = axis_texts(scene, warp)
        no_ticks = () if warp.hides_axes else None
        self.bottom_axis.names = self.left_axis.names = names_in(scene)
        self.bottom_axis.set_texts(horizontal if titled else "", note if left and titled else "", no_ticks)
        self.left_axis.set_texts(
            vertical, ticks=no_ticks if plane else curves.height_ticks(self.vb.frame(), scene, style)
        )

    def _whiten(self, view: View, plane: WhitenedPlane | None) -> None:
        box = QRectF(self.vb.scenePos(), self.vb.size())
        self.vb.whitened, ranges = whitened_frame(box, view, plane) if plane else (None, None)
        self.bottom_axis.set_range(ranges and ranges[:2])
        self.left_axis.set_range(ranges and ranges[2:])

    def show_plot(self, plot: Plot) -> None:
        stack, box, style = STACKS[plot.dimension], plot.frame.box, plot.style
        legend = legend_inside(box, plot.scene, stack, style)
        plates = [legend.corner_of(box, style)] if legend else []
        self.layers.show_plot(plot, stack, plates)
        self.legend.setVisible(bool(legend))
        if legend:
            self.legend.follow((legend, style), box, lambda: legend.shapes_on(plates[0], style))

    def clear_plot(self) -> None:
        self.layers.clear()
