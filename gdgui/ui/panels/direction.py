"""J(w) against the angle, while the canvas shows a direction."""

from gdgui.explain.charts import why_no_chart
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.layout import column
from gdgui.ui.widgets.panel import Panel

_HEIGHT = 190  # pixels


class DirectionPanel(Panel):
    """The chart takes no room while the canvas shows no direction."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.view = ChartView(editing, "direction")
        column(self, self.view)
        self.refresh(editing.scene)

    def inputs(self, scene: Scene) -> bool:
        return "direction" in scene.layers and not why_no_chart(scene, "direction")

    def refresh(self, scene: Scene) -> None:
        shown = self.inputs(scene)
        self.view.setVisible(shown)
        self.setFixedHeight(_HEIGHT if shown else 0)
