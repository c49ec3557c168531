"""A PNG or JPEG as a deck keeps it: upright, no larger than a screen needs, and without its metadata."""

import io
import re
from typing import TYPE_CHECKING

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import importing
from gdgui.base.limits import MAX_IMAGE_PIXELS, too_many_pixels
from gdgui.model.image import Image, ImageKind

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

LONGEST_SIDE = 2560  # pixels; a larger picture is scaled down
_JPEG_QUALITY = 92
_KEPT_SEGMENTS = (b"JFIF\0", b"ICC_PROFILE\0")
_PNG_START, _JPEG_START = b"\x89PNG", b"\xff\xd8"
_ENDINGS = {"png": b"\0\0\0\0IEND\xaeB`\x82", "jpeg": b"\xff\xd9"}
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # but for those that belong among the pixels


def raster_of(data: bytes) -> Image:
    with importing():
        from PIL import JpegImagePlugin, PngImagePlugin
        from PIL.Image import DecompressionBombError, DecompressionBombWarning

    if not data.startswith((_PNG_START, _JPEG_START)):
        raise UserError(tr("A picture must be a PNG, a JPEG or an SVG."))
    kind: ImageKind = "png" if data.startswith(_PNG_START) else "jpeg"
    try:
        # Unlike Pillow's `open`, these read only one format's header.
        read = PngImagePlugin.PngImageFile if kind == "png" else JpegImagePlugin.JpegImageFile
        bitmap = read(file := io.BytesIO(data))
        after_header = data[file.tell() :]
        if bitmap.width * bitmap.height > MAX_IMAGE_PIXELS:
            raise too_many_pixels()
        read(io.BytesIO(data)).verify()  # Loading passes over a PNG's checksums, but Qt draws nothing if one is wrong.
        bitmap.load()
        if _is_clean(bitmap) and _ends_cleanly(bitmap, kind, after_header):
            return Image(data, kind, bitmap.size)
        return _cleaned(bitmap, kind)
    except (DecompressionBombError, DecompressionBombWarning):  # Pillow's own limits on a JPEG come before ours.
        raise too_many_pixels() from None
    except (OSError, SyntaxError, ValueError):
        raise UserError(tr("The picture is damaged or cut short.")) from None


def _is_clean(bitmap: "Bitmap") -> bool:
    """Whether the file can be kept as it is. Otherwise a JPEG would lose quality whenever its deck is opened."""
    has_only_pixels = (
        all(str(key).startswith(("jfif", "icc_profile", "dpi", "progress")) for key in bitmap.info)
        and all(content.startswith(_KEPT_SEGMENTS) for _, content in getattr(bitmap, "applist", ()))
        and not getattr(bitmap, "private_chunks", ())
    )
    return has_only_pixels and bitmap.mode in ("RGB", "RGBA") and max(bitmap.size) <= LONGEST_SIDE


def _ends_cleanly(bitmap: "Bitmap", kind: ImageKind, after_header: bytes) -> bool:
    """Pillow stops at the last pixel. Qt reads on, and draws nothing if what follows is damaged."""
    has_one_scan = kind == "jpeg" and "progressive" not in bitmap.info
    body = after_header.removesuffix(_ENDINGS[kind])
    return body != after_header and not (has_one_scan and _JPEG_MARKER.search(body))


def _cleaned(bitmap: "Bitmap", kind: ImageKind) -> Image:
    from PIL import ImageOps

    profile = bitmap.info.get("icc_profile") if bitmap.mode in ("RGB", "RGBA", "P") else None
    if bitmap.mode == "I;16":  # Converting would clip the values and not scale them.
        bitmap = bitmap.point(lambda value: value / 256)
    bitmap = bitmap.convert("RGBA" if bitmap.has_transparency_data else "RGB")
    bitmap.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(bitmap, in_place=True)
    bitmap.info = {}
    file = io.BytesIO()
    bitmap.save(file, kind, icc_profile=profile, quality=_JPEG_QUALITY)
    return Image(file.getvalue(), kind, bitmap.size)
