"""What stands beside the box: the boundary's name and equation, the legend, and the hint in an empty scene."""

from PySide6.QtCore import QRectF

from gdgui.base.i18n import tr
from gdgui.base.notation import axes_key
from gdgui.explain import wording
from gdgui.explain.model import boundary_equation, pair_title
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.figure.legend import Entry, legend_within
from gdgui.render.figure.shapes import Plate, Shape, Text, lettered, text_in
from gdgui.render.figure.space.plot import SpacePlot
from gdgui.render.style import Style

# In text sizes.
_LINE, _GAP, _TITLE = 1.4, 0.7, 1.2
_COLUMN, _WIDEST_COLUMN = 11, 13.2  # the least and the most width of a column beside the box
_BAND = 3.6  # the height of a band above it
_SMALLEST = 15  # a smaller pane gives all its room to the box, and its texts shrink

_TEXT_SHARE = 0.5  # of the pane's height, for the legend and for the heading


class Margin:
    """A column at the left of a wide pane that has a legend, or else a band above the box.

    `room` is what remains for the box. It does not depend on the texts, so the box stays still while they change.
    """

    def __init__(self, pane: QRectF, scene: Scene, entries: tuple[Entry, ...], style: Style) -> None:
        size, gap = style.text, _GAP * style.text
        self._scene, self._style = scene, style
        roomy = min(pane.width(), pane.height()) >= _SMALLEST * size
        self._area = pane.adjusted(gap, gap, -gap, -gap)
        spare = pane.width() - pane.height()
        self._centred = "legend" not in scene.layers
        self._beside = roomy and not scene.compare and not self._centred and spare >= _COLUMN * size
        column = min(spare, _WIDEST_COLUMN * size) if self._beside else 0
        band = _BAND * size if roomy and not self._beside and not scene.compare else 0
        if self._beside:
            self._area.setWidth(column)
        self.room = pane.adjusted(column, band, 0, 0)
        has_text = roomy or style.export  # on screen, the panels say the same
        width = self._area.width() if self._beside else self._area.width() / 2
        height = self._area.height() * (_TEXT_SHARE if roomy else _TEXT_SHARE / 2)
        self._legend = legend_within(entries if has_text else (), size, min(width, _WIDEST_COLUMN * size), height)
        self._lines = self._heading(height) if has_text and not scene.compare else {}

    def _legend_place(self) -> QRectF:
        area, width, height = self._area, self._legend.width, self._legend.height
        corner = (area.left(), area.bottom() - height) if self._beside else (area.right() - width, area.top())
        return QRectF(*corner, width, height)

    def _statements(self) -> tuple[str, list[str]]:
        """The title, and what follows it."""
        scene, title, details = self._scene, "", []
        analysis, pair = scene.analysis, scene.member_pair
        if "boundaries" in scene.layers and pair and analysis.classifier.shifts is not None:
            name = wording.shape_name(analysis.boundary(*pair).shape)
            title = f"{pair_title(analysis, *pair)}: {name}" if len(analysis.members) > 2 else name
            equation = boundary_equation(analysis, *pair)
            details += [equation, axes_key(scene.problem)] if equation else []
        elif "boundaries" in scene.layers and pair:
            title = wording.boundary_summary(analysis)
        return title, [*details, wording.features_summary(scene.problem)]

    def _heading(self, height: float) -> dict[Text, QRectF]:
        """Each line with its box, in the largest type that fits."""
        (title, details), area, ink = self._statements(), self._area, self._style.palette.ink
        shares_band = self._legend.lines and not self._beside
        width = area.width() - (self._legend.width + _GAP * self._style.text if shares_band else 0)
        for size in drawing.smaller_sizes(self._style.text):
            lines, top = {}, area.top()
            for text, own_size, bold in ((title, _TITLE * size, True), *((each, size, False) for each in details)):
                for line in drawing.wrapped(text, own_size, width, bold):
                    place = QRectF(area.left(), top, drawing.text_width(line, own_size, bold), _LINE * own_size)
                    if self._centred:
                        place.moveLeft(area.center().x() - place.width() / 2)
                    lines[Text(place.left(), place.center().y(), line, own_size, ink, bold=bold)] = place
                    top = place.bottom()
            if top - area.top() <= height:
                break
        return lines

    @property
    def places(self) -> list[QRectF]:
        return list(self._lines.values()) + ([self._legend_place()] if self._legend.lines else [])

    def shapes(self) -> list[Shape]:
        style, corner = self._style, self._legend_place().topLeft()
        background = drawing.colour(style.palette.paper, 0.8)
        plates = [] if style.transparent else [Plate(place, background, style.text / 4) for place in self.places]
        return [*plates, *lettered(list(self._lines), style), *self._legend.shapes(corner.x(), corner.y(), style)]


def hint_shapes(plot: SpacePlot) -> list[Shape]:
    size, palette, (x, y) = 1.15 * plot.style.text, plot.style.palette, plot.camera.middle
    width = min(plot.frame.width - 4 * size, 24 * size)
    hint = tr("With three features, points come from a table, the Data panel or samples. Or switch to Given.")
    height = len(drawing.wrapped(hint, size, width)) * _LINE * size
    box = QRectF(x - width / 2, y - height / 2, width, height)
    plate = Plate(box.adjusted(-size, -size / 2, size, size / 2), drawing.colour(palette.paper, 0.9), size / 2)
    return [plate, *text_in(box, hint, size, palette.ink)]
