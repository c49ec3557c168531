"""A lecturer's marks on a scene: strokes of ink, and labels that have been moved."""

from collections.abc import Collection
from dataclasses import replace

from gdgui.base.i18n import tr
from gdgui.model.scene import LabelOffset, Scene, Stroke

INK_TOOLS = ("pen", "highlighter", "ink_eraser")
COLOURS = {"pen": "#e0242f", "highlighter": "#ffd21f"}  # both show on light and on dark paper


def is_flat(scene: Scene) -> bool:
    return scene.problem.dimension == 1 or (scene.problem.dimension == 2 and scene.landscape is None)


def why_no_ink(scene: Scene) -> str | None:
    """In a picture that turns, a place on screen has no one pair of coordinates for ink to keep to."""
    return None if is_flat(scene) else tr("Ink needs a flat picture. The spotlight works here too.")


def with_strokes(scene: Scene, strokes: tuple[Stroke, ...]) -> Scene:
    return replace(scene, ink=strokes, layers=scene.layers | {"ink"})


def without_strokes(scene: Scene, places: Collection[int]) -> Scene:
    kept = tuple(stroke for place, stroke in enumerate(scene.ink) if place not in places)
    return replace(scene, ink=kept) if places else scene


def without_ink(scene: Scene) -> Scene:
    return replace(scene, ink=())


def with_label_at(scene: Scene, label: str, offset: tuple[float, float] | None) -> Scene:
    """Without an offset, the label finds its own place again."""
    others = tuple(each for each in scene.label_offsets if each.label != label)
    return replace(scene, label_offsets=(*others, LabelOffset(label, *offset)) if offset else others)
