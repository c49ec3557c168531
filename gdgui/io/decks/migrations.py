"""What makes a scene of an earlier format show today what it showed then."""

from dataclasses import replace

from gdengine.problem.format_1 import with_same_case
from gdgui.io.decks.schema import FORMAT, UNFITTED
from gdgui.model import edits
from gdgui.model.scene import Scene

# The deck's key which says that places on Fisher's axes are in the scale of each scene's divisor, not always of n.
UNBIASED_AXES = "unbiased_axes"


def _from_format_1(scene: Scene) -> Scene:
    """Auto has another rule since format 2."""
    return replace(scene, problem=with_same_case(scene.problem))


_TO_NEXT_FORMAT = {1: _from_format_1}


def migrated(scene: Scene, version: int) -> Scene:
    for earlier in range(version, FORMAT):
        scene = _TO_NEXT_FORMAT[earlier](scene)
    return scene


def on_unbiased_axes(scene: Scene) -> Scene:
    """For a deck without the key UNBIASED_AXES: its views, ink and probes keep their places among the points."""
    if not edits.has_unbiased_axes(scene):
        return scene
    moved = edits.with_estimator(edits.with_problem(scene, estimator="ml"), "unbiased")
    return replace(moved, viewpoint=UNFITTED) if scene.viewpoint is UNFITTED else moved
