"""LaTeX mathematics as vector outlines. This is the only module that knows ziamath."""

import math
import re
import threading
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

LONGEST = 1000  # characters
_EM = 24.0  # everything is set at this size and scaled
_MOST_EFFORT = 6000
_TALLEST = 40  # ems
_LARGEST_LENGTH = 100  # in any unit; a bracket around a taller box would be built from countless parts
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|[egx]?def(?![a-z])|let(?![a-z])|DeclareMathOperator)")
_BARE_SIGN = re.compile(r"&(?!#?\w+;)|<(?!/?m[a-z]+[ />]|none)")  # left unescaped by the converter, as in \text{a<b}
_SEGMENT = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_BEFORE_A_SIGN = frozenset("=≈≠<>≤≥,([{")
_font_lock = threading.Lock()  # ziamath reads glyphs through one shared file position


@dataclass(frozen=True, eq=False)
class Formula:
    outline: QPainterPath  # its ink fills the box from (0, 0) to (width, height)
    width: float
    height: float
    ascent: float  # from the top to the baseline

    def paint(self, painter: QPainter, x: float, top: float, colour: str) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, top)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPath(self.outline)
        painter.restore()


@lru_cache(maxsize=512)
def typeset(latex: str, size: float) -> Formula:
    """Display mathematics, without the dollars, at a font size in the painter's units. Any thread may call this.

    LaTeX that cannot be set, or would take long, raises UserError.
    """
    whole, scale = _at_nominal_size(latex), size / _EM
    outline = QTransform.fromScale(scale, scale).map(whole.outline)
    return Formula(outline, whole.width * scale, whole.height * scale, whole.ascent * scale)


@lru_cache(maxsize=512)
def _at_nominal_size(latex: str) -> Formula:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    if not latex.strip():
        return Formula(outline, 0, 0, 0)
    if len(latex) > LONGEST:
        raise UserError(tr("A formula may have at most {limit} characters.", limit=LONGEST))
    if _MACRO.search(latex):
        raise UserError(tr("A formula cannot define commands of its own."))
    try:
        for shape in _picture(latex).iter():
            _trace(shape, outline)
    except UserError:
        raise
    except Exception as error:  # the parser and the layout fail with errors of every kind
        raise UserError(tr("This formula is not valid LaTeX. Check its braces and commands.")) from error
    box = outline.boundingRect()
    if box.height() > _TALLEST * _EM:
        raise UserError(tr("This formula is too large or too deeply nested."))
    return Formula(outline.translated(-box.topLeft()), box.width(), box.height(), -box.top())


def _picture(latex: str) -> Element:
    """An SVG of plain shapes, with the baseline at y = 0."""
    import ziamath
    from ziamath.tex import tex2mml

    mathml = tex2mml(latex)
    tree = ElementTree.fromstring(_BARE_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", mathml))
    if unknown := re.search(r"<mi[^>]*>(\\[a-zA-Z]+)", mathml):
        raise UserError(tr("The formula has an unknown command, {command}.", command=unknown[1]))
    if _effort(tree) > _MOST_EFFORT:
        raise UserError(tr("This formula is too large or too deeply nested."))
    _respace(tree)
    with _font_lock:
        ziamath.config.svg2 = False
        return ziamath.Math(tree, size=_EM, margin=0).svgxml()


def _effort(element: Element) -> float:
    """About how many nodes ziamath will build: it sets the content of every row twice."""
    lengths = re.findall(r"[\d.]+(?:e\+?\d+)?|inf|nan", " ".join(v for k, v in element.items() if "color" not in k))
    if not all(float(length) <= _LARGEST_LENGTH for length in lengths):
        return math.inf
    is_row = element.tag.rpartition("}")[2] in ("math", "mrow", "mtd", "mpadded", "mphantom", "msqrt", "menclose")
    return 1 + len(element.text or "") / 4 + (1 + is_row) * sum(map(_effort, element))


def _respace(tree: Element) -> None:
    """Space as TeX does, where ziamath would set a negative sign as a subtraction or crowd a matrix."""
    for parent in tree.iter():
        if parent.tag.endswith("mtable"):
            parent.attrib = {"columnspacing": "0.6em", "rowspacing": "0.33em", **parent.attrib}
        for before, child in pairwise(parent):
            if child.text == "−" and before.text in _BEFORE_A_SIGN:
                child.attrib.update(lspace="0", rspace="0")


def _trace(shape: Element, outline: QPainterPath) -> None:
    """Add what an SVG element inks."""
    path = QPainterPath() if "stroke-width" in shape.attrib else outline
    if shape.tag == "rect":
        path.addRect(*(float(shape.attrib[name] or 0) for name in ("x", "y", "width", "height")))
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}
    for letter, numbers in _SEGMENT.findall(shape.get("d", "")):
        pens[letter](*map(float, numbers.split()))  # type: ignore[operator]
    if path is not outline:
        stroker = QPainterPathStroker()
        stroker.setWidth(float(shape.attrib["stroke-width"]))
        outline.addPath(stroker.createStroke(path))
