"""A slide's picture within the TikZ source, as an inline image of PDF. So the .tex needs no file beside it."""

import zlib
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from gdgui.render.images import encoded

LONGEST_SIDE = 1600  # pixels
_MOST_BYTES = 400_000  # LaTeX holds each byte in two words of its memory, and copies them once.
_JPEG_QUALITY, _SHRINKING = 85, 0.8
_BYTES_A_LINE = 59


@dataclass(frozen=True)
class Bitmap:
    pixels: QImage  # three bytes each
    width: float  # in the painter's units, as is the height
    height: float
    description: str


def inline_image(pixels: QImage) -> str:
    """PDF's operators that fill the unit square. A picture that is too large without loss becomes a JPEG."""
    content, stride, length = bytes(pixels.constBits()), pixels.bytesPerLine(), 3 * pixels.width()
    rows = (content[start : start + length] for start in range(0, len(content), stride))
    coding, data = "Fl", zlib.compress(b"".join(rows))
    if len(data) > _MOST_BYTES:
        coding = "DCT"
        while len(data := encoded(pixels, "jpeg", _JPEG_QUALITY)) > _MOST_BYTES:
            pixels = pixels.scaled(pixels.size() * _SHRINKING, mode=Qt.TransformationMode.SmoothTransformation)
    header = f"BI /W {pixels.width()} /H {pixels.height()} /CS /RGB /BPC 8 /F [/AHx /{coding}] ID"
    return "\n".join([header, data.hex("\n", _BYTES_A_LINE) + "> EI"])
