"""The full-screen window: a slide, and the keys and controls with which the lecturer works it."""

from functools import partial
from typing import Protocol

from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QMouseEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from gdgui.base.i18n import tr
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.console import Console
from gdgui.ui.presenter.cover import Cover
from gdgui.ui.presenter.keys import FORWARD, RUNS
from gdgui.ui.presenter.overview import Overview
from gdgui.ui.presenter.slide_view import SlideView
from gdgui.ui.presenter.toolbar import FloatingToolbar
from gdgui.ui.widgets.fitting import ScreenFitter
from gdgui.ui.widgets.keys import unknown_key
from gdgui.ui.widgets.message_line import MessageLine
from gdgui.ui.widgets.number_row import NumberRow

_MESSAGE_TEXT, _MENU_TEXT = 0.85, 0.7  # of the slide's text size


class CommandTable(Protocol):
    """The main window's commands, made to act on the slide."""

    actions: dict[str, QAction]
    menus: dict[str, QMenu]

    def refresh(self) -> None: ...


class Presenter(SlideView):
    """Its keys are shortcuts of this window and of the console, so they work whatever was touched last."""

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(presentation, parent)
        self.message = MessageLine(self.editing, self)
        self.toolbar = FloatingToolbar(self.editing, self.press, self)
        self.cover, self.overview = Cover(self), Overview(presentation, self)
        self.console = Console(self, self.press, parent)
        self.tables: dict[QWidget, CommandTable] = {}  # for this window and the console, from the layer above
        self.setWindowTitle(tr("Presenting"))
        for window in (self, self.console):
            for key in RUNS:
                QShortcut(key, window).activated.connect(partial(self._take_key, key))
            NumberRow(window)
            ScreenFitter(window)
            # On macOS a window without a menu bar keeps the main window's, whose shortcuts would edit the deck unseen.
            QMenuBar(window).hide()
        self.console.unknown_key.connect(self.keyPressEvent)
        self.toolbar.toggled.connect(self._place)
        self.arranged.connect(self._place)
        self.stage.touched.connect(self.toolbar.hide)
        presentation.moved.connect(self.message.hide)
        presentation.moved.connect(self.overview.hide)
        for part in (self.cover, self.overview, self.toolbar, self.console):
            presentation.stopped.connect(part.hide)

    def press(self, key: str) -> None:
        """While the slide is covered, a key only uncovers it: the presentation must not move on unseen."""
        if self.cover.isVisible():
            self.cover.hide()
        elif self.overview.isVisible():
            self.overview.press(key)
        elif key == "Esc" and self.editing.document.in_gesture:
            self.editing.document.cancel()
        else:
            if key not in FORWARD:  # those hurry a sweep to its end, and go no further
                self.presentation.settle()
            if message := RUNS[key](self):
                self.editing.said.emit(message)

    @property
    def lecturers_window(self) -> QWidget:
        """Where to show what the room need not see."""
        return self.console if self.console.isVisible() else self

    @property
    def commands(self) -> CommandTable:
        """Those whose dialogs open on the lecturer's window."""
        return self.tables[self.lecturers_window]

    def blank(self) -> None:
        self.cover.cover(self, None)

    def show_keys(self) -> None:
        self.cover.cover(self.lecturers_window, self.editing.palette)

    def show_overview(self) -> None:
        self.overview.open(self.lecturers_window)

    def show_what_if(self) -> None:
        self.commands.refresh()
        window, menu = self.lecturers_window, self.commands.menus["what_if"]
        if window is self:
            menu.setStyleSheet(f"QMenu {{ font-size: {round(_MENU_TEXT * self.look.text)}px; }}")
            corner = self.slide.title.bottomLeft().toPoint()
        else:
            menu.setStyleSheet("")
            corner = self.console.menu_corner()
        menu.popup(window.mapToGlobal(corner))

    def run(self, command: str) -> str | None:
        self.commands.refresh()
        action = self.commands.actions[command]
        if not action.isEnabled():
            return str(action.data())
        action.trigger()
        return None

    def _take_key(self, key: str) -> None:
        self.toolbar.hide()
        self.press(key)

    def _place(self) -> None:
        """The toolbar and messages share the title's row, so that they never cover the data."""
        row = self.slide.message.toRect()
        if not self.slide.figure.isEmpty():  # whose top margin reaches into the row
            row.setBottom(min(row.bottom(), round(self.slide.figure.top()) - 1))
        self.toolbar.fit(row)
        if not self.toolbar.isHidden():
            row.setLeft(self.toolbar.geometry().right() + round(self.look.text / 2))
        self.message.text_size = round(_MESSAGE_TEXT * self.look.text)
        self.message.setGeometry(row)
        self.cover.raise_()

    def showEvent(self, event: QShowEvent) -> None:
        self.toolbar.appear_for(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only keys that are no shortcut arrive here."""
        if message := unknown_key(event):
            if self.cover.isVisible():
                self.cover.hide()
            else:
                self.editing.said.emit(message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, title = event.position(), self.slide.title
        if at.y() < title.bottom() and at.x() > title.right() - 2 * self.look.text:  # the corner's question mark
            self.show_keys()
        super().mousePressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presentation.stop()
