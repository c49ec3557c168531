"""Opens and closes the presenter, on the monitor that the lecturer chose."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.preloading import Preloader
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.presenter.screens import chosen_screen


class PresenterControl(QObject):
    """`editing` is that of the main window, `parent`, where it says what has become of the lecturer's edits."""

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
        self.presentation.editing.set(palette=self._editing.palette)
        _fill(self.presenter, chosen_screen())
        self.presentation.start(index, resume)
        self.presenter.showFullScreen()
        self.presenter.activateWindow()

    def follow_screen(self) -> None:
        """A projector may change its resolution, be unplugged, or come back, in the middle of a presentation."""
        presenter, screen = self.presenter, chosen_screen()
        if presenter and presenter.isVisible() and presenter.geometry() != screen.geometry():
            presenter.showNormal()
            _fill(presenter, screen)
            presenter.showFullScreen()
            presenter.activateWindow()

    def keep_edits(self) -> None:
        set_aside = self.presentation.set_aside
        try:
            self.presentation.keep_edits()
        except UserError as error:
            self._editing.said.emit(str(error))
        else:
            if set_aside:
                self._editing.said.emit(tr("Edits of a scene that has changed since are in a scene of their own."))

    def _screens_changed(self) -> None:
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self.follow_screen, Qt.ConnectionType.UniqueConnection)
        QTimer.singleShot(0, self, self.follow_screen)  # by then Qt has moved the windows of a lost screen

    def _finish(self) -> None:
        copies = self.presentation.edited_copies
        if any(copy.applied_to(copy.original).problem != copy.original.problem for copy in copies):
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


def _fill(presenter: Presenter, screen: QScreen) -> None:
    presenter.setScreen(screen)
    presenter.setGeometry(screen.geometry())
