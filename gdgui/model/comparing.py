"""The view of the three cases side by side, which holds every point and keeps circles round."""

from dataclasses import replace

import numpy as np

from gdengine.space.box import box_around
from gdengine.worked.constructions import extent
from gdgui.model.scene import Scene
from gdgui.model.whitening import is_whitened

_FLATTEST = 10  # With equal scales, features whose ranges differ by a larger factor would be drawn as a line.
_MARGIN = 0.05  # beyond the outermost point, as a share of the points' range


def with_comparison(scene: Scene, on: bool) -> Scene:
    """Turn comparing on or off. The view widens to hold all points, since narrow panes show nothing beyond it."""
    corners = extent(scene.analysis, overshoot=0) if on and not scene.compare else None
    view = list(scene.viewpoint.view)
    if corners is not None and scene.problem.dimension < 3:
        for axis, (low, high) in enumerate(np.transpose(corners).tolist()):
            start, end = view[2 * axis : 2 * axis + 2]
            margin = _MARGIN * (high - low or end - start)
            view[2 * axis] = low - margin if low <= start else start
            view[2 * axis + 1] = high + margin if high >= end else end
    x0, x1, y0, y1 = view
    return replace(scene, compare=on, viewpoint=replace(scene.viewpoint, view=(x0, x1, y0, y1)))


def needs_equal_scales(scene: Scene) -> bool:
    """Whether compared cases overrule the viewpoint's free scales, on which σ²I would not look round."""
    if not scene.compare or scene.problem.dimension == 1:
        return False
    x0, x1, y0, y1 = scene.viewpoint.view
    spans = box_around(scene.analysis, False).scale.tolist() if scene.problem.dimension == 3 else [x1 - x0, y1 - y0]
    return bool(max(spans) <= _FLATTEST * min(spans))


def has_equal_scales(scene: Scene) -> bool:
    return scene.viewpoint.equal_scales or needs_equal_scales(scene) or is_whitened(scene)
