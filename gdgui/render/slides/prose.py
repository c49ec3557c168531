"""The body of a slide that has no figure: paragraphs, lists and displayed formulas."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from gdgui.explain.text_source import Item, items_of
from gdgui.model.scene import Markup
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.text import TextFormat, set_paragraph
from gdgui.render.typesetting import Setting

_LARGEST = 1.25  # of the slide's text size; the title's is 1.3
# In the body's own text sizes.
_LEADING, _BETWEEN, _APART = 1.3, 0.4, 1.0  # from line to line, between items, and for an empty line
_INDENT, _MARKER_GAP = 1.7, 0.5


@lru_cache(maxsize=64)
def set_prose(text: str, markup: Markup, width: float, height: float, style: Style, centre: bool = False) -> Setting:
    """The text in the largest type that fits. With `centre`, a text of short lines is centred as a block."""
    items = items_of(text, markup)
    for size in drawing.smaller_sizes(round(_LARGEST * style.text)):
        look = TextFormat(size, style, style.palette.ink, leading=_LEADING)
        setting = _set_items(items, width, look)
        if setting.height <= height:
            break
    if not centre or setting.spare < 2 * _INDENT * size:
        return setting
    narrow, centred = width - setting.spare + size, Setting(style)
    centred.append(_set_items(items, narrow, look), (width - narrow) / 2)
    return centred


def _set_items(items: Sequence[Item], width: float, look: TextFormat) -> Setting:
    setting, size = Setting(look.style, spare=width), look.size
    for number, item in enumerate(items):
        setting.height += (_APART if item.apart else _BETWEEN) * size * bool(number)
        indent = _INDENT * size * (item.depth + 1) if item.marker else 0.0
        paragraph = set_paragraph(item.spans, width - indent, look)
        if item.marker:
            marker = set_paragraph([item.marker], width, replace(look, ink=look.style.palette.accent, align=1))
            drop = max(paragraph.baseline - marker.baseline, 0)
            setting.add(marker.paint_at, indent - _MARKER_GAP * size - width, setting.height + drop)
        setting.append(paragraph, indent)
    return setting
