"""Pictures for slides. Whether one comes from a file, the clipboard or a deck, it passes the same checks."""

from pathlib import Path

from gdgui.base.limits import check_image_bytes
from gdgui.io.images.raster import raster_of
from gdgui.io.images.svg import is_xml, svg_of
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
    """The picture as a deck keeps it. Given the data of its own result, it changes nothing."""
    check_image_bytes(len(data))
    image = svg_of(data) if is_xml(data) else raster_of(data)
    check_image_bytes(len(image.data))
    return image
