"""The figure: one pane, or three side by side, under a legend and headings."""

from collections.abc import Callable, Sequence
from itertools import repeat

from pyqtgraph import GraphicsWidget
from PySide6.QtCore import QRectF

from gdgui.base.symbols import spelling_of
from gdgui.model.comparing import needs_equal_scales
from gdgui.model.ink import is_flat
from gdgui.model.scene import Scene, blank_scene
from gdgui.model.whitening import whitened_plane
from gdgui.render.figure import headings
from gdgui.render.figure.axes import FramedViewBox
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, ShapesItem
from gdgui.render.figure.landscape.pane import LandscapePane, Tilt
from gdgui.render.figure.layers import curves
from gdgui.render.figure.legend import Legend, legend_around
from gdgui.render.figure.pane import Pane, axis_texts
from gdgui.render.figure.plot import Plot, lanes_height
from gdgui.render.figure.shapes import Shape
from gdgui.render.figure.space.pane import SpacePane
from gdgui.render.figure.stack import LANDSCAPE, STACKS, is_landscape, stack_of
from gdgui.render.figure.whitened import Warp
from gdgui.render.style import Style

# In text sizes.
_TOP, _RIGHT, _BETWEEN = 0.8, 0.9, 0.8  # around and between the frames
_TALLEST = {2: 1.9, 3: 1.25}  # by dimension, a compared pane's height over its width; more would be mostly empty
_AROUND_STACKED = 5.5  # text sizes over and under a stacked pane
_WORTH_STACKING = 1.5  # the factor by which stacking must enlarge the picture
_UNTITLED = 1.7  # text sizes under a frame whose axis has no title


class Figure(GraphicsWidget):
    """`arrange` lays a scene out, which is cheap. `prepare` then rebuilds the items whose inputs have changed."""

    def __init__(self, make_view_box: Callable[[], FramedViewBox] = FramedViewBox) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._make_view_box = make_view_box
        self.panes: list[Pane] = []  # made when first needed, and kept
        self.space_panes: list[SpacePane] = []
        self.landscape_panes: list[LandscapePane] = []
        self._shown: list[Pane | SpacePane | LandscapePane] = []
        self._tilts: Sequence[Tilt] = ()
        self._warp = Warp()
        self.plots: list[Plot] = []  # one for each pane on show
        self.legend, self.headings = ShapesItem(self), ShapesItem(self)
        self._box, self._scene, self._style = QRectF(), blank_scene(), Style()  # as last arranged
        self._layout: object = None  # all that the panes' places, ranges and axes depend on
        self._look: object = None
        self._frames: list[Frame] = []
        self._legend: Legend | None = None  # a single pane of three features holds its own
        self._legend_inputs: object = None
        self._room = QRectF()  # that the legend leaves

    def arrange(
        self, box: QRectF, scene: Scene, style: Style, tilts: Sequence[Tilt] = (), warp: Warp | None = None
    ) -> list[Plot]:
        """Lay the scene out in `box`. Panes and axes are touched only if something that they show has changed.

        While a landscape rises or sinks, `tilts` has one for each pane. A `warp` overrules the scene's whitening.
        """
        warp = warp or Warp(whitened_plane(scene))
        before = self._box, self._style, self._tilts, self._warp
        if self.plots and scene is self._scene and (box, style, tilts, warp) == before:
            return self.plots
        self._warp = warp
        self.plots, self._box, self._scene, self._style, self._tilts = [], box, scene, style, tilts
        scenes, dimension = headings.compared(scene) if scene.compare else [scene], scene.problem.dimension
        below = self._arrange_legend(box, scene, style)
        cells = self._cells(below, style) if scene.compare else [below]
        self._use_panes(scene, len(cells))
        if is_landscape(scene):
            cells = [cell.adjusted(0, round(_TOP * style.text), 0, 0) for cell in cells]
            views = zip(self.landscape_panes, cells, scenes, tilts or repeat(None), strict=False)
            self.plots = [pane.arrange(cell, shown, style, tilt) for pane, cell, shown, tilt in views]
            return self.plots
        if dimension == 3:
            panes = zip(self.space_panes, cells, scenes, strict=False)
            self.plots = [pane.arrange(cell, shown, style) for pane, cell, shown in panes]
            return self.plots
        heights = [(curves.heights(each), lanes_height(each, style, box.height())) for each in scenes if dimension == 1]
        look = style.text, style.palette, style.serif, style.export
        layout = cells, scene.viewpoint, look, heights, axis_texts(scene, warp), warp.plane
        if layout != self._layout:
            self._arrange_panes(cells, scenes, style)
            self._layout, self._frames = layout, [pane.vb.frame() for pane in self.panes[: len(cells)]]
        self.plots = [
            Plot(shown, warp.on_the_way_to(frame), style) for shown, frame in zip(scenes, self._frames, strict=True)
        ]
        return self.plots

    def prepare(self, errors: Sequence[str] = ("", "", "")) -> None:
        """Bring the items up to date with the last `arrange`. Side by side, `errors` end the three headings."""
        for pane, plot in zip(self._shown, self.plots, strict=True):
            pane.show_plot(plot)
        frames = [plot.frame.box for plot in self.plots]
        legend, around = self._legend, (frames, self._box, self._style)
        self.legend.setVisible(bool(legend))
        if legend:
            self.legend.follow((legend, around), legend.bounds(*around), lambda: legend.shapes_around(*around))
        compared = zip(self.plots, errors, strict=True) if self._scene.compare else ()
        texts = [headings.heading_of(plot.scene, error) for plot, error in compared]
        self.headings.follow((texts, frames, self._style), self._box, lambda: self._heading_shapes(texts))
        self.headings.setVisible(self._scene.compare)

    def unfinished(self) -> dict[LayerItem, Callable[[], object]]:
        """The items on show that have deferred some of their work, with that work."""
        items = (item for pane in self._shown for item in pane.layers.items.values())
        return {item: item.sketch.deferred for item in items if item.sketch and item.sketch.deferred}

    def clear(self) -> None:
        """Release the scene and all that was built for it."""
        for pane in self._shown:
            pane.clear_plot()
        self.plots, self._scene, self._legend_inputs = [], blank_scene(), None

    @property
    def surroundings(self) -> object:
        """A value that stays equal for as long as nothing changes outside `live_box`."""
        return self._layout, self._legend

    @property
    def live_box(self) -> QRectF:
        """The frames and their headings, which are all that most edits change."""
        frames = self.plots[0].frame.box | self.plots[-1].frame.box
        return frames.adjusted(0, -headings.heading_height(self._style, self._stacked) * self._scene.compare, 0, 0)

    @property
    def _stacked(self) -> bool:
        """Whether compared panes stand above one another rather than in a row."""
        scene, box = self._scene, self._box
        if scene.problem.dimension == 1 or box.height() > 1.5 * box.width():
            return True
        if not is_flat(scene) or scene.viewpoint.equal_scales or not needs_equal_scales(scene):
            return False
        # A view that was made for free scales may be so wide that a row of panes would be nearly empty.
        x0, x1, y0, y1 = scene.viewpoint.view
        height = box.height() / 3 - _AROUND_STACKED * self._style.text
        return height / (y1 - y0) > _WORTH_STACKING * box.width() / 3 / (x1 - x0)

    def _arrange_legend(self, box: QRectF, scene: Scene, style: Style) -> QRectF:
        """The room that the legend leaves. It is kept while only the viewpoint changes."""
        if (inputs := (box, scene, style, spelling_of(scene.problem))) != self._legend_inputs:
            is_shared = scene.problem.dimension < 3 or scene.compare
            self._legend, self._room = legend_around(box, scene, stack_of(scene), style) if is_shared else (None, box)
            self._legend_inputs = inputs
        return self._room

    def _heading_shapes(self, texts: Sequence[headings.Heading]) -> list[Shape]:
        shapes: list[Shape] = []
        for heading, plot in zip(texts, self.plots, strict=False):
            over = plot.frame.box.translated(0, -0.4 * plot.style.text * (plot.dimension < 3))
            shapes += headings.heading_shapes(heading, over, plot.style, one_line=self._stacked)
        return shapes

    def _cells(self, box: QRectF, style: Style) -> list[QRectF]:
        """The room of each compared case, without that of its heading."""
        heading = headings.heading_height(style, one_line=self._stacked)
        if self._stacked:
            height = box.height() // 3
            return [
                QRectF(box.left(), box.top() + k * height + heading, box.width(), height - heading) for k in range(3)
            ]
        width = box.width() // 3
        tallest = _TALLEST[self._scene.problem.dimension + is_landscape(self._scene)] * width
        height = min(box.height() - heading, tallest)
        return [QRectF(box.left() + k * width, box.top() + heading, width, height) for k in range(3)]

    def _use_panes(self, scene: Scene, count: int) -> None:
        landscapes, spatial = count * is_landscape(scene), count * (scene.problem.dimension == 3)
        planar = count - landscapes - spatial
        while len(self.panes) < planar:
            self.panes.append(Pane(self._make_view_box()))
            self.panes[-1].setParentItem(self)
        while len(self.space_panes) < spatial:
            self.space_panes.append(SpacePane(self, STACKS[3]))
        while len(self.landscape_panes) < landscapes:
            self.landscape_panes.append(LandscapePane(self, LANDSCAPE))
        before = self._shown
        self._shown = [*self.panes[:planar], *self.space_panes[:spatial], *self.landscape_panes[:landscapes]]
        for pane in set(before) - set(self._shown):
            pane.clear_plot()
            pane.hide()
        for pane in set(self._shown) - set(before):
            pane.show()

    def _arrange_panes(self, cells: list[QRectF], scenes: list[Scene], style: Style) -> None:
        """Ticks depend on the frames, and the frames on the room that the ticks need, so a second try may follow."""
        panes = self.panes[: len(cells)]
        if (look := (style.text, style.palette, style.serif, style.export, len(panes))) != self._look:
            self._look = look
            for pane in panes:
                pane.set_look(style, overhang=0.8 if len(panes) == 1 else 0)
        least = panes[0].left_axis.least_thickness(), panes[0].bottom_axis.least_thickness()
        left, bottom = least[0] + round(0.5 * style.text) * (scenes[0].problem.dimension == 1), least[1]
        self._place_panes(cells, scenes, style, left, bottom)
        needed_left = max(left, *(pane.left_axis.needed_thickness() for pane in panes if pane.left_axis.isVisible()))
        needed_bottom = max(pane.bottom_axis.needed_thickness() for pane in panes)
        if (needed_left, needed_bottom) != (left, bottom):
            self._place_panes(cells, scenes, style, needed_left, needed_bottom)

    def _place_panes(self, cells: list[QRectF], scenes: list[Scene], style: Style, left: int, bottom: int) -> None:
        """In a row, the panes share the first one's vertical axis. Stacked ones share the last one's title."""
        top, right, gap = (round(margin * style.text) for margin in (_TOP, _RIGHT, _BETWEEN))
        frames = [QRectF(cell.toRect().adjusted(left, top, -right, -bottom)) for cell in cells]
        in_a_row = len(cells) > 1 and not self._stacked
        if in_a_row:
            first = frames[0]
            width = (frames[-1].right() - first.left() - 2 * gap) // 3
            frames = [QRectF(first.left() + k * (width + gap), first.top(), width, first.height()) for k in range(3)]
        stacked, untitled = len(cells) > 1 and self._stacked, round(_UNTITLED * style.text)
        if stacked:
            saved = (bottom - untitled) // 3  # each pane's share of the room of an omitted title
            frames = [frame.adjusted(0, -k * saved, 0, (2 - k) * saved) for k, frame in enumerate(frames)]
        for number, (frame, shown) in enumerate(zip(frames, scenes, strict=True)):
            titled = not stacked or number == len(cells) - 1
            room = 0 if in_a_row and number else left, bottom if titled else untitled
            self.panes[number].arrange(frame, *room, shown, style, titled, self._warp)
