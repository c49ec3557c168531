"""The main window: puts the parts together and remembers their layout."""

from functools import partial

from PySide6.QtCore import QSettings, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from gdgui.render.language import retranslated
from gdgui.render.style import DARK, LIGHT
from gdgui.session.document import Document
from gdgui.session.editing import Editing
from gdgui.session.recovery import Recovery
from gdgui.session.titles import title_of
from gdgui.ui import theme
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.commands import edit, file, help, lecture, model, slides, tools, view
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Commands, needs_figure, offer_on_slides, with_blocker
from gdgui.ui.files.opening import Opener
from gdgui.ui.files.saving import Saver
from gdgui.ui.panels.bars import CanvasBar, StatusLine, Toolbar
from gdgui.ui.panels.classes import ClassesPanel
from gdgui.ui.panels.direction import DirectionPanel
from gdgui.ui.panels.rival import RivalPanel
from gdgui.ui.panels.sides import Sides
from gdgui.ui.panels.strip import SceneStrip
from gdgui.ui.panels.tabs import Tabs
from gdgui.ui.panels.text_slide import TextSlide
from gdgui.ui.panels.welcome import Welcome
from gdgui.ui.presenter.control import PresenterControl
from gdgui.ui.widgets.fitting import ScreenFitter, WindowKeeper
from gdgui.ui.widgets.keys import finish_typing, move_focus
from gdgui.ui.widgets.layout import column
from gdgui.ui.widgets.number_row import NumberRow
from gdgui.ui.widgets.terms import TermTips

_MODEL_MENU = with_blocker(model.MENU, needs_figure)
_MENUS = (file.MENU, edit.MENU, tools.MENU, _MODEL_MENU, view.MENU, *slides.MENUS, lecture.MENU, help.MENU)
_SHARE_OF_SCREEN, _LEAST_FIRST_SIZE = 5 / 6, QSize(1280, 800)
_CARRIED_OVER = ("tool", "current", "selection", "selected_keys", "snap", "spray_width")
_successor: list[QWidget] = []  # Nothing else keeps a reopened window alive.


class Window(QMainWindow):
    painting = Signal()

    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        self.settings = QSettings()
        self.document = document or Document()
        self.editing = Editing(self.document, DARK if self.settings.value("dark", False, bool) else LIGHT)
        theme.apply_theme(self.editing.palette)
        self.setWindowIcon(theme.icon("app", LIGHT))
        self.stage, self.tabs = Stage(self.editing), Tabs(self.editing)
        self._right, self.sides = QWidget(), Sides()
        self.saver = Saver(self, self.editing)
        self.opener = Opener(self, self.editing, self.saver)
        self.presenting = PresenterControl(self, self.editing)
        context = Context(self, self.editing, self.stage, self.tabs, self.opener, self.saver, self.presenting, self)
        self.commands = Commands(context, _MENUS, self.menuBar())
        self.presenting.presentation.stopped.connect(self.commands.refresh)
        self.presenting.made.connect(partial(offer_on_slides, context, _MENUS))
        self.setAcceptDrops(True)
        NumberRow(self)
        ScreenFitter(self)
        WindowKeeper(self)
        TermTips(self)
        self._build()
        self._restore_layout()
        self.editing.settled.connect(self._refresh)
        self._refresh()
        self.stage.setFocus()

    def _build(self) -> None:
        editing, actions, menus = self.editing, self.commands.actions, self.commands.menus
        self.toolbar = Toolbar(editing, actions, menus["layers"])
        self.classes = ClassesPanel(editing, actions)
        self.bar = CanvasBar(editing, actions, menus["relabel"])
        self.strip = SceneStrip(editing, actions)
        self.status = StatusLine(editing)
        self.message = self.status.message
        Recovery.of(self.document).failed.connect(self.message.warn)
        self.tabs.handout_wanted.connect(actions["export_handout"].trigger)
        self.stage.canvas.pointed.connect(self.status.show_coordinates)
        self.direction = DirectionPanel(editing)
        self.rival = RivalPanel(editing)
        self.text_slide = TextSlide(
            editing, actions["caption"], replaced=(self.bar, self.stage), idle=(self.classes, self._right)
        )
        middle, whole = QWidget(), QWidget()
        self.welcome = Welcome(editing, actions)
        # The outer parts come first, since Qt styles all of a widget's children anew whenever it gets a parent.
        self.setCentralWidget(whole)
        column(whole, self.toolbar, self.sides, self.status, spacing=0).setStretch(1, 1)
        self.sides.hold(self.classes, middle, self._right)
        layout = column(middle, self.bar, self.stage, self.text_slide, self.strip, spacing=0)
        for picture in (self.stage, self.text_slide):
            layout.setStretchFactor(picture, 1)
        column(self._right, self.direction, self.rival, self.tabs, self.welcome, spacing=0).setStretch(2, 1)
        self.rival.sync()

    def _restore_layout(self) -> None:
        room = self.screen().availableSize()
        self.resize((room * _SHARE_OF_SCREEN).expandedTo(_LEAST_FIRST_SIZE).boundedTo(room))
        self.sides.divide(self.width())
        if self.settings.contains("geometry"):
            self.restoreGeometry(self.settings.value("geometry"))
            self.sides.restoreState(self.settings.value("splitter"))

    def appear(self) -> None:
        """On a small screen a first window is maximised, or its title bar would push the status line off."""
        cramped = self.height() >= self.screen().availableSize().height() and not self.settings.contains("geometry")
        self.showMaximized() if cramped else self.show()

    def _refresh(self) -> None:
        self.sides.follow_comparing(self.document.scene.compare)
        self.text_slide.follow()
        self.commands.refresh()
        # Qt reads "[*]" as the place of the mark for unsaved changes, unless it is doubled.
        name = title_of(self.document).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – gdgui")
        self.setWindowModified(self.document.modified)

    def show_panel(self, name: str) -> QWidget:
        self.sides.show_right()
        return self.tabs.open(name)

    def set_dark(self, dark: bool) -> None:
        self.settings.setValue("dark", dark)
        theme.apply_theme(DARK if dark else LIGHT)
        self.editing.set(palette=DARK if dark else LIGHT)

    def reopen(self) -> None:
        """Hand the work to a new window, since widgets take their text in the language in which they are made."""
        if not self.document.path:
            self.document.title = retranslated(self.document.title)
        left_shown, right_shown = not self.classes.isHidden(), not self._right.isHidden()
        self._remember_layout()
        new = Window(self.document)
        _successor[:] = [new]
        new.editing.set(**{name: getattr(self.editing, name) for name in _CARRIED_OVER})
        new.tabs.open(self.tabs.current)
        new.classes.setVisible(left_shown)
        new._right.setVisible(right_shown)
        new.commands.refresh()
        new.show()  # This comes first, since closing the last window quits.
        new.activateWindow()
        self.saver.release()
        self.close()
        self.deleteLater()
        self.editing.deleteLater()  # Otherwise it would go on following the document.

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painting.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.commands.explain_key(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.offer(event)

    dragEnterEvent = dragMoveEvent = dropEvent

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing(self)
        if not self.saver.may_close():
            event.ignore()
            return
        self._remember_layout()

    def _remember_layout(self) -> None:
        self.classes.show()  # The widths of hidden panels would not be saved.
        self._right.show()
        self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("splitter", self.sides.saveState())
