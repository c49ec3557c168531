"""Changes that make a scene of an earlier format show today what it showed then."""

from dataclasses import replace

from gdengine.problem.format_1 import with_same_case
from gdgui.io.decks.schema import UNFITTED
from gdgui.model import edits
from gdgui.model.scene import Scene

# This key of a deck says that coordinates on Fisher's axes follow each scene's divisor, and not always n.
UNBIASED_AXES = "unbiased_axes"


def migrated(scene: Scene, version: int) -> Scene:
    """The scene in today's format. Auto has had another rule since format 2."""
    return replace(scene, problem=with_same_case(scene.problem)) if version == 1 else scene


def on_unbiased_axes(scene: Scene) -> Scene:
    """Rescale the views, ink and probes of a deck without UNBIASED_AXES, so that they stay with the points."""
    if not edits.has_unbiased_axes(scene):
        return scene
    moved = edits.with_estimator(edits.with_problem(scene, estimator="ml"), "unbiased")
    return replace(moved, viewpoint=UNFITTED) if scene.viewpoint is UNFITTED else moved
