"""What makes a scene of an earlier format show today what it showed then."""

from dataclasses import replace

from gdengine.format_1 import with_same_case
from gdgui.io.decks.schema import FORMAT
from gdgui.model.scene import Scene


def _from_format_1(scene: Scene) -> Scene:
    """Auto has another rule since format 2."""
    return replace(scene, problem=with_same_case(scene.problem))


_TO_NEXT_FORMAT = {1: _from_format_1}


def migrated(scene: Scene, version: int) -> Scene:
    for earlier in range(version, FORMAT):
        scene = _TO_NEXT_FORMAT[earlier](scene)
    return scene
