"""Opens and closes the presenter and its console, on the monitors that the lecturer chose."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.preloading import Preloader
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.presenter.screens import chosen_screen, console_screen


class PresenterControl(QObject):
    """`editing` is that of the main window, `parent`, where it says what has become of the lecturer's edits."""

    made = Signal(Presenter)

    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent)
        self._parent, self._editing = parent, editing
        self.presentation = Presentation.of(editing.document)
        self.presenter: Presenter | None = None  # made on first presenting
        self._set_aside = self.presentation.set_aside
        self.presentation.stopped.connect(self._finish)
        editing.document.changed.connect(self._mention_set_aside)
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
        _fill(self.presenter, chosen_screen())
        self.presentation.start(index, resume)
        self.presenter.showFullScreen()
        self.presenter.console.restart_clock()
        self._show_console(self.presenter)

    def follow_screen(self) -> None:
        """A projector may change its resolution, be unplugged, or come back, in the middle of a presentation."""
        if self.presenter and self.presenter.isVisible():
            _keep_on(self.presenter, chosen_screen())
            self._show_console(self.presenter)

    @staticmethod
    def _show_console(presenter: Presenter) -> None:
        if screen := console_screen():
            _keep_on(presenter.console, screen)
        else:
            presenter.console.hide()
        presenter.lecturers_window.activateWindow()

    def keep_edits(self, ink_alone: bool = False) -> None:
        set_aside = self.presentation.set_aside
        try:
            self.presentation.keep_edits(ink_alone)
        except UserError as error:
            self._editing.said.emit(str(error))
        else:
            if set_aside and not ink_alone:
                self._editing.said.emit(tr("Edits of a scene that has changed since are in a scene of their own."))

    def _screens_changed(self) -> None:
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self.follow_screen, Qt.ConnectionType.UniqueConnection)
        QTimer.singleShot(0, self, self.follow_screen)  # by then Qt has moved the windows of a lost screen

    def _finish(self) -> None:
        copies = self.presentation.edited_copies
        if self.presentation.inked_copies:
            self._editing.said.emit(tr("The deck is unchanged. The Lecture menu can keep your ink and edits in it."))
        elif any(copy.applied_to(copy.original).problem != copy.original.problem for copy in copies):
            self._editing.said.emit(
                tr("The deck is unchanged. To put your edits in it, choose Lecture ▸ Keep Edits Made While Presenting.")
            )
        self._parent.activateWindow()

    def _mention_set_aside(self) -> None:
        if self._editing.document.in_gesture:
            return
        before, self._set_aside = self._set_aside, self.presentation.set_aside
        if self._set_aside > before and self.presentation.holds_work:
            self._editing.said.emit(
                tr(
                    "Your edits from presenting are set aside. "
                    "Lecture ▸ Keep Edits Made While Presenting adds them as a scene of their own."
                )
            )


def _fill(window: QWidget, screen: QScreen) -> None:
    window.setScreen(screen)
    window.setGeometry(screen.geometry())


def _keep_on(window: QWidget, screen: QScreen) -> None:
    if not window.isVisible() or window.geometry() != screen.geometry():
        window.setWindowState(Qt.WindowState.WindowNoState)  # a full screen cannot be moved
        _fill(window, screen)
        window.showFullScreen()
