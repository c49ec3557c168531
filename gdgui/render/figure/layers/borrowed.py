"""Says in the picture why a class with too few points has a whole Gaussian."""

import numpy as np

from gdgui.explain.notes import borrowing_text
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.item import LayerItem, Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.plot import Plot

_WIDEST, _MARGINS = 17, 1.5  # in text sizes


class Borrowed(LayerItem):
    layer = "contours"

    @classmethod
    def is_on(cls, scene: Scene) -> bool:
        """A landscape's hills show the Gaussians as contours do."""
        return super().is_on(scene) or (scene.landscape is not None and scene.problem.dimension == 2)

    def inputs(self, plot: Plot) -> object:
        return _text(plot)

    def build(self, plot: Plot, sketch: Sketch) -> None:
        if text := _text(plot):
            size, box = plot.style.text, plot.frame.box.adjusted(1, 1, -1, -1)
            lines = drawing.wrapped(text, size, max(min(_WIDEST * size, box.width() - _MARGINS * size), size))
            corners = box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()
            at, *others = np.array([corner.toTuple() for corner in corners])
            sketch.ask(Label(at, "\n".join(lines), plot.style.palette.muted, gap=4, key="borrowed", others=others))


def _text(plot: Plot) -> str:
    """The window's own note is about one case only."""
    is_wanted = plot.style.remarks and (plot.style.notes or plot.scene.compare)
    return borrowing_text(plot.analysis) if is_wanted else ""
