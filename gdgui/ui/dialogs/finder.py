"""Find a Command: a field, and under it the commands that match what is typed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QLayout,
    QLineEdit,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gdgui.base.i18n import tr
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import Index, column, configured

_WIDTH, _ROW = 38, 2.5  # in heights of a line of text
_MOST_ROWS = 11
_SHARE_OF_WINDOW = 0.9
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_SHORTEST_STEM = 4  # letters


@dataclass(frozen=True)
class Row:
    title: str
    place: str  # the menus that lead to it
    names: tuple[str, ...] = ()  # its names in every language; each may be a list with commas
    related: tuple[str, ...] = ()  # its menus' names
    keys: str = ""
    blocked: str = ""  # why it cannot run now
    action: QAction | None = None

    @property
    def detail(self) -> str:
        return " · ".join(filter(None, (self.place, self.blocked)))


@lru_cache(maxsize=2048)
def _words(text: str) -> tuple[str, ...]:
    """The words of a text, in lower case and without diacritics or the & of mnemonics."""
    letters = (each for each in unicodedata.normalize("NFKD", text.replace("&", "")) if not unicodedata.combining(each))
    return tuple(re.findall(r"\d+\.\d+|\w+", "".join(letters).casefold()))


def _distance(typed: str, row: Row) -> int | None:
    """How loosely one typed word fits the row, from 0 for a whole word of its name, or None if it does not fit."""
    shown, own, related = _words(row.title), _words(" ".join(row.names)), _words(" ".join((row.keys, *row.related)))
    stem = typed[: max(len(typed) - 1, _SHORTEST_STEM)]  # "priors" finds "prior", and "ztráta" finds "ztráty".
    fits = (
        typed in shown + own,
        typed in related,
        *(any(word.startswith(typed) for word in words) for words in (shown, related, own)),
        any(word.startswith(stem) for word in shown + own + related),
    )
    return fits.index(True) if any(fits) else None


def matches(rows: Sequence[Row], query: str) -> list[Row]:
    """The rows that every typed word fits, best first. With nothing typed, those with keys lead, as a reference."""
    typed = _words(query)
    if not typed:
        return sorted(rows, key=lambda row: not row.keys)
    ranked = []
    for row in rows:
        distances = [_distance(word, row) for word in typed]
        if None not in distances:
            is_named = any(typed == _words(name) for names in row.names for name in names.split(","))
            ranked.append(((sum(filter(None, distances)), not row.action, bool(row.blocked), not is_named), row))
    return [row for _, row in sorted(ranked, key=lambda pair: pair[0])]


class _TwoLines(QStyledItemDelegate):
    """Draws a row's tick, title and keys, and under them its menus and why it is disabled."""

    def __init__(self, finder: "Finder") -> None:
        super().__init__(finder)
        self._finder = finder

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(_ROW * option.fontMetrics.height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, view = self._finder.found[index.row()], self._finder.list
        view.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view)
        ink, muted, line = view.palette().text(), view.palette().placeholderText(), option.fontMetrics.height()
        box, align = option.rect.adjusted(round(1.5 * line), line // 4, -line // 2, -line // 4), Qt.AlignmentFlag
        small = configured(view.font(), pixelSize=round(0.88 * view.font().pixelSize()))

        def write(text: str, room: int, alignment: Qt.AlignmentFlag) -> None:
            painter.drawText(box, alignment, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))

        configured(painter, font=view.font(), pen=(muted if row.blocked else ink).color())
        if row.action and row.action.isChecked():
            painter.drawText(box.translated(-line, 0), align.AlignTop, "✓")
        write(row.title, box.width() - option.fontMetrics.horizontalAdvance(row.keys) - line, align.AlignTop)
        write(row.keys, box.width(), align.AlignTop | align.AlignRight)
        configured(painter, font=small, pen=muted.color())
        write(row.detail, box.width(), align.AlignBottom)


class Finder(Dialog):
    """Like a menu, it closes on Esc or a click outside. The keyboard stays in the field throughout."""

    def __init__(self, parent: QWidget, rows: Sequence[Row]) -> None:
        super().__init__(parent, tr("Find a Command"))
        configured(self, objectName="finder", windowFlags=Qt.WindowType.Popup)
        self._rows = rows
        self.found: list[Row] = []
        self.field = configured(QLineEdit(), accessibleName=self.windowTitle())
        self.field.setPlaceholderText(tr("Type a command or a topic, such as cost, LDA or PDF"))
        self.field.installEventFilter(self)
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self._run)
        self.list = configured(QListWidget(), accessibleName=tr("Commands"), focusPolicy=Qt.FocusPolicy.NoFocus)
        configured(self.list, itemDelegate=_TwoLines(self), uniformItemSizes=True)
        self.list.itemClicked.connect(self._run)
        column(self, self.field, self.list, margin=8).setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.ensurePolished()  # A slide's style sheet enlarges the type.
        line, room = self.list.fontMetrics().height(), parent.size() * _SHARE_OF_WINDOW
        self._most_rows = min(_MOST_ROWS, int(room.height() / (_ROW * line)) - 2)  # The field needs room too.
        self.list.setFixedWidth(min(_WIDTH * line, room.width()))
        self._search("")
        self.move(parent.mapToGlobal(QPoint((parent.width() - self.sizeHint().width()) // 2, parent.height() // 12)))
        self.field.setFocus()

    def _search(self, query: str) -> None:
        self.list.clear()
        self.found = matches(self._rows, query) or [Row(tr("No command is called that."), tr("Try fewer words."))]
        self.list.addItems([f"{row.title}, {row.detail}" for row in self.found])  # Screen readers speak these.
        self.list.setCurrentRow(0 if query else -1)  # A stray Enter must not run whatever comes first.
        self.list.setFixedHeight(min(len(self.found), self._most_rows) * self.list.sizeHintForRow(0))

    def _run(self) -> None:
        row = self.found[self.list.currentRow()]
        if self.list.currentItem() and row.action and not row.blocked:
            self.close()
            row.action.trigger()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        moves = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS
        return moves and self.list.event(event)
