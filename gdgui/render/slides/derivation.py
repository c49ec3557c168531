"""A scene's derivation on a slide that is painted without widgets."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.explain.derivation import slide_derivation
from gdgui.explain.derivation.steps import in_brief
from gdgui.model.scene import Scene
from gdgui.render.derivation_page import set_step
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting, height_of, paint_stacked

_COLUMN, _GUTTER, _MARGIN = 21, 1.5, 0.9  # in text sizes
_SHRINKING = 0.98  # from one trial scale to the next


def paint_newest_steps(painter: QPainter, box: QRectF, scene: Scene, count: int, style: Style) -> None:
    """Paint the last of the first `count` steps that fit together, as the presenter does."""
    margin = round(_MARGIN * style.text)
    settings: tuple[Setting, ...] = ()
    for number, step in reversed(list(enumerate(slide_derivation(scene)[:count], 1))):
        longer = (*set_step(step, number, box.width() - 2 * margin, style), *settings)
        if settings and height_of(longer) > box.height():
            break
        settings = longer
    scale = min(box.height() / (height_of(settings) or 1), 1)
    paint_stacked(painter, settings, box.left() + margin, box.top(), scale)


def paint_all_steps(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    """Paint every step in brief, in columns, as large as the box allows."""
    width, pitch = _COLUMN * style.text, (_COLUMN + _GUTTER) * style.text
    steps = [set_step(in_brief(step), number, width, style) for number, step in enumerate(slide_derivation(scene), 1)]
    scale = 1.0
    while True:
        columns = _columns(steps, box.height() / scale)
        tallest = max(map(height_of, columns))
        if scale * tallest <= box.height() and scale * ((len(columns) - 1) * pitch + width) <= box.width():
            break
        scale *= _SHRINKING
    for place, column in enumerate(columns):
        paint_stacked(painter, column, box.left() + scale * place * pitch, box.top(), scale)


def _columns(steps: list[tuple[Setting, ...]], height: float) -> list[list[Setting]]:
    """The steps in columns of at most `height`, without splitting a step."""
    columns: list[list[Setting]] = [[]]
    for step in steps:
        if columns[-1] and height_of((*columns[-1], *step)) > height:
            columns.append([])
        columns[-1] += step
    return columns
