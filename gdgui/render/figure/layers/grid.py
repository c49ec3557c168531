"""The grid that clicks snap to, with its zero lines a little darker."""

from collections.abc import Sequence

import numpy as np

from gdengine.core.types import Floats
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_title
from gdgui.model.scene import Scene
from gdgui.model.whitening import is_whitened
from gdgui.render import drawing
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.layers.curves import height_ticks
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.shapes import Aliased, Polylines, Segments
from gdgui.render.figure.ticks import Tick, multiples


class GridLines(LayerItem):
    layer, needs_classes = "grid", False

    @staticmethod
    def remark(scene: Scene, foreseen: bool) -> str:
        if not is_whitened(scene):
            return ""
        return tr("grid: {first} and {second}", first=axis_title(scene.problem, 0), second=axis_title(scene.problem, 1))

    def inputs(self, plot: Plot) -> tuple[Tick, ...]:
        return height_ticks(plot.frame, plot.scene, plot.style) if plot.dimension == 1 else ()

    def build(self, plot: Plot, sketch: Sketch) -> None:
        frame, style, plane = plot.frame, plot.style, plot.dimension == 2
        x0, x1, y0, y1 = frame.view
        across, up = frame.grid_steps(style.unit)
        heights = multiples(up, y0, y1) if plane else [tick.value for tick in self.inputs(plot)]
        lines = _ends(frame, multiples(across, x0, x1), heights)
        zeros = _ends(frame, [0] if x0 < 0 < x1 else [], [0] if y0 < 0 < y1 and plane else [])
        for ends, alpha in ((lines, 0.07), (zeros, 0.16)):
            pen = drawing.pen(style.palette.ink, 0.8 * style.unit if style.export else 1, alpha=alpha)
            if frame.sides and not style.draft:  # Slanted lines are smoothed, which is far quicker one by one.
                sketch.add(Polylines(ends.reshape(-1, 2, 2), pen))
            else:
                sketch.add(Aliased(Segments(ends, pen), smooth=style.export))


def _ends(frame: Frame, xs: Sequence[float], ys: Sequence[float]) -> Floats:
    if frame.sides:
        x0, x1, y0, y1 = frame.view
        lines = [((x, y0), (x, y1)) for x in xs] + [((x0, y), (x1, y)) for y in ys]
        clipped = (frame.clipped(*ends) for ends in frame.to_pixels(np.reshape(lines, (-1, 2, 2))))
        return np.reshape([ends for ends in clipped if ends is not None], (-1, 4))
    right, bottom = frame.left + frame.width, frame.top + frame.height
    vertical = [(x, frame.top, x, bottom) for x in map(frame.x_pixel, xs)]
    return np.array(vertical + [(frame.left, y, right, y) for y in map(frame.y_pixel, ys)])
