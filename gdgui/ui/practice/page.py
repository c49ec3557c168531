"""Sentences, formulas and worked steps, typeset one below another."""

import math
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdgui.explain.blocks import Paragraph
from gdgui.explain.derivation.steps import Line, Step
from gdgui.explain.speech import sentences
from gdgui.render.derivation_page import prepare, set_line, set_step
from gdgui.render.formula.speech import line_in_words, step_in_words
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting, height_of, paint_stacked, typeset
from gdgui.ui.widgets.accessible import description_changed, make_readable
from gdgui.ui.widgets.layout import timer

Item = str | Line | Step
_LEAST_WIDTH = 120


def items_in_words(items: Iterable[Item]) -> str:
    def words(number: int, item: Item) -> str:
        if isinstance(item, Step):
            return step_in_words(item, number)
        return line_in_words(item) if isinstance(item, Line) else item

    return sentences(words(number, item) for number, item in enumerate(items, 1))


class Page(QWidget):
    """Steps are typeset a formula at each turn of the event loop, so that a long solution never holds up typing."""

    grown = Signal()

    def __init__(self, look: Style, name: str) -> None:
        super().__init__()
        self._look = look
        self.items: list[Item] = []  # those that are ready
        self._waiting: Iterator[object] = iter(())
        self._set: dict[int, list[Setting]] = {}  # by width
        self._timer = timer(self, self._advance, repeats=True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        make_readable(self, self.in_words)
        self.setAccessibleName(name)

    def in_words(self) -> str:
        return items_in_words(self.items)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def show_items(self, items: Iterable[Item]) -> None:
        self._timer.stop()
        self.items = list(items)
        self._changed()

    def show_steps(self, steps: Iterable[Step]) -> None:
        self.show_items(())
        self._waiting = self._typeset(steps)
        self._timer.start()

    def _typeset(self, steps: Iterable[Step]) -> Iterator[object]:
        for step in steps:
            yield from prepare(step, self._look)
            self.items.append(step)
            self._changed()

    def _advance(self) -> None:
        if next(self._waiting, None) is None:
            self._timer.stop()

    def _changed(self) -> None:
        self._set = {}
        description_changed(self)
        self.updateGeometry()
        self.update()
        self.grown.emit()

    def _settings(self, width: int) -> list[Setting]:
        width = max(width, _LEAST_WIDTH)
        if width not in self._set:
            numbered = enumerate(self.items, 1)
            self._set[width] = [each for number, item in numbered for each in self._set_item(item, number, width)]
        return self._set[width]

    def _set_item(self, item: Item, number: int, width: int) -> Iterable[Setting]:
        if isinstance(item, Step):
            return set_step(item, number, width, self._look)
        if isinstance(item, Line):
            return [set_line(item, width, self._look)]
        return [typeset(Paragraph(item), width, self._look)]

    def heightForWidth(self, width: int) -> int:
        return math.ceil(height_of(self._settings(width)))

    def sizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_stacked(painter, self._settings(self.width()), 0, 0)
