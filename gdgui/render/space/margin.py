"""What stands beside the box: the boundary's name and equation, the legend, and the hint in an empty scene."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.model import boundary_equation, pair_title
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.layers.legend import Key
from gdgui.render.space.plot import SpacePlot
from gdgui.render.style import Style

# In text heights.
_LINE, _GAP, _TITLE = 1.4, 0.7, 1.2
_COLUMN = 11  # the least width of a column beside the box
_CORNER, _OVERHANG = 10, 6  # a heading alone is this wide, and this much of it hangs over the box's empty corner
_BAND = 3.6  # the height of a band above it
_SMALLEST = 15  # a lower pane has room for the box alone


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and drawing.text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class Margin:
    """A column at the left of a wide pane, or a band above any other. `room` is what remains for the box.

    That does not depend on the texts, so the box stays still while they change or are revealed.
    """

    def __init__(self, pane: QRectF, scene: Scene, style: Style) -> None:
        size, gap = style.text, _GAP * style.text
        self._scene, self._style = scene, style
        self._roomy = min(pane.width(), pane.height()) >= _SMALLEST * size
        self._area = pane.adjusted(gap, gap, -gap, -gap)
        spare = pane.width() - pane.height()
        self._beside = self._roomy and spare >= _COLUMN * size
        column = min(spare, 1.2 * _COLUMN * size) if self._beside else 0
        band = _BAND * size if self._roomy and not self._beside and not scene.compare else 0
        if self._beside:
            self._area.setWidth(column)
        if self._beside and "legend" not in scene.layers:
            self._area.setWidth(_CORNER * size)
            column = (_CORNER - _OVERHANG) * size
        self.room = pane.adjusted(column, band, 0, 0)
        shown = "legend" in scene.layers and scene.analysis.members and self._roomy
        self._key = Key(scene, style, min(self._area.width(), 1.2 * _COLUMN * size)) if shown else None
        self._lines = self._heading() if self._roomy and not scene.compare else []

    def _key_place(self, key: Key) -> QRectF:
        area = self._area
        corner = (area.left(), area.bottom() - key.height) if self._beside else (area.right() - key.width, area.top())
        return QRectF(*corner, key.width, key.height)

    def _heading(self) -> list[tuple[QRectF, str, float, bool]]:
        """Each line's place, text, size and boldness."""
        scene, size, area = self._scene, self._style.text, self._area
        analysis, pair, parts = scene.analysis, scene.member_pair, []
        if "boundaries" in scene.layers and pair and analysis.classifier.shifts is not None:
            name = wording.shape_name(analysis.boundary(*pair).shape)
            title = f"{pair_title(analysis, *pair)}: {name}" if len(analysis.members) > 2 else name
            parts += [
                (title, _TITLE * size, True),
                (boundary_equation(analysis, *pair), size, False),
            ]
        elif "boundaries" in scene.layers and pair:
            parts.append((wording.boundary_summary(analysis), _TITLE * size, True))
        parts.append((wording.features_summary(scene.problem), size, False))
        width = area.width() - (self._key.width + _GAP * size if self._key and not self._beside else 0)
        lines, top = [], area.top()
        for text, height, bold in parts:
            for line in wrapped(text, height, width, bold):
                line = drawing.elided(line, height, width, bold)
                place = QRectF(area.left(), top, drawing.text_width(line, height, bold), _LINE * height)
                lines.append((place, line, height, bold))
                top = place.bottom()
        return lines

    @property
    def places(self) -> list[QRectF]:
        return [line[0] for line in self._lines] + ([self._key_place(self._key)] if self._key else [])

    def paint(self, painter: QPainter) -> None:
        palette = self._style.palette
        for place, text, size, bold in self._lines:
            if not self._style.transparent:
                drawing.draw_plate(painter, place, drawing.colour(palette.paper, 0.8), size / 4)
            drawing.draw_text(painter, place.left(), place.center().y(), text, size, palette.ink, bold=bold)
        if self._key:
            place = self._key_place(self._key)
            if not self._style.transparent:
                drawing.draw_plate(painter, place, drawing.colour(palette.paper, 0.8), self._style.text / 4)
            self._key.paint_at(painter, place.left(), place.top())


def paint_hint(painter: QPainter, plot: SpacePlot) -> None:
    size, palette, (x, y) = 1.15 * plot.style.text, plot.style.palette, plot.camera.middle
    width = min(plot.frame.width - 4 * size, 24 * size)
    hint = tr("With three features, points come from a table, the Data panel or samples. Or switch to Given.")
    lines = wrapped(hint, size, width)
    height = (len(lines) + 1) * _LINE * size
    plate = QRectF(x - width / 2 - size, y - height / 2, width + 2 * size, height)
    drawing.draw_plate(painter, plate, drawing.colour(palette.paper, 0.9), size / 2)
    for row, line in enumerate(lines):
        drawing.draw_text(painter, x, plate.top() + (row + 1) * _LINE * size, line, size, palette.ink, 0.5)
