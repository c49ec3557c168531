"""The note that says whose covariance a class with too few points has borrowed."""

import numpy as np

from gdgui.explain.notes import borrowing_text
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label, OneOfLabels
from gdgui.render.figure.plot import Plot

_WIDTHS, _MARGINS = (13, 9, 6.5), 1.5  # in text sizes; a narrower note may fit beside a boundary


class Borrowed(LayerItem):
    layer = "contours"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        """The note also shows on a landscape, whose hills stand for the contours."""
        return super().is_on(scene) or (scene.landscape is not None and scene.problem.dimension == 2)

    def inputs(self, plot: Plot) -> object:
        return _text(plot)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if text := _text(plot):
            size, box = plot.style.text, plot.frame.box.adjusted(1, 1, -1, -1)
            room = max(box.width() - _MARGINS * size, size)
            texts = dict.fromkeys("\n".join(drawing.wrapped(text, size, min(each * size, room))) for each in _WIDTHS)
            corners = box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()
            at, *others = np.array([corner.toTuple() for corner in corners])
            ink = plot.style.palette.muted
            sketch.ask(OneOfLabels([Label(at, each, ink, gap=4, key="borrowed", others=others) for each in texts]))


def _text(plot: Plot) -> str:
    """The note, if wanted. Compared panes always have it, as the window's own note is about one case only."""
    is_wanted = plot.style.remarks and (plot.style.notes or plot.scene.compare)
    return borrowing_text(plot.analysis) if is_wanted else ""
