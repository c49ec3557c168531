"""Ink that lies on a slide rather than on its data. Such a slide keeps the layout that it was written on."""

from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from gdengine.core.types import Floats
from gdgui.explain.slide_steps import at_step, lines_at, steps_of
from gdgui.model.ink import is_flat, slide_strokes
from gdgui.model.scene import Scene, Stroke
from gdgui.render.figure.layers.ink import KINDS, curve_through, pen_for
from gdgui.render.slides.layout import Layout
from gdgui.render.style import Style

_DOT = 0.01  # pixels; a line of no length is not drawn


def inked_screen(scene: Scene) -> QRectF | None:
    """The screen on which the slide's ink was drawn, or None if no such ink is on show."""
    return QRectF(0, 0, *scene.slide_ink.size) if scene.slide_ink and "ink" in scene.layers else None


def changing_parts(written: Scene, position: int, shown: Scene) -> dict[str, str]:
    """A name for what each part of the slide holds now. A stroke is shown only with what it was written over.

    The keys are fields of `Layout`. "turns" stands for the place that the formula and the numbers may share.
    """
    done = steps_of(written)[:position]
    captions, formulas = sum(bool(step.caption) for step in done), sum(bool(step.formula) for step in done)
    return {
        "figure": "" if is_flat(shown) else "picture",
        "caption": f"caption {captions}",
        "derivation": f"derivation {lines_at(written, position)}" if shown.aside == "derivation" else "",
        "chart": f"beside {written.aside}",
        "numbers": f"beside {written.aside}",
        "formula": f"formula {formulas}",
        "turns": f"turn of formula {formulas}" if shown.aside == "formula" else f"turn of {shown.aside}",
    }


def part_boxes(layout: Layout, parts: dict[str, str]) -> dict[str, QRectF]:
    """The boxes of the `changing_parts`, by their names."""
    boxes = {}
    for field, name in parts.items():
        if name and field != "turns" and not (box := getattr(layout, field)).isEmpty():
            boxes[parts["turns"] if layout.turns and field in ("formula", "numbers") else name] = box
    return boxes


def in_place(stroke: Stroke, boxes: dict[str, QRectF]) -> Floats:
    """The stroke's points. They follow its part, which moves when the slide makes room to state a change."""
    points = np.array(stroke.points)
    if stroke.box and stroke.over in boxes:
        return mapped(placing(QRectF(*stroke.box), boxes[stroke.over]), points)
    return points


def strokes_on_show(shown: Scene, parts: dict[str, str]) -> list[Stroke]:
    names = {"", *parts.values()}
    return [stroke for stroke in slide_strokes(shown) if stroke.over in names] if inked_screen(shown) else []


def extra_inked_steps(scene: Scene) -> list[int]:
    """The positions whose ink is missing from the scene's one printed page, which shows its last step."""
    last, positions, printed = len(steps_of(scene)), [], set[int]()
    for position in range(last, -1, -1) if scene.slide_ink else ():
        shown = at_step(scene, position)
        strokes = set(map(id, strokes_on_show(shown, changing_parts(scene, position, shown))))
        # A derivation's page has all its steps in brief, where no ink fits.
        if strokes - printed and (position < last or scene.aside == "derivation"):
            positions.append(position)
        printed |= strokes
    return positions[::-1]


def placing(source: QRectF, box: QRectF) -> QTransform:
    """The transform that maps `source` to the middle of `box`, as large as it fits."""
    scale = min(box.width() / source.width(), box.height() / source.height())
    shift = box.center() - source.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


def mapped(transform: QTransform, points: Floats) -> Floats:
    """The points under a transform that only scales evenly and moves."""
    return points * transform.m11() + (transform.dx(), transform.dy())


def paint_strokes(painter: QPainter, strokes: Iterable[Stroke], boxes: dict[str, QRectF], style: Style) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for stroke in sorted(strokes, key=lambda each: KINDS.index(each.kind)):
        points = in_place(stroke, boxes)
        path = curve_through(points if len(points) > 1 else np.vstack([points, points + _DOT]))
        painter.strokePath(path, pen_for(stroke.kind, stroke.colour, style))
