"""Pictures for slides. Whether one comes from a file, the clipboard or a deck, it passes the same checks."""

from dataclasses import replace
from pathlib import Path

from gdgui.base.limits import check_image_bytes
from gdgui.io.images.raster import raster_of
from gdgui.io.images.svg import cleaned_svg, is_xml, png_of
from gdgui.io.tables.reader import reading
from gdgui.model.image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_OTHER_SUFFIXES = (".gif", ".bmp", ".tif", ".tiff", ".webp", ".heic", ".avif", ".svgz")


def is_image(path: Path) -> bool:
    """Pictures in other formats count too, so that they are refused as pictures and not as tables."""
    return path.suffix.lower() in (*SUFFIXES, *_OTHER_SUFFIXES)


def read_image(path: Path) -> Image:
    with reading(path):
        check_image_bytes(path.stat().st_size)
        return image_from(path.read_bytes() if path.is_file() else b"")


def image_from(data: bytes) -> Image:
    """The picture in a file's bytes, as a deck keeps it."""
    check_image_bytes(len(data))
    svg = cleaned_svg(data) if is_xml(data) else b""
    return kept_image(png_of(svg) if svg else data, svg)


def kept_image(data: bytes, svg: bytes = b"") -> Image:
    """A PNG or JPEG, with the SVG that it shows, both cleaned. What is clean already stays byte for byte."""
    check_image_bytes(max(len(data), len(svg)))
    image = replace(raster_of(data), svg=svg and cleaned_svg(svg))
    check_image_bytes(max(len(image.data), len(image.svg)))
    return image
