"""The whitened plane, in which one class's Σ is round. It is only a view: the problem stays in its features.

So does the viewpoint. The whitened picture has the same centre, and is zoomed as far from a fitted view.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gdengine.core.types import Floats, View
from gdengine.problem.analysis import Member
from gdengine.worked.whitening import whitened_reach, whitening
from gdgui.base.i18n import mark
from gdgui.model.ink import is_flat, picture_of
from gdgui.model.scene import Scene, fitted

_MARGIN = 1.05  # of a fitted view, over its contents


@dataclass(frozen=True)
class WhitenedPlane:
    """The map y = Ax, and how much of y a view shows."""

    index: int | None  # of the class whose Σ is round; None if all share it
    matrix: tuple[tuple[float, ...], ...]  # A
    reach: tuple[float, ...]  # along each axis of y, for a view of size 1

    def reach_in(self, view: View) -> Floats:
        """(2,): how far the picture must reach from its centre, along each axis of y."""
        return np.multiply(self.reach, _size_of(view))

    def lengths(self, offsets: Floats) -> Floats:
        """(n, 2) → (n,): the lengths that offsets in the features have in y."""
        return np.asarray(np.hypot(*(self.matrix @ offsets.T)))


def centre_of(view: View) -> Floats:
    x0, x1, y0, y1 = view
    return np.array([(x0 + x1) / 2, (y0 + y1) / 2])


def _size_of(view: View) -> float:
    x0, x1, y0, y1 = view
    return math.sqrt(x1 - x0) * math.sqrt(y1 - y0)


def why_not_whitened(scene: Scene) -> str | None:
    """Why the scene cannot be shown whitened, marked for translation."""
    if scene.problem.dimension == 1:
        return mark("With one feature, whitening would only relabel the axis. Show two features.")
    if scene.problem.dimension > 2:
        return mark("Whitening is shown in the plane. Show two features.")
    if scene.compare:
        return mark("Side by side, each case has another Σ to whiten. Show one case.")
    if scene.landscape:
        return mark("Whitening is shown in the flat picture. Lower the landscape.")
    if not scene.analysis.members or scene.analysis.members[0].gaussian.rank < 2:
        return mark("Whitening needs a Σ in which both features vary.")
    return None


def whitened_member(scene: Scene) -> Member | None:
    """The class whose Σ is shown round, if any. Where the chosen one takes no part, the first stands in."""
    if scene.whitened is None or why_not_whitened(scene):
        return None
    members = scene.analysis.members
    return next((member for member in members if member.index == scene.whitened), members[0])


def is_whitened(scene: Scene) -> bool:
    """A scene keeps its choice of whitening while that cannot be shown."""
    return whitened_member(scene) is not None


def whitened_plane(scene: Scene) -> WhitenedPlane | None:
    if (member := whitened_member(scene)) is None:
        return None
    return _plane(Scene(scene.problem, (), origin=scene.origin), scene.analysis.members.index(member))


@lru_cache(maxsize=4)  # A pan or a zoom must not go through all points again.
def _plane(scene: Scene, position: int) -> WhitenedPlane:
    analysis, view = scene.analysis, fitted(scene).viewpoint.view
    member = analysis.members[position]
    matrix = whitening(member.gaussian).matrix
    reach = _MARGIN * whitened_reach(analysis, matrix, centre_of(view)) / _size_of(view)
    index = None if analysis.covariance_model.has_one_matrix else member.index
    return WhitenedPlane(index, tuple(map(tuple, matrix.tolist())), tuple(reach.tolist()))


def is_same_plane(before: Scene, after: Scene) -> bool:
    """Whether both scenes are one flat picture of the same features, so that one can deform into the other."""
    is_single = all(is_flat(scene) and not scene.compare for scene in (before, after))
    return is_single and before.key == after.key and picture_of(before) == picture_of(after)


def deforms(before: Scene, after: Scene) -> bool:
    """Whether whitening is switched on or off between the scenes, or to another class's Σ."""
    is_switched = before.whitened != after.whitened and whitened_plane(before) != whitened_plane(after)
    return is_switched and is_same_plane(before, after)


def with_whitening(scene: Scene, index: int | None) -> Scene:
    """Whiten by a class's Σ, or not at all. If that would carry a mean out of the picture, the view is fitted."""
    scene = replace(scene, whitened=index)
    if (plane := whitened_plane(scene)) is None:
        return scene
    view = scene.viewpoint.view
    offsets = scene.analysis.classifier.means - centre_of(view)
    was_shown = (np.abs(offsets) <= np.subtract(view[1::2], view[::2]) / 2).all()
    is_shown = (np.abs(offsets @ np.transpose(plane.matrix)) <= plane.reach_in(view)).all()
    if was_shown and not is_shown:
        return replace(scene, viewpoint=replace(scene.viewpoint, view=fitted(scene).viewpoint.view))
    return scene
