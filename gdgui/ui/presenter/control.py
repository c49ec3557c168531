"""Opens and closes the presenter and its console, on the monitors that the lecturer chose."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation
from gdgui.session.task import Task
from gdgui.ui.presenter.awake import keep_display_awake
from gdgui.ui.presenter.preloading import Preloader
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.presenter.screens import chosen_screen, console_screen


class PresenterControl(QObject):
    """`parent` is the main window, and `editing` belongs to it."""

    made = Signal(Presenter)

    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent)
        self._parent, self._editing = parent, editing
        self.presentation = Presentation.of(editing.document)
        self.presenter: Presenter | None = None  # made on first presenting
        self._awake: Task[None] | None = None
        self.presentation.stopped.connect(self._end)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed)
        app.screenRemoved.connect(self._screens_changed)
        self._screens_changed()

    def present(self, index: int, resume: bool = False) -> None:
        if self.presenter is None:
            self.presenter = Presenter(self.presentation, self._parent)
            Preloader(self.presenter)
            self.made.emit(self.presenter)
        self.presentation.editing.set(palette=self._editing.palette)
        self.presenter.resize(chosen_screen().size())  # The first slide is laid out once, at its final size.
        self.presentation.start(index, resume)
        self.presenter.console.restart_clock()
        self.follow_screen()
        self._awake = self._awake or Task(self, keep_display_awake)

    def _end(self) -> None:
        if self._awake:
            self._awake.cancel()
            self._awake = None
        self._parent.activateWindow()

    def deck_editing(self) -> Editing:
        """The main window's `Editing`, turned to the scene on show, for edits of the deck and not of the slide."""
        self.presentation.turn_document()
        return self._editing

    def follow_screen(self) -> None:
        """A projector may change its resolution, be unplugged, or come back, in the middle of a presentation."""
        if self.presenter and self.presentation.running:
            self.presenter.show_on(chosen_screen(), console_screen())

    def _screens_changed(self) -> None:
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self.follow_screen, Qt.ConnectionType.UniqueConnection)
        QTimer.singleShot(0, self, self.follow_screen)  # By then Qt has moved the windows of a lost screen.
