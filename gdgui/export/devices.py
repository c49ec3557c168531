"""What a page can be painted on: PDF, SVG and pixels. A page's painter always counts in points."""

import html
import re
import uuid
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPainterPath, QPdfWriter

from gdgui import __version__
from gdgui.base.notation import has_right_to_left
from gdgui.model.image import Image
from gdgui.render.drawing import font, renew_clip, restoring
from gdgui.render.images import Embedder, encoded
from gdgui.render.style import FONT, SERIF
from gdgui.render.waiting import computed

Page = Callable[[QPainter, QRectF], None]
Size = tuple[float, float]

_FALLBACK_FONTS = "Helvetica, Arial, sans-serif"
_FORBIDDEN_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LINE_OF_RUNS = re.compile(r'<text [^>]*( y="[^"]*")[^>]*>[^<]*</text>(?:\s*<text [^>]*\1[^>]*>[^<]*</text>)+')
_STAND_IN = re.compile(r"<text [^>]*>([0-9a-f]{32})</text>")
_INCHES_IN_A_METRE = 100 / 2.54


def paint_page(painter: QPainter, target: QRectF, size_pt: Size, page: Page) -> None:
    """Have a page fill `target`, which is in the painter's present units."""
    with restoring(painter):
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.translate(target.topLeft())
        painter.scale(target.width() / size_pt[0], target.height() / size_pt[1])
        page(painter, QRectF(0, 0, *size_pt))


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def pdf_bytes(size_pt: Size, pages: Iterable[Page], title: str = "") -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(f"gdgui {__version__}")
    writer.setResolution(72)
    writer.setPageSize(QPageSize(QSizeF(*size_pt), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    layout = writer.pageLayout()
    layout.setMode(layout.Mode.FullPageMode)
    writer.setPageLayout(layout)
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            paint_page(painter, QRectF(layout.fullRectPoints()), size_pt, page)  # Qt's pages are whole points.
    return bytes(buffer.data().data())


class SvgPainter(QPainter, Embedder):
    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.embedded: dict[str, str] = {}  # SVG elements, by the text that stands in for each

    def embed(self, box: QRectF, image: Image) -> None:
        """Qt would make a PNG of any picture, which is many times larger than a JPEG and blurs an SVG."""
        name = uuid.uuid4().hex
        self.embedded[name] = (
            f'<image x="{box.x():g}" y="{box.y():g}" width="{box.width():g}" height="{box.height():g}" '
            f'xlink:href="{image.data_url}"><title>{html.escape(image.description)}</title></image>'
        )
        self.setFont(font(1))
        self.setPen(QColor(Qt.GlobalColor.black))
        self.drawText(box.topLeft(), name)

    def restore(self) -> None:
        super().restore()
        renew_clip(self)

    def drawText(self, *arguments: Any) -> None:  # type: ignore[override]
        """Draw text that a viewer would set differently as outlines, with invisible text on top for searching.

        Few machines have the serif font, and Qt writes right-to-left text in runs that cannot be joined again.
        """
        at, text = arguments[0], arguments[-1]
        pen = self.pen()
        if isinstance(at, QPointF) and (self.font().family() == SERIF or has_right_to_left(text)):
            outline = QPainterPath()
            outline.setFillRule(Qt.FillRule.WindingFill)
            outline.addText(at, self.font(), text)
            self.fillPath(outline, pen.color())
            self.setPen(QColor(Qt.GlobalColor.transparent))
        super().drawText(*arguments)
        self.setPen(pen)


def svg_bytes(size_pt: Size, page: Page, title: str = "") -> bytes:
    return computed(partial(_corrected, qt_svg(size_pt, page, title), size_pt))


def _corrected(svg: str, size_pt: Size) -> bytes:
    svg = _FORBIDDEN_IN_XML.sub("\ufffd", svg)
    # Qt states the size in whole points only, and gives a clip's holes a rule that clips do not read.
    svg = re.sub(r'<svg width="[^"]*" height="[^"]*"', '<svg width="{:g}pt" height="{:g}pt"'.format(*size_pt), svg)
    svg = svg.replace("<clipPath ", '<clipPath clip-rule="evenodd" ')
    # Qt places each run of Greek or Latin letters by itself. In another font the runs would part or overlap.
    svg = _LINE_OF_RUNS.sub(lambda line: re.sub(r"</text>\s*<text [^>]*>", "", line[0]), svg)
    return svg.replace(f'font-family="{FONT}"', f'font-family="{FONT}, {_FALLBACK_FONTS}"').encode()


def qt_svg(
    size_pt: Size, page: Page, title: str = "", painter: Callable[[QPaintDevice], SvgPainter] = SvgPainter
) -> str:
    """The SVG as Qt writes it, without the corrections of `svg_bytes`."""
    from PySide6.QtSvg import QSvgGenerator

    buffer, box = _buffer(), QRectF(0, 0, *size_pt)
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # The default, Tiny, has no clipping.
    generator.setOutputDevice(buffer)
    generator.setResolution(72)
    generator.setSize(QSize(round(size_pt[0]), round(size_pt[1])))
    generator.setViewBox(box)
    generator.setTitle(title)
    generator.setDescription(f"gdgui {__version__}")
    active = painter(generator)
    with active:
        paint_page(active, box, size_pt, page)
    svg = bytes(buffer.data().data()).decode()
    return _STAND_IN.sub(lambda found: active.embedded.get(found[1], found[0]), svg) if active.embedded else svg


def image_of(size_pt: Size, page: Page, dpi: float) -> QImage:
    """The page as pixels, transparent where it paints nothing."""
    width, height = (max(round(side * dpi / 72), 1) for side in size_pt)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_page(painter, QRectF(image.rect()), size_pt, page)
    image.setDotsPerMeterX(round(dpi * _INCHES_IN_A_METRE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def png_bytes(image: QImage) -> bytes:
    return encoded(image, "png")
