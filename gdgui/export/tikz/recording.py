"""What a page paints, as a list of shapes and labels, in points from its lower left corner."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintDevice, QPainterPath, QTransform

from gdengine.core.types import Floats
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.derivation.latex import emphasised
from gdgui.export.devices import Page, Size, SvgPainter, qt_svg
from gdgui.export.tikz.images import LONGEST_SIDE, Bitmap
from gdgui.export.tikz.labels import latex_of
from gdgui.export.tikz.paths import Subpath
from gdgui.model.image import Image
from gdgui.render import drawing
from gdgui.render.drawing import TextLine
from gdgui.render.figure.lettering import runs_of
from gdgui.render.images import on_white

Attributes = dict[str, str]  # SVG's, with those that are inherited
_SEGMENT = re.compile("([MLC])([^MLCZ]*)")
_NUMBER_SIZE = 12
_UNPAINTED = ("title", "desc", "defs", "clipPath")


@dataclass(frozen=True)
class Label:
    line: TextLine
    latex: str
    width: float  # measured while painting, since fonts belong to the window's thread


@dataclass(frozen=True)
class Mark:
    """A shape, or a label or bitmap whose anchor is the origin of `matrix`."""

    attributes: Attributes
    matrix: Floats  # 2 × 3, from the painter's units to points
    clip: Element | None
    subpaths: list[Subpath]
    label: Label | Bitmap | None = None

    @property
    def scale(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.matrix[:, :2]))))


class _Recorder(SvgPainter, drawing.Typesetter):
    """A painter that keeps each line of text and each picture, and writes its number in its place."""

    def __init__(self, labels: list[Label | Bitmap], device: QPaintDevice) -> None:
        super().__init__(device)
        self._labels = labels
        self._end: tuple[QTransform, float, float] | None = None  # of the last label

    def embed(self, box: QRectF, image: Image) -> None:
        bitmap = Bitmap(on_white(image, LONGEST_SIDE), box.width(), box.height(), image.description)
        self._keep(box.bottomLeft(), bitmap, "#000000")

    def _keep(self, anchor: QPointF, label: Label | Bitmap, ink: str) -> None:
        self.save()
        self.translate(anchor)
        self.setFont(drawing.font(_NUMBER_SIZE))
        self.setPen(drawing.colour(ink))
        self.drawText(QPointF(), str(len(self._labels)))
        self.restore()
        self._labels.append(label)

    def set_line(self, x: float, y: float, line: TextLine) -> None:
        """Text that goes on where the last ended joins its label, since LaTeX's words have other widths."""
        anchor, follows = QPointF(x, y + drawing.BASELINE * line.size), self._end == (self.transform(), x, y)
        self._end = None
        if (latex := latex_of(runs_of(line.text, line.names))) is None:
            outline = QPainterPath()
            outline.addText(-line.align * line.width, 0, drawing.font(line.size, line.bold, line.italic), line.text)
            self.fillPath(outline.translated(anchor), drawing.colour(line.ink))
            return
        latex = emphasised(latex, line.bold, line.italic)
        if follows and isinstance(last := self._labels[-1], Label) and last.line.ink == line.ink:
            self._labels[-1] = Label(last.line, last.latex + latex, last.width + line.width)
        elif line.text.strip():
            self._keep(anchor, Label(line, latex, line.width), line.ink)
        else:
            return
        self._end = None if line.align else (self.transform(), x + line.width, y)


class Recording:
    def __init__(self, size_pt: Size, page: Page) -> None:
        self._labels: list[Label | Bitmap] = []
        self._svg = qt_svg(size_pt, page, painter=partial(_Recorder, self._labels))
        self._upright = np.array([[1, 0, 0], [0, -1, size_pt[1]]], float)

    @cached_property
    def _root(self) -> Element:
        """It is parsed on first use, which may be off the window's thread."""
        return ElementTree.fromstring(self._svg)

    @cached_property
    def _clips(self) -> dict[str, Element]:
        return {f"url(#{each.get('id')})": each[0] for each in self._root.iterfind(".//{*}clipPath")}

    def marks(self) -> Iterator[Mark]:
        """The marks in the order of painting. Raises UserError at an image or a gradient."""
        return self._marks(self._root, {}, self._upright)

    def outline_of(self, clip: Element) -> list[Subpath]:
        return _subpaths(clip, self._upright)

    def _marks(self, element: Element, inherited: Attributes, matrix: Floats) -> Iterator[Mark]:
        tag, attributes = _tag(element), inherited | element.attrib
        if transform := element.get("transform"):
            matrix = matrix @ np.vstack([_numbers(transform.removeprefix("matrix(")[:-1]).reshape(3, 2).T, (0, 0, 1)])
        clip = self._clips.get(attributes.get("clip-path", ""))
        if tag in ("svg", "g"):
            for child in element:
                yield from self._marks(child, attributes, matrix)
        elif tag == "text":
            yield Mark(attributes, matrix, clip, [], self._labels[int(element.text or "")])
        elif tag not in _UNPAINTED:
            if tag == "image" or any(attributes[paint].startswith("url") for paint in ("fill", "stroke")):
                raise UserError(tr("TikZ cannot hold this figure’s shading. Save it as PDF."))
            yield Mark(attributes, matrix, clip, _subpaths(element, matrix))


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _numbers(text: str) -> Floats:
    return np.array(text.replace(",", " ").split(), float)


def _subpaths(element: Element, matrix: Floats) -> list[Subpath]:
    return [
        Subpath(np.reshape(knots, (-1, 2)) @ matrix[:, :2].T + matrix[:, 2], tuple(curved))
        for knots, curved in _outlines(element)
        if curved
    ]


def _outlines(element: Element) -> list[tuple[list[float], list[bool]]]:
    """The element's outlines, each as its coordinates and which of its pieces are curves."""

    def measures(*names: str) -> list[float]:
        return [float(element.attrib[name]) for name in names]

    match _tag(element):
        case "rect":
            x, y, width, height = measures("x", "y", "width", "height")
            return [([x, y, x + width, y, x + width, y + height, x, y + height, x, y], [False] * 4)]
        case "polyline":
            coordinates = _numbers(element.attrib["points"]).tolist()
            return [(coordinates, [False] * (len(coordinates) // 2 - 1))]
        case "circle" | "ellipse" as tag:
            x, y, across, down = measures("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
            path = QPainterPath()
            path.addEllipse(QPointF(x, y), across, down)
            knots = map(path.elementAt, range(path.elementCount()))
            return [([value for knot in knots for value in (knot.x, knot.y)], [True] * 4)]
    outlines: list[tuple[list[float], list[bool]]] = []
    for letter, coordinates in _SEGMENT.findall(element.attrib["d"]):
        if letter == "M":
            outlines.append(([], []))
        else:
            outlines[-1][1].append(letter == "C")
        outlines[-1][0].extend(_numbers(coordinates))
    return outlines
