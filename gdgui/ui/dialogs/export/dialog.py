"""The Export dialog: what to export, a preview beside its settings, and Save, Copy and Print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QSpinBox, QToolButton, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.export.kinds import Export
from gdgui.export.pages import palette_of
from gdgui.model.scene import Scene
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.dialogs.export import outputs
from gdgui.ui.dialogs.export.choices import KINDS, Choices
from gdgui.ui.widgets import job
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.keys import ENTER
from gdgui.ui.widgets.layout import column, configured, label, push_button, row, scrolling, segments, timer, tip
from gdgui.ui.widgets.preview import Preview

_SIZE, _FORM_WIDTH = (960, 660), 310
_DEBOUNCE = 120  # milliseconds in which the next digit may come
_LAST = -1  # the last page of a part whose pages are not counted yet
_CHECKS: dict[str, Callable[[Export], object]] = {
    "print": outputs.check_print,
    "copy": outputs.check_copy,
    "save": lambda export: export.check(),
}


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing, scene: Scene, kind: str, default: str) -> None:
        """`scene` is the current one, with the range that the window shows. Enter presses the `default` button."""
        super().__init__(parent, tr("Export"))
        self._parent, self._editing = parent, editing
        self._building = Background(self, self.refresh)
        self._refresh_timer = timer(self, self.refresh, _DEBOUNCE)
        self._page = self._page_count = 0  # within the previewed part; only a handout's parts have several
        self.choices = Choices(editing, scene, kind)
        self.choices.changed.connect(self._refresh_timer.start)
        self.finished.connect(self.choices.remember)
        self.kinds, group = {}, QActionGroup(self)
        for name, each in KINDS.items():
            self.kinds[name] = group.addAction(QAction(tr(each.title), self, checkable=True, checked=name == kind))
            self.kinds[name].triggered.connect(lambda _=False, name=name: self._choose(name))
        self.preview, self.facts = Preview(editing.palette), label(tone="muted")
        self.buttons = {
            "print": self._button(tr("Print…"), partial(outputs.print_out, self, editing)),
            "copy": self._button(tr("Copy"), self._copy),
            "save": self._button(tr("Save…"), self._save),
        }
        self.buttons[default].setDefault(True)
        close = push_button(tr("Close"), self.reject, accessibleName=tr("Close"))
        picture = QWidget()
        column(picture, self.preview, row(self.facts, None, self._pager()))
        form = configured(scrolling(self.choices), fixedWidth=_FORM_WIDTH, focusPolicy=Qt.FocusPolicy.NoFocus)
        body, bar = row(picture, form, spacing=18), row(close, None, *self.buttons.values(), spacing=8)
        column(self, segments(self.kinds.values(), grow=True), body, bar, margin=16, spacing=14, grow=body)
        self.resize(*_SIZE)
        self.choices.format.setFocus()
        self.refresh()

    def _pager(self) -> QWidget:
        self.part = configured(QSpinBox(), accessibleName=tr("Page"), minimum=1, maximum=1, keyboardTracking=False)
        configured(self.part, buttonSymbols=QSpinBox.ButtonSymbols.NoButtons, alignment=Qt.AlignmentFlag.AlignCenter)
        self.part.valueChanged.connect(lambda: self._show(self.part.value(), 0))
        self.back = self._page_button(-1, "previous", tr("Previous Page"), "PgUp")
        self.on = self._page_button(1, "next", tr("Next Page"), "PgDown")
        self.pager = row(self.back, self.part, self.on, spacing=4)
        return self.pager

    def _page_button(self, by: int, icon: str, title: str, key: str) -> QToolButton:
        turn = configured(QToolButton(), icon=theme.icon(icon, self._editing.palette), accessibleName=title)
        configured(turn, toolTip=f"{title} ({key})", focusPolicy=Qt.FocusPolicy.NoFocus)
        turn.clicked.connect(lambda: self._turn(by))
        # The key is taken even on the last page, where it would otherwise change the setting that has the focus.
        QShortcut(QKeySequence(key), self, turn.click)
        return turn

    def _button(self, title: str, run: Callable[[Export], object]) -> QPushButton:
        def press() -> None:
            self.refresh()  # The last key may not have reached the buttons yet.
            if result.isEnabled():
                run(self.choices.export())

        result = push_button(title, press, accessibleName=title)
        return result

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a page's number only turns to that page."""
        if not (self.part.hasFocus() and event.key() in ENTER):
            super().keyPressEvent(event)

    def _refusal(self, check: Callable[[Export], object]) -> str:
        try:
            check(self.choices.export())
        except UserError as error:
            return str(error)
        return ""

    def _choose(self, kind: str) -> None:
        self.choices.format.setFocus()  # The focused control may be about to be hidden.
        self.choices.choose(kind)
        with QSignalBlocker(self.part):
            self.part.setMaximum(1)
        self._show(1, 0)

    def _turn(self, by: int) -> None:
        if 0 <= self._page + by < self._page_count:
            self._show(self.part.value(), self._page + by)
        else:
            self._show(self.part.value() + by, 0 if by > 0 else _LAST)

    def _show(self, part: int, page: int) -> None:
        with QSignalBlocker(self.part):
            self.part.setValue(part)
        self._page = page
        self.refresh()

    def refresh(self) -> None:
        self._refresh_timer.stop()
        self._page_count = 0
        self.facts.clear()
        if reason := self._refusal(_CHECKS["save"]):
            self._building.cancel()
            self.preview.show_message(reason)
        else:
            self._preview(self.choices.export())
        self.pager.setVisible(self.part.maximum() > 1 or self._page_count > 1)
        self.back.setEnabled(self.part.value() > 1 or self._page > 0)
        self.on.setEnabled(self.part.value() < self.part.maximum() or 0 <= self._page < self._page_count - 1)
        for name, check in _CHECKS.items():
            reason = self._refusal(check) or self._building.failure or ""
            configured(self.buttons[name], enabled=not reason, toolTip=tip(reason))

    def _preview(self, export: Export) -> None:
        place = self.part.value() - 1
        viewpoints = tuple(scene.viewpoint for scene in export.deck)  # Scenes that differ only in these are equal.
        result = self._building.get((export, viewpoints, place), partial(export.preview, place))
        if self._building.failure:
            self.preview.show_message(self._building.failure)
        elif not result:
            self.preview.show_message(tr("Computing the numbers…"), busy=True)
            self._building.hurry(job.UNNOTICED / 4)  # Most pages are built at once, and then nothing flickers.
        else:
            built, count = result
            pages = list(export.pages([built]))
            self._page_count = len(pages)
            self._page %= len(pages)
            with QSignalBlocker(self.part):
                configured(self.part, maximum=count, suffix=f" / {count}")
            self.preview.show_page(pages[self._page], export.paper.points, palette_of(export.paper))
            self.facts.setText(self.choices.facts(export, self._page + 1, len(pages)))

    def _save(self, export: Export) -> None:
        outputs.save(self, self._editing, export, self.choices.file_name(), self.close)

    def _copy(self, export: Export) -> None:
        place, page = self.part.value() - 1, self._page
        self.accept()
        outputs.copy(self._parent, self._editing, export, place, page)
