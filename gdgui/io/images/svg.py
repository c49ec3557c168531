"""An SVG as a deck keeps it: the drawing alone, with no script, no metadata and no reference to anything else."""

import base64
import math
import re
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gdengine.cancellation import check_cancelled
from gdgui.base.assets import RESOURCES
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.libraries import importing
from gdgui.base.limits import MAX_IMAGE_PIXELS, too_many_pixels
from gdgui.base.numbers import shown
from gdgui.io.images.raster import LONGEST_SIDE, raster_of
from gdgui.io.tables.child import messages_from

MOST_ELEMENTS, DEEPEST = 50_000, 60
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWING_TAGS = re.compile(
    "svg|g|a|switch|defs|symbol|use|image|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask|filter|fe[A-Z][A-Za-z]+"
)
_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\x00")
_OUTER_CSS = re.compile(r"""@import[^;]*;?|url\((?!\s*["']?(?:#|data:font/))[^)]*\)?""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
_LENGTH = re.compile(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SHORTEST, _LONGEST = 1e-6, 1e9  # of a side


def is_xml(data: bytes) -> bool:
    return bool(_START.match(data))


def cleaned_svg(data: bytes) -> bytes:
    try:
        # The parser loads no entities from elsewhere, and drops the instructions that name style sheets.
        root = ElementTree.fromstring(data)
        if _tag(root) != "svg":
            raise UserError(tr("A picture must be a PNG, a JPEG or an SVG."))
        drawing = _Cleaner().cleaned(root, depth=0)
        _frame(drawing)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise UserError(tr("The picture is damaged or cut short.")) from None
    _check_repeats(drawing)
    drawing.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    return ElementTree.tostring(drawing, "utf-8")


def png_of(svg: bytes) -> bytes:
    """A cleaned SVG as pixels. Qt would ignore its clip paths, and resvg would block every thread of this process."""
    failure = tr("The SVG cannot be drawn. Save it as a PNG.")
    with closing(messages_from(_render, (svg,), check_cancelled, failure)) as messages:
        return bytes(next(messages))


def _render(svg: bytes) -> Iterator[bytes]:
    """Runs in the child process. Text in a font that the machine lacks is set in Inter."""
    with importing():
        import resvg_py

    yield resvg_py.svg_to_bytes(
        svg.decode(),
        width=LONGEST_SIDE,
        height=LONGEST_SIDE,
        dpi=_PIXELS_IN["in"],
        font_dirs=[str(RESOURCES / "fonts")],
        font_family="Inter",
        serif_family="Inter",
        sans_serif_family="Inter",
    )


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _too_complex() -> UserError:
    limits = {"count": MOST_ELEMENTS, "depth": DEEPEST}
    return UserError(tr("An SVG can have at most {count} elements, nested {depth} deep. Save it as a PNG.", **limits))


class _Cleaner:
    def __init__(self) -> None:
        self._elements, self._pixels = 0, 0.0

    def cleaned(self, element: Element, depth: int) -> Element:
        self._elements += 1
        if depth > DEEPEST or self._elements > MOST_ELEMENTS:
            raise _too_complex()
        copy = Element(_tag(element))
        copy.text = _OUTER_CSS.sub("", element.text or "") if copy.tag == "style" else element.text
        copy.tail = element.tail
        for name, value in element.items():
            if name in ("href", f"{{{_XLINK}}}href"):
                if copy.tag != "a":
                    copy.set("xlink:href", self._target(copy.tag, value.strip()))
            elif name == _XML_SPACE or not name.startswith(("{", "on")):
                copy.set(name, _OUTER_CSS.sub("", value))
        if copy.tag != "style":
            copy.extend([self.cleaned(child, depth + 1) for child in element if _DRAWING_TAGS.fullmatch(_tag(child))])
        return copy

    def _target(self, tag: str, target: str) -> str:
        """A part of this drawing, or an embedded picture. An image's "#name" could be the name of a file."""
        if target.startswith("#") and tag not in ("image", "feImage"):
            return target
        if not (embedded := _EMBEDDED.fullmatch(target)):
            fault = tr("The SVG needs “{target}”, which is not a PNG or JPEG inside it.", target=shown(target))
            raise UserError(f"{fault} {tr('Embed that, or save the whole picture as a PNG.')}")
        image = raster_of(base64.b64decode(embedded[1]))
        self._pixels += math.prod(image.size)
        if self._pixels > MAX_IMAGE_PIXELS:
            raise too_many_pixels()
        return image.data_url


def _frame(root: Element) -> None:
    """Give the drawing a view box, without which it would not scale, and the size of that box."""
    lengths = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    if "viewBox" not in root.attrib:
        if not all(lengths):
            raise UserError(tr("The SVG states no size: it needs a viewBox, or a width and a height."))
        sides = (float(length[1]) * _PIXELS_IN[length[2]] for length in lengths if length)
        root.set("viewBox", "0 0 {:g} {:g}".format(*sides))
    _, _, width, height = map(float, root.attrib["viewBox"].replace(",", " ").split())
    if not all(_SHORTEST <= side <= _LONGEST for side in (width, height)):
        raise ValueError
    root.attrib |= {"width": f"{width:g}", "height": f"{height:g}"}


def _check_repeats(root: Element) -> None:
    """A small file can draw a part within a part any number of times, so each use of an element counts."""
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def count(element: Element) -> int:
        values = (value for name, value in element.items() if name == "xlink:href" or "url(" in value)
        used = (by_id[name] for value in values for name in _REFERENCE.findall(value) if name in by_id)
        return 1 + sum(map(count, (*element, *used)))

    try:
        if count(root) > MOST_ELEMENTS:
            raise _too_complex()
    except RecursionError:  # A part uses itself.
        raise _too_complex() from None
