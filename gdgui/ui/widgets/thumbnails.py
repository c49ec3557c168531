"""A scene as a small picture, and a deck as a gallery of them."""

from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QResizeEvent

from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain.slide_steps import concluded
from gdgui.model.scene import Deck, Scene
from gdgui.render import drawing
from gdgui.render.slides.slide import paint_picture
from gdgui.render.style import Palette, Style
from gdgui.render.text import text_block
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.widgets.picture_list import PictureList

_PAINTED = QSize(252, 162)  # A figure cannot be laid out at a thumbnail's size, so it is painted larger and scaled.
_SPACE_TEXT = 11  # With text this large, a figure of three features has no room for its heading and omits it.
_NARROWEST_CELL, _MOST_COLUMNS = 175, 8
_MARGIN, _SCROLL_BAR, _TITLE_HEIGHT, _TITLE_SIZE = 8, 16, 40, 14  # pixels


def thumbnail(scene: Scene, size: QSize, palette: Palette, ratio: float) -> QImage:
    image = QImage(_PAINTED, QImage.Format.Format_RGB32)
    box = QRectF(image.rect())
    with QPainter(image) as painter:
        if scene.text:
            paint_picture(painter, box, scene, Style(palette))
        else:
            plain = replace(scene, layers=scene.layers - {"legend", "grid"})
            style = Style(palette, text=7, thinnest=2.5, draft=True, remarks=False)
            if scene.problem.dimension == 3:
                style = replace(style, text=_SPACE_TEXT)
            elif not (scene.landscape and scene.problem.dimension == 2):
                box.adjust(-32, -7, 8, 23)  # This crops the labels of flat axes.
            paint_picture(painter, box, plain, style)
    image = image.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(ratio)
    return image


class SceneGallery(PictureList):
    """Each scene after its last step, above its number and title. The columns share the width."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing, tr("Scenes"))
        self.deck: Deck = ()
        self.columns, self._picture_size = 1, _PAINTED

    def show_deck(self, deck: Deck) -> None:
        self.deck, titles = deck, [one_line(tr_scene(scene.title)) for scene in deck]
        self.show_rows([f"{number} · {title}" if title else str(number) for number, title in enumerate(titles, 1)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - _SCROLL_BAR
        self.columns = min(max(room // _NARROWEST_CELL, 1), _MOST_COLUMNS)
        self._picture_size = _PAINTED * ((room // self.columns - 2 * _MARGIN) / _PAINTED.width())
        self.setGridSize(self._picture_size + QSize(2 * _MARGIN, 2 * _MARGIN + _TITLE_HEIGHT))
        super().resizeEvent(event)

    def key(self, row: int) -> int:
        return self.deck[row].key

    def subject(self, row: int) -> object:
        return self.deck[row], self.deck[row].viewpoint

    def draw(self, row: int) -> QImage:
        return thumbnail(concluded(self.deck[row]), self._picture_size, self.editing.palette, self.devicePixelRatioF())

    def paint_cell(self, painter: QPainter, cell: QRect, row: int, picture: QImage) -> None:
        palette, item = self.editing.palette, self.item(row)
        if item.isSelected() or (row == self.currentRow() and self.hasFocus()):
            painter.setPen(drawing.pen(palette.accent if item.isSelected() else palette.rule, 2))
            painter.setBrush(drawing.colour(theme.shades(palette)["chosen"], item.isSelected()))
            painter.drawRoundedRect(cell.adjusted(2, 2, -2, -2), 6, 6)
        box = QRect(cell.left() + _MARGIN, cell.top() + _MARGIN, *self._picture_size.toTuple())
        painter.drawImage(box, picture)
        room = box.width(), _TITLE_HEIGHT
        title = text_block(item.text(), _TITLE_SIZE, *room, Style(palette), align=0.5, markup=self.deck[row].markup)
        title.paint_at(painter, box.left(), box.bottom() + _MARGIN / 2)
