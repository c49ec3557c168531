"""The chooser of features: Fisher's axes and the best pairs, as small pictures. A click shows one on the canvas."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.base.notation import integer
from gdgui.explain.charts import pairs
from gdgui.explain.charts.chart import Tile
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.charts.rendering import render_tile
from gdgui.render.style import Style
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, configured, label, push_button, row
from gdgui.ui.widgets.panel import Panel
from gdgui.ui.widgets.picture_list import PictureList

_CELL, _TEXT = QSize(200, 172), 13  # a tile, and the size of text that it is made for
_MOST_PAIRS = 96


class _Tiles(PictureList):
    def __init__(self, editing: Editing, text: int) -> None:
        super().__init__(editing, tr("Best Pairs"))
        self._text = text
        self.tiles: list[Tile] = []
        self.setGridSize(_CELL * (text / _TEXT))

    def show_tiles(self, tiles: list[Tile]) -> None:
        self.tiles = [pairs.as_in(self.editing.scene, tile) for tile in tiles]
        self.show_rows([f"{', '.join(tile.names)}: {tile.wrong}, {tile.error}" for tile in tiles])
        with QSignalBlocker(self):
            for place, tile in enumerate(self.tiles):
                if tile.chosen and self.currentRow() != place:
                    self.setCurrentRow(place)
                self.item(place).setSelected(tile.chosen)

    def subject(self, row: int) -> object:
        tile = self.tiles[row]
        return tile.scene.problem, tile.scene.looks, tile.error, tile.chosen

    def draw(self, row: int) -> QImage:
        size, ratio, palette = self.gridSize(), self.devicePixelRatioF(), self.editing.palette
        picture = configured(QImage(size * ratio, QImage.Format.Format_RGB32), devicePixelRatio=ratio)
        picture.fill(drawing.colour(palette.paper))
        with QPainter(picture) as painter:
            cell = QRectF(0, 0, size.width(), size.height()).adjusted(2, 2, -2, 0)
            render_tile(painter, cell, self.tiles[row], Style(palette, self._text, pixel_ratio=ratio))
        return picture


class PairChooser(Panel):
    def __init__(self, editing: Editing, text: int) -> None:
        super().__init__(editing)
        self._count = pairs.USUAL_COUNT
        self._ranked: object = None  # what the tiles were ranked from
        self.judging = Background(self, self.redo)  # It computes the errors, which take much longer than the ranking.
        self.status = label(tone="muted", wrap=True)
        self.list = _Tiles(editing, text)
        self.list.itemSelectionChanged.connect(self._choose)
        self.more = push_button(tr("More Pairs"), self._rank_more)
        column(self, self.status, self.list)

    def inputs(self, scene: Scene) -> object:
        return scene.problem, scene.looks, self._count

    def refresh(self, scene: Scene) -> None:
        reason, ranked, choices = pairs.why_no_pairs(scene), pairs.inputs_of(scene), None
        if not reason:
            choices = self.background.get((ranked, self._count), partial(pairs.choices_of, scene, self._count))
        with self.judging.renewing():
            if choices:
                choices = self.judging.get((ranked, self._count), partial(pairs.with_errors, choices)) or choices
        self.more.setVisible(bool(choices and len(choices.pairs) < min(choices.total, _MOST_PAIRS)))
        if choices:
            shown, total = integer(len(choices.pairs)), integer(choices.total)
            text = tr(
                "The best pairs: {shown} of {total}. Each has its count of wrong points, and in bold its error on new "
                "data. That allows for luck in picking one pair of many, so close pairs share it.",
                shown=shown,
                total=total,
            )
            self.list.show_tiles([choices.fisher, *choices.pairs])
        else:
            text = reason or self.background.failure or tr("Ranking the pairs…")
            self.list.show_tiles(self.list.tiles if ranked == self._ranked else [])
        self._ranked = ranked
        self.status.setText(text)

    def _choose(self) -> None:
        for item in self.list.selectedItems():
            projection = self.list.tiles[self.list.row(item)].scene.problem.projection
            self.editing.edit(tr("Change Features"), partial(edits.with_projection, projection=projection))

    def _rank_more(self) -> None:
        self._count = min(2 * self._count, _MOST_PAIRS)
        self.sync()


class PairsDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Best Pairs"))
        self.chooser = PairChooser(editing, self.text_size)
        close = push_button(tr("Close"), self.accept, autoDefault=True, default=True)
        self.chooser.list.itemDoubleClicked.connect(self.accept)
        self.finished.connect(self.chooser.background.cancel)
        self.finished.connect(self.chooser.judging.cancel)
        column(self, self.chooser, row(self.chooser.more, None, close), margin=12)
        self.resize(self.chooser.list.gridSize() * 3 + QSize(50, 110))
