"""What a slide of text has in place of a figure: its words and its picture, and on a title slide the title."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr_scene
from gdgui.base.notation import one_line
from gdgui.model.image import Image
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.images import fitted_box, paint_image
from gdgui.render.slides.prose import set_prose
from gdgui.render.style import Style
from gdgui.render.text import text_block

_ABOVE_TEXT, _ABOVE_TITLE = 0.35, 0.42  # of the height that stays empty
# In text sizes.
_GAP, _TITLE, _SUBTITLE, _RULE_WIDTH, _RULE_HEIGHT = 1.0, 2.5, 1.2, 4.0, 0.16
# Shares of the room.
_WORDS_BESIDE, _MOST_WORDS_ABOVE = 0.46, 0.45
_TITLE_SHARE, _SUBTITLE_SHARE, _EMBLEM_SHARE = 0.36, 0.28, 0.36


def paint_text(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    if scene.title_slide:
        _paint_title_slide(painter, box, scene, style)
        return
    text = tr_scene(scene.text)
    if scene.image:
        box, picture = _divided(box, scene, scene.image, style)
        paint_image(painter, picture, scene.image, style)
    body = set_prose(text, scene.markup, box.width(), box.height(), style, centre=True)
    body.paint_at(painter, box.left(), box.top() + _ABOVE_TEXT * (box.height() - body.height))


def _divided(box: QRectF, scene: Scene, image: Image, style: Style) -> tuple[QRectF, QRectF]:
    """The places of the words and the picture. Words stand beside it, or above if that leaves it larger."""
    gap = _GAP * style.text
    height = set_prose(tr_scene(scene.text), scene.markup, box.width(), math.inf, style).height
    above = QRectF(box.left(), box.top(), box.width(), height)
    below = fitted_box(image, box.adjusted(0, height + gap if height else 0, 0, 0))
    left = QRectF(box.left(), box.top(), _WORDS_BESIDE * box.width(), box.height())
    right = fitted_box(image, box.adjusted(left.width() + gap, 0, 0, 0))
    if height <= _MOST_WORDS_ABOVE * box.height() and below.width() >= right.width():
        return above, below
    return left, right


def _paint_title_slide(painter: QPainter, box: QRectF, scene: Scene, style: Style) -> None:
    """The picture, the title, a short rule and the text, centred one below another."""
    size, width, gap, palette = style.text, box.width(), _GAP * style.text, style.palette
    title = text_block(
        one_line(tr_scene(scene.title)),
        round(_TITLE * size),
        width,
        _TITLE_SHARE * box.height(),
        style,
        align=0.5,
        bold=True,
        markup=scene.markup,
    )
    text, room = tr_scene(scene.text).strip(), _SUBTITLE_SHARE * box.height()
    subtitle = text_block(text, round(_SUBTITLE * size), width, room, style, palette.muted, 0.5, markup=scene.markup)
    height = title.height + 2 * gap + subtitle.height
    emblem = QRectF()
    if scene.image:
        room = min(_EMBLEM_SHARE * box.height(), box.height() - height - gap)
        emblem = fitted_box(scene.image, QRectF(box.left(), 0, width, max(room, 0)))
        height += emblem.height() + gap
    top = box.top() + _ABOVE_TITLE * (box.height() - height)
    if scene.image:
        emblem.moveTop(top)
        paint_image(painter, emblem, scene.image, style)
        top = emblem.bottom() + gap
    title.paint_at(painter, box.left(), top)
    top += title.height + gap
    rule = QRectF(box.center().x() - _RULE_WIDTH * size / 2, top, _RULE_WIDTH * size, 0)
    painter.fillRect(rule.adjusted(0, -_RULE_HEIGHT * size, 0, 0), drawing.colour(palette.accent))
    subtitle.paint_at(painter, box.left(), top + gap)
