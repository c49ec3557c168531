"""Text that is never cut: it wraps, and then shrinks."""

from functools import lru_cache

from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting

_BALANCE_SLACK = 5  # text sizes by which a balanced line may be longer than the mean


@lru_cache(maxsize=128)
def text_block(
    text: str,
    size: float,
    width: float,
    height: float,
    style: Style,
    ink: str = "",
    align: float = 0.0,
    bold: bool = False,
) -> Setting:
    """The whole text within `width` and `height`, at `size` or as near as fits. `align` is 0 left, 1 right.

    Centred lines are about equally long, so that no word is left alone on the last.
    """
    lines, size = drawing.fitted(text, size, width, height, bold)
    if align == 0.5 and len(lines) > 1:
        mean = sum(drawing.text_width(line, size, bold) for line in lines) / len(lines)
        balanced = drawing.wrapped(text, size, min(mean + _BALANCE_SLACK * size, width), bold)
        lines = balanced if len(balanced) == len(lines) else lines
    pitch = drawing.LEADING * size
    block = Setting(style, len(lines) * pitch)
    block.spare = width - max((drawing.text_width(line, size, bold) for line in lines), default=0)
    for row, line in enumerate(lines):
        block.text(align * width, (row + 0.5) * pitch, line, ink or style.palette.ink, align, bold, size)
    return block
