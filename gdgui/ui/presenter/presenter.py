"""The full-screen window: a slide, and the controls with which the lecturer works it."""

from typing import NamedTuple, Protocol

from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QMouseEvent, QScreen, QShowEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from gdgui.base.i18n import tr
from gdgui.session.presentation import Presentation
from gdgui.ui import theme
from gdgui.ui.presenter.console import HEADING_TEXT, Console
from gdgui.ui.presenter.cover import BlackScreen
from gdgui.ui.presenter.overview import Overview
from gdgui.ui.presenter.slide_view import SlideView
from gdgui.ui.presenter.toolbar import FloatingToolbar
from gdgui.ui.widgets.fitting import ScreenFitter
from gdgui.ui.widgets.full_screen import FullScreen
from gdgui.ui.widgets.message_line import MessageLine
from gdgui.ui.widgets.number_row import NumberRow, is_full_stop_key

_CONTROL_TEXT = 0.85  # of the slide's text size: in messages, menus and dialogs


class CommandTable(Protocol):
    """The app's commands, bound to the slide."""

    actions: dict[str, QAction]

    def refresh(self) -> None: ...
    def explain_key(self, event: QKeyEvent) -> None: ...


class _Controls(NamedTuple):
    commands: CommandTable
    menu: QMenu  # in place of a menu bar


class Presenter(SlideView):
    """The commands are shortcuts of this window and of the console, so they work whatever was touched last."""

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(presentation, parent)
        self.message = MessageLine(self.editing, self)
        self.toolbar = FloatingToolbar(self)
        self.cover, self.overview = BlackScreen(self), Overview(presentation, self)
        self.console = Console(self, parent)
        self._full_screen, self._console_full_screen = FullScreen(self), FullScreen(self.console)
        self._has_console, self._control_text = False, 0
        self._controls: dict[QWidget, _Controls] = {}
        self.setWindowTitle(tr("Presenting"))
        for window in (self, self.console):
            NumberRow(window)
            ScreenFitter(window)
            # On macOS a window without a menu bar keeps the main window's, whose shortcuts would edit the deck unseen.
            QMenuBar(window).hide()
        self.console.unknown_key.connect(self.keyPressEvent)
        self.toolbar.toggled.connect(self._place)
        self.arranged.connect(self._place)
        self.touched.connect(self.toolbar.hide)
        self.editing.settled.connect(self._refresh_commands)
        self.console.shown.connect(self._refresh_commands)
        self.console.resized.connect(self._place)
        for part in (self.message, self.cover, self.overview):
            presentation.moved.connect(part.hide)
        for each in (self.cover, self.overview, self.toolbar, self._console_full_screen, self._full_screen):
            presentation.stopped.connect(each.hide)

    def show_on(self, screen: QScreen, console_screen: QScreen | None) -> None:
        self._has_console = console_screen is not None
        self._full_screen.fill(screen)
        if console_screen:
            self._console_full_screen.fill(console_screen)
        else:
            self._console_full_screen.hide()
        if self.message.parent() is not self.lecturers_window:
            self.message.setParent(self.lecturers_window)
        self._place()
        self.lecturers_window.activateWindow()

    def offer(self, window: QWidget, commands: CommandTable, menu: QMenu) -> None:
        """Take the commands of this window or of the console. Each has its own, so that dialogs open there."""
        self._controls[window] = _Controls(commands, menu)
        window.addActions(list(commands.actions.values()))
        (self.toolbar if window is self else self.console.toolbar).offer(commands.actions)

    @property
    def lecturers_window(self) -> QWidget:
        """The window for what the audience need not see."""
        return self.console if self._has_console else self

    @property
    def commands(self) -> CommandTable:
        return self._controls[self.lecturers_window].commands

    def blank(self) -> None:
        self.cover.lie_over(self)

    def show_overview(self) -> None:
        self.overview.open(self.lecturers_window)

    def show_menu(self) -> None:
        window = self.lecturers_window
        corner = self.slide.title.bottomLeft().toPoint() if window is self else self.console.menu_corner()
        self._controls[window].menu.popup(window.mapToGlobal(corner))

    def _refresh_commands(self) -> None:
        if not self.presentation.gliding:
            for window, controls in self._controls.items():
                if window is self or window.isVisible():
                    controls.commands.refresh()

    def _place(self) -> None:
        """The toolbar and messages share the title's row, so that they never cover the data.

        With a console, messages go to it alone.
        """
        row, text = self.slide.message.toRect(), round(_CONTROL_TEXT * self.look.text)
        if not self.slide.figure.isEmpty():  # The figure's top margin reaches into the row.
            row.setBottom(min(row.bottom(), round(self.slide.figure.top()) - 1))
        self.toolbar.fit(row)
        if not self.toolbar.isHidden():
            row.setLeft(self.toolbar.geometry().right() + round(self.look.text / 2))
        if text != self._control_text:
            self._control_text = text
            self.setStyleSheet(theme.large_controls(text))
        self.message.text_size = HEADING_TEXT if self._has_console else text
        self.message.setGeometry(self.console.message_row() if self._has_console else row)
        for part in (self.toolbar, self.message, self.overview, self.cover):
            part.raise_()

    def showEvent(self, event: QShowEvent) -> None:
        self.toolbar.appear_for(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only keys that have run no command arrive here."""
        if is_full_stop_key(event):  # A remote's blank button sends this key's place, whatever the layout puts there.
            self.blank()
        else:
            self.commands.explain_key(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, title = event.position(), self.slide.title
        if at.y() < title.bottom() and at.x() > title.right() - 2 * self.look.text:  # the corner's question mark
            self.commands.actions["find"].trigger()
        super().mousePressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presentation.stop()
