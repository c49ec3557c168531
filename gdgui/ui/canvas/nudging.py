"""What the arrow keys do on the canvas."""

import numpy as np

from gdgui.base.i18n import tr
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render.figure.plot import Plot
from gdgui.session.editing import Editing
from gdgui.ui.canvas.navigation import panned


def nudge(editing: Editing, plot: Plot, direction: np.ndarray, fine: bool) -> None:
    """Move the selection by a step of the grid, else the probe while it is the tool, else the view."""
    offset = (direction * plot.frame.grid_steps(plot.style.unit))[: plot.dimension] * (0.1 if fine else 1)

    def move_probe(scene: Scene) -> Scene:
        start = scene.probe or plot.frame.snapped(np.reshape(plot.frame.view, (2, 2)).mean(axis=1), plot.style.unit)
        return edits.with_probe(scene, np.array(start)[: plot.dimension] + offset)

    if editing.selection:
        editing.edit(tr("Nudge Points"), lambda scene: edits.move_points(scene, editing.selection, offset))
    elif editing.tool == "probe":
        editing.edit(tr("Move Probe"), move_probe)
    else:
        editing.document.look_from(panned(plot, direction * (-1, 1) * (6 if fine else 60)))
