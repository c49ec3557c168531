"""The construction's w and its angle, in space."""

import numpy as np

from gdengine.core.types import Floats
from gdengine.space.sight import angle_mark
from gdengine.worked import constructions
from gdgui.render import drawing
from gdgui.render.figure.item import Sketch
from gdgui.render.figure.labels import Label
from gdgui.render.figure.layers.construction import Construction, add_arrow, angle_text
from gdgui.render.figure.shapes import Polylines
from gdgui.render.figure.space.plot import SpacePlot

_ARROW, _ARC = 0.36, 0.16  # in local units


class SpaceConstruction(Construction[SpacePlot]):
    def build_normal(self, plot: SpacePlot, sketch: Sketch, made: constructions.Construction, foot: Floats) -> None:
        assert made.w is not None and made.angle is not None
        style, camera = plot.style, plot.camera
        heading = made.w / camera.box.scale
        heading /= np.linalg.norm(heading)
        tip = foot + _ARROW * heading @ camera.projection
        sketch.reserve(tip, 4 * style.unit)
        if camera.box.equal_scales:  # free scales distort angles
            arm, mark = angle_mark(heading, made.means[1] - made.means[0], camera.eye)
            corner, pen = foot + _ARC * mark @ camera.projection, drawing.pen(style.palette.ink, style.width(1.3))
            sketch.line(foot, foot + 2 * _ARC * arm @ camera.projection, pen)
            sketch.add(Polylines([corner], pen))
            sketch.taken.append(drawing.polygon(np.vstack([foot, corner])).boundingRect())
            sketch.ask(Label(corner[len(corner) // 2], angle_text(made.angle), style.palette.ink, gap=6, key="angle"))
        add_arrow(plot, sketch, foot, tip)
