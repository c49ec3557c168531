"""A pane that shows a landscape, or a moment of its rise out of the flat picture."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.basics import View
from gdengine.landscape.relief import box_over, floor_of
from gdgui.model.scene import Scene
from gdgui.render.figure.frame import Frame
from gdgui.render.figure.landscape.plot import Floor, LandscapePlot
from gdgui.render.figure.plot import Plot
from gdgui.render.figure.space.pane import CameraPane
from gdgui.render.figure.space.plot import Camera
from gdgui.render.figure.space.walls import inside_ticks
from gdgui.render.style import Style

LOWEST_ELEVATION = 4.0  # degrees; a landscape is seen only from above its floor
_FLAT_AZIMUTH, _FLAT_ELEVATION = -90.0, 90.0  # from where the floor looks like the flat picture
_LEAST_LIFT = 1e-3  # a box needs some height


class Tilt(NamedTuple):
    share: float  # of the way from the flat picture to the landscape
    flat: Frame  # of that picture


class LandscapePane(CameraPane):
    def arrange(self, box: QRectF, scene: Scene, style: Style, tilt: Tilt | None = None) -> LandscapePlot:
        self.place(box)
        assert scene.landscape
        viewpoint, classifier = scene.viewpoint, scene.analysis.classifier if scene.analysis.members else None
        view, halves = floor_of(viewpoint.view, viewpoint.equal_scales)
        shown = box_over(classifier, scene.landscape, view, halves)
        azimuth, elevation, zoom = viewpoint.camera
        room = inside_ticks(box, shown, style.text)
        camera = Camera.fitting(shown, room, azimuth, max(elevation, LOWEST_ELEVATION), zoom)
        if tilt:
            view, camera = _tilted(scene, view, camera, tilt)
        floor = Floor(box.left(), box.top(), box.width(), box.height(), view, camera)
        return LandscapePlot(scene, style, frame=floor, camera=camera, lift=tilt.share if tilt else 1.0)

    def show_plot(self, plot: Plot) -> None:
        self.layers.show_plot(plot, self.stack)


def _tilted(scene: Scene, view: View, camera: Camera, tilt: Tilt) -> tuple[View, Camera]:
    """The floor and the camera on the way from the flat picture to these."""

    def between(start: object, end: object) -> list[float]:
        return list((np.array(start) + tilt.share * (np.array(end) - np.array(start))).tolist())

    assert scene.landscape
    flat, classifier = tilt.flat, scene.analysis.classifier if scene.analysis.members else None
    x0, x1, y0, y1 = between(flat.view, view)
    across, deep = between(np.array([flat.width, flat.height]) / 2 / camera.size, camera.box.half[:2])
    longest = max(across, deep)
    lift = max(tilt.share, _LEAST_LIFT) / longest
    box = box_over(classifier, scene.landscape, (x0, x1, y0, y1), (across / longest, deep / longest), lift)
    nearest_azimuth = _FLAT_AZIMUTH + 360 * round((camera.azimuth - _FLAT_AZIMUTH) / 360)
    azimuth, elevation = between((nearest_azimuth, _FLAT_ELEVATION), (camera.azimuth, camera.elevation))
    x, y = between(flat.box.center().toTuple(), camera.middle)
    return box.view, Camera(box, azimuth, elevation, (x, y), camera.size * longest)
