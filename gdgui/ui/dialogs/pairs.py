"""The chooser of features: Fisher's axes and the best pairs, as small pictures. A click shows one on the canvas."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem, QWidget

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
from gdgui.ui.widgets.layout import Index, column, configured, label, push_button, row, tip
from gdgui.ui.widgets.panel import Panel

_CELL, _TEXT = QSize(200, 172), 13  # a tile, and the size of text that it is made for
_MOST_PAIRS = 96


class _TileDelegate(QStyledItemDelegate):
    """Qt paints only the visible items, so only those get a picture."""

    def __init__(self, chooser: "PairChooser") -> None:
        super().__init__(chooser)
        self._chooser = chooser

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.drawPixmap(option.rect.topLeft(), self._chooser.picture(index.row()))


class PairChooser(Panel):
    def __init__(self, editing: Editing, text: int) -> None:
        super().__init__(editing)
        self._text, self.cell = text, _CELL * (text / _TEXT)
        self.tiles: list[Tile] = []
        self.pictures: dict[object, QPixmap] = {}
        self._count = pairs.USUAL_COUNT
        self._ranked: object = None  # what `tiles` were ranked from
        self.judging = Background(self)  # It computes the errors, which take much longer than the ranking.
        self.judging.ready.connect(self.redo)
        self.status = label(tone="muted", wrap=True)
        self.list = configured(QListWidget(), viewMode=QListWidget.ViewMode.IconMode, accessibleName=tr("Best Pairs"))
        configured(self.list, movement=QListWidget.Movement.Static, resizeMode=QListWidget.ResizeMode.Adjust)
        configured(self.list, gridSize=self.cell, itemDelegate=_TileDelegate(self), uniformItemSizes=True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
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
                "The best pairs: {shown} of {total}. One of many may look good by chance, so the errors are "
                "cross-validated, with the pair picked again in each fold.",
                shown=shown,
                total=total,
            )
            self._show([choices.fisher, *choices.pairs], scene)
        else:
            text = reason or self.background.failure or tr("Ranking the pairs…")
            self._show(self.tiles if ranked == self._ranked else [], scene)
        self._ranked = ranked
        self.status.setText(text)

    def _show(self, tiles: list[Tile], scene: Scene) -> None:
        self.tiles = [pairs.as_in(scene, tile) for tile in tiles]
        self.pictures = {key: self.pictures[key] for key in map(self._key, self.tiles) if key in self.pictures}
        with QSignalBlocker(self.list):
            while self.list.count() > len(tiles):
                self.list.takeItem(self.list.count() - 1)
            while self.list.count() < len(tiles):
                self.list.addItem(configured(QListWidgetItem(), sizeHint=self.cell))
            self.list.clearSelection()
            for place, tile in enumerate(self.tiles):
                name = f"{', '.join(tile.names)}: {tile.error}"
                item = configured(self.list.item(place), text=name, toolTip=tip(name))
                if tile.chosen and self.list.currentItem() is not item:
                    self.list.setCurrentItem(item)
                item.setSelected(tile.chosen)
        self.list.viewport().update()

    def _key(self, tile: Tile) -> object:
        return tile.scene.problem, tile.scene.looks, tile.error, tile.chosen, self.editing.palette

    def picture(self, place: int) -> QPixmap:
        tile, ratio, palette = self.tiles[place], self.devicePixelRatioF(), self.editing.palette
        if (key := self._key(tile)) not in self.pictures:
            picture = self.pictures[key] = configured(QPixmap(self.cell * ratio), devicePixelRatio=ratio)
            picture.fill(drawing.colour(palette.paper))
            with QPainter(picture) as painter:
                cell = QRectF(0, 0, self.cell.width(), self.cell.height()).adjusted(2, 2, -2, 0)
                render_tile(painter, cell, tile, Style(palette, self._text, pixel_ratio=ratio))
        return self.pictures[key]

    def _choose(self) -> None:
        for item in self.list.selectedItems():
            projection = self.tiles[self.list.row(item)].scene.problem.projection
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
        self.resize(self.chooser.cell * 3 + QSize(50, 100))
