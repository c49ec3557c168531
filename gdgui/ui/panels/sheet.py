"""Shows blocks. Only those that changed are painted again, which keeps live numbers cheap during a drag."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr
from gdgui.base.symbols import spelling_of
from gdgui.explain.blocks import Block, Heading, Paragraph, Table, cells_text, plain_text
from gdgui.explain.speech import blocks_in_words
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting, typeset
from gdgui.session.editing import Editing
from gdgui.ui.widgets.accessible import description_changed, make_readable
from gdgui.ui.widgets.layout import configured, timer
from gdgui.ui.widgets.panel import Panel
from gdgui.ui.widgets.spreadsheet import clipboard_format

Explain = Callable[[Scene], Sequence[Block]]
# During a gesture a sheet refreshes only this often, in milliseconds, which leaves more time for the picture.
# The interval is shorter than the debounce of background work, so none starts during a drag.
READING_INTERVAL = 50


class Sheet(Panel):
    """The blocks that `explain` makes of the scene. They are made again when what `reads` returns has changed."""

    def __init__(
        self, editing: Editing, name: str, explain: Explain, reads: Callable[[Scene], object] = lambda scene: scene
    ) -> None:
        super().__init__(editing)
        self.explain, self._reads = explain, reads
        self.blocks: Sequence[Block] = ()
        self._placed: list[tuple[QRect, Setting]] = []
        self.next_refresh = configured(timer(self, super().sync), timerType=Qt.TimerType.PreciseTimer)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        make_readable(self, self.in_words)
        self.setAccessibleName(name)

    def text(self) -> str:
        return plain_text(self.blocks)

    def in_words(self) -> str:
        return blocks_in_words(self.blocks)

    def sync(self) -> None:
        if not self.editing.document.in_gesture:
            super().sync()
        elif not self.next_refresh.isActive():
            self.next_refresh.start(0)  # The picture is painted first.

    def showEvent(self, event: QShowEvent) -> None:
        super().sync()  # Even in a gesture, its first paint must not be empty or stale.

    def refresh(self, scene: Scene) -> None:
        if self.editing.document.in_gesture:
            self.next_refresh.start(READING_INTERVAL)
        self.blocks = self.explain(scene)
        self._arrange()
        if not self.editing.document.in_gesture:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.blocks else Qt.FocusPolicy.NoFocus)
            description_changed(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            # Narrower type can be shorter, and a scroll bar that made itself needless would come and go for ever.
            self._arrange(may_shrink=event.size().width() > event.oldSize().width())

    def _arrange(self, may_shrink: bool = True) -> None:
        style, width, top, placed = Style(self.editing.palette), self.width(), 0, []
        for block in self.blocks:
            setting = typeset(block, max(width, 60), style)
            placed.append((QRect(0, top, width, math.ceil(setting.height)), setting))
            top += math.ceil(setting.height)
        for old, new in zip_longest(self._placed, placed):
            if not old or not new or old[1] is not new[1] or old[0] != new[0]:
                for box, _ in filter(None, (old, new)):
                    self.update(box)
        self._placed = placed
        # During a gesture a sheet only grows, since shrinking would make everything below it jump.
        if top > self.height() or (may_shrink and not self.editing.document.in_gesture):
            self.setFixedHeight(top)

    def inputs(self, scene: Scene) -> object:
        return self._reads(scene), self.editing.document.in_gesture

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), drawing.colour(self.editing.palette.surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            region = event.region()
            for box, setting in self._placed:
                if region.intersects(box):
                    painter.resetTransform()
                    painter.translate(0, box.top())
                    setting.paint(painter)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy as Text"), lambda: QGuiApplication.clipboard().setText(self.text()))
        menu.addAction(tr("Copy as Cells"), self._copy_cells)
        menu.popup(event.globalPos())

    def _copy_cells(self) -> None:
        QGuiApplication.clipboard().setText(cells_text(self.blocks, clipboard_format()))


class SlowSheet(Sheet):
    """A sheet whose blocks are computed in the background, unless `is_quick` says that they fit in a frame.

    Until they arrive it shows their `draft`. Without one its numbers are dots and its sentences are gone,
    so that nothing is stale.
    """

    def __init__(
        self,
        editing: Editing,
        name: str,
        explain: Callable[[Analysis], Sequence[Block]],
        is_quick: Callable[[Analysis], bool] = lambda analysis: False,
        draft: Callable[[Analysis], Sequence[Block] | None] = lambda analysis: None,
    ) -> None:
        super().__init__(editing, name, self._when_ready)
        self._slow, self._is_quick, self._draft = explain, is_quick, draft
        self._spelling: object = None  # the notation of the blocks that are shown

    def _when_ready(self, scene: Scene) -> Sequence[Block]:
        spelling, self._spelling = self._spelling, spelling_of(scene.problem)
        work = partial(self._slow, scene.analysis)
        blocks = work() if self._is_quick(scene.analysis) else self.background.get(scene.problem, work)
        if blocks is not None:
            return blocks
        if failure := self.background.failure:
            return [Paragraph(failure, "note")]
        return self._draft(scene.analysis) or (_blanked(self.blocks) if spelling == self._spelling else [])


def _blanked(blocks: Sequence[Block]) -> list[Block]:
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Table):
            kept.append(replace(block, rows=tuple((cells[0], *"…" * (len(cells) - 1)) for cells in block.rows)))
        elif isinstance(block, Heading):
            kept.append(block)
    return kept
