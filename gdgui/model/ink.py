"""A lecturer's marks on a scene: strokes of ink, and labels that have been moved.

Marks belong to the picture that they were made on, and show only while it does.
A presented slide can also be written on outside a flat picture, and that ink belongs to the slide.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gdengine.core.projection import Projection
from gdgui.base.i18n import tr
from gdgui.model.scene import LabelOffset, Marks, Scene, SlideInk, Stroke

INK_TOOLS = ("pen", "highlighter", "ink_eraser")
COLOURS = {"pen": "#e0242f", "highlighter": "#ffd21f"}  # Both show on light and dark backgrounds.
_LABEL_OF_CLASS = re.compile(r"(?:region|mean|sigma|summit|distance|contour \d of) (\d{1,3})\b")  # numbered from 1


def is_flat(scene: Scene) -> bool:
    return scene.problem.dimension == 1 or (scene.problem.dimension == 2 and scene.landscape is None)


def why_no_ink(scene: Scene) -> str | None:
    """Why the picture takes no ink: where it can be turned, a place on screen has no single pair of coordinates."""
    return None if is_flat(scene) else tr("This picture takes ink only while presenting.")


def picture_of(scene: Scene) -> Projection:
    """The features or axes on show, however they were chosen."""
    return scene.problem.projection.picture


def all_marks(scene: Scene) -> tuple[Marks, ...]:
    """The marks of each picture that has any, with those on show first."""
    if not (scene.ink or scene.label_offsets):
        return scene.other_marks
    return Marks(picture_of(scene), scene.ink, scene.label_offsets), *scene.other_marks


def with_marks(scene: Scene, marks: Iterable[Marks]) -> Scene:
    """The scene with these marks and no others. If two belong to one picture, the later counts."""
    by_picture = {each.picture: each for each in marks}
    shown = by_picture.pop(picture_of(scene), None) if by_picture else None
    others = [each for each in by_picture.values() if each.ink or each.label_offsets]
    others.sort(key=lambda each: repr(each.picture))  # The order of visits must not make scenes unequal.
    ink, label_offsets = (shown.ink, shown.label_offsets) if shown else ((), ())
    return replace(scene, ink=ink, label_offsets=label_offsets, other_marks=tuple(others))


def slide_strokes(scene: Scene) -> tuple[Stroke, ...]:
    return scene.slide_ink.strokes if scene.slide_ink else ()


def all_strokes(scene: Scene) -> list[Stroke]:
    return [*(stroke for marks in all_marks(scene) for stroke in marks.ink), *slide_strokes(scene)]


def with_slide_stroke(scene: Scene, stroke: Stroke, size: tuple[float, float]) -> Scene:
    """Add a stroke to the slide. All its strokes are in the pixels of a screen of this `size`."""
    return replace(scene, slide_ink=SlideInk(size, (*slide_strokes(scene), stroke)), layers=scene.layers | {"ink"})


def with_strokes(scene: Scene, strokes: tuple[Stroke, ...]) -> Scene:
    return replace(scene, ink=strokes, layers=scene.layers | {"ink"})


def without_strokes(scene: Scene, strokes: Iterable[Stroke]) -> Scene:
    """The scene without these strokes. It is the same object if it has none of them."""
    erased = set(map(id, strokes))

    def kept(some: tuple[Stroke, ...]) -> tuple[Stroke, ...]:
        return tuple(each for each in some if id(each) not in erased)

    if erased.isdisjoint(map(id, (*scene.ink, *slide_strokes(scene)))):
        return scene
    if old := scene.slide_ink:
        left = kept(old.strokes)
        scene = replace(scene, slide_ink=SlideInk(old.size, left) if left else None)
    return replace(scene, ink=kept(scene.ink))


def without_ink(scene: Scene) -> Scene:
    return replace(scene, ink=(), slide_ink=None)


def with_label_at(scene: Scene, label: str, offset: tuple[float, float] | None) -> Scene:
    """Move a label by an offset from its subject. With None, the label is placed automatically again."""
    others = tuple(each for each in scene.label_offsets if each.label != label)
    return replace(scene, label_offsets=(*others, LabelOffset(label, *offset)) if offset else others)


def with_labels_renumbered(scene: Scene, places: Mapping[int, int]) -> Scene:
    """Make dragged labels follow their classes to the indices in `places`, and drop those of deleted classes."""

    def renumbered(labels: tuple[LabelOffset, ...]) -> Iterable[LabelOffset]:
        for each in labels:
            if not (found := _LABEL_OF_CLASS.match(each.label)):
                yield each
            elif (place := places.get(int(found[1]) - 1)) is not None:
                yield replace(each, label=f"{each.label[: found.start(1)]}{place + 1}{each.label[found.end(1) :]}")

    marks = (replace(each, label_offsets=tuple(renumbered(each.label_offsets))) for each in all_marks(scene))
    return with_marks(scene, marks)
