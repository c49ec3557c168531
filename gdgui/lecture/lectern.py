"""Starts and ends presenting for a main window, on the monitor that the lecturer chose."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen

from gdgui.i18n import tr
from gdgui.lecture.presenter import Presenter
from gdgui.lecture.screens import chosen_screen
from gdgui.lecture.show import Show
from gdgui.lecture.slide import steady_layout

if TYPE_CHECKING:
    from gdgui.window import Window

_IDLE = 250  # milliseconds after a key until the neighbouring scenes are prepared


class Lectern(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.talk = Show(self)
        self.presenter = Presenter(self.talk, window)
        self.presenter.closed.connect(self._finish)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE)
        self._idle.timeout.connect(self._prepare)
        self.talk.moved.connect(self._idle.start)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed)
        app.screenRemoved.connect(self._screens_changed)
        self._screens_changed()

    def present(self, index: int) -> None:
        self.talk.settle()
        self.talk.editing.set(palette=self._window.editing.palette)
        self._fill(chosen_screen(self._window))
        self.talk.start(self._window.document.deck, index)
        self.presenter.showFullScreen()
        self.presenter.activateWindow()

    def _fill(self, screen: QScreen) -> None:
        self.presenter.setScreen(screen)
        self.presenter.setGeometry(screen.geometry())

    def _screens_changed(self) -> None:
        for screen in QGuiApplication.screens():
            screen.geometryChanged.connect(self.follow_screen, Qt.ConnectionType.UniqueConnection)
        QTimer.singleShot(0, self, self.follow_screen)  # by then Qt has moved the windows of a lost screen

    def follow_screen(self) -> None:
        """A projector may change its resolution, be unplugged, or come back, in the middle of a talk."""
        screen = chosen_screen(self._window)
        if self.presenter.isVisible() and self.presenter.geometry() != screen.geometry():
            self.presenter.showNormal()
            self._fill(screen)
            self.presenter.showFullScreen()
            self.presenter.activateWindow()

    def _prepare(self) -> None:
        """Laying a scene out typesets its formulas and fits its model, which then wait in their caches."""
        talk, presenter = self.talk, self.presenter
        if talk.gliding or talk.editing.document.in_gesture:
            self._idle.start()
            return
        for scene in talk.deck[max(talk.index - 1, 0) : talk.index + 2]:
            steady_layout(QRectF(presenter.rect()), scene, presenter.look)

    def _finish(self) -> None:
        window, keys = self._window, [scene.key for scene in self._window.document.deck]
        self._idle.stop()
        if (key := self.talk.scratch.original.key) in keys:
            window.document.go_to(keys.index(key))
        if self.talk.edits_of(window.document.deck):
            window.editing.said.emit(
                tr("The deck is unchanged. To put your edits in it, choose Lecture ▸ Keep Edits Made While Presenting.")
            )
        window.activateWindow()

    def keep_edits(self) -> None:
        document = self._window.document
        self.talk.settle()
        kept = {scratch.original.key: scratch.kept() for scratch in self.talk.edits_of(document.deck)}
        self.talk.forget()
        document.edit_deck(tr("Keep Edits"), tuple(kept.get(each.key, each) for each in document.deck), document.index)
