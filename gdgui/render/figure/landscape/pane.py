"""A pane that shows a landscape, or a frame of the animation from the flat picture to it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdengine.core.types import View
from gdengine.landscape.relief import LandscapeBox, box_over, floor_of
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

_box_over = lru_cache(maxsize=3)(box_over)  # It stays the same while the camera turns.


class Tilt(NamedTuple):
    share: float  # of the way from the flat picture to the landscape
    flat: Frame  # of that picture


class LandscapePane(CameraPane):
    def arrange(self, box: QRectF, scene: Scene, style: Style, tilt: Tilt | None = None) -> LandscapePlot:
        self.place(box)
        shown = _box_of(scene, *floor_of(scene.viewpoint.view, scene.viewpoint.equal_scales))
        azimuth, elevation, zoom = scene.viewpoint.camera
        room = inside_ticks(box, shown, style.text)
        camera = Camera.fitting(shown, room, azimuth, max(elevation, LOWEST_ELEVATION), zoom)
        if tilt:
            shown, camera = _tilted(scene, shown.view, camera, tilt)
        over_floor = replace(camera, box=shown.without_heights)
        floor = Floor(box.left(), box.top(), box.width(), box.height(), shown.view, over_floor)
        return LandscapePlot(scene, style=style, frame=floor, camera=camera, lift=tilt.share if tilt else 1.0)

    def show_plot(self, plot: Plot) -> None:
        self.layers.show_plot(plot, self.stack)


def _box_of(scene: Scene, floor: View, halves: tuple[float, float], lift: float = 1.0) -> LandscapeBox:
    assert scene.landscape
    classifier = scene.analysis.classifier if scene.analysis.members else None
    return _box_over(classifier, scene.landscape, floor, halves, lift)


def _tilted(scene: Scene, view: View, camera: Camera, tilt: Tilt) -> tuple[LandscapeBox, Camera]:
    """The box and the camera on the way from the flat picture to this floor and this camera."""

    def between(start: object, end: object) -> list[float]:
        return list((np.array(start) + tilt.share * (np.array(end) - np.array(start))).tolist())

    flat = tilt.flat
    x0, x1, y0, y1 = between(flat.view, view)
    across, deep = between(np.array([flat.width, flat.height]) / 2 / camera.size, camera.box.half[:2])
    longest = max(across, deep)
    lift = max(tilt.share, _LEAST_LIFT) / longest
    box = _box_of(scene, (x0, x1, y0, y1), (across / longest, deep / longest), lift)
    nearest_azimuth = _FLAT_AZIMUTH + 360 * round((camera.azimuth - _FLAT_AZIMUTH) / 360)
    azimuth, elevation = between((nearest_azimuth, _FLAT_ELEVATION), (camera.azimuth, camera.elevation))
    x, y = between(flat.box.center().toTuple(), camera.middle)
    return box, Camera(box, azimuth, elevation, (x, y), camera.size * longest)
