"""Starts and ends presenting for a main window, on the monitor that the lecturer chose."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QScreen

from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import at_step
from gdgui.render.figure.figure import paint_figure
from gdgui.render.slides.band import formula_band
from gdgui.render.slides.slide import inner_width, steady_layout
from gdgui.session.talk import Show
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.presenter.screens import chosen_screen

if TYPE_CHECKING:
    from gdgui.ui.window import Window

_IDLE, _BREATH = 120, 15  # milliseconds after a key until other scenes are prepared, and between the pieces


class Lectern(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.talk = Show(self)
        self.presenter = Presenter(self.talk, window)
        self.presenter.closed.connect(self._finish)
        self._chores: Iterator[object] = iter(())
        self._typeset: set[str] = set()
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._prepare)
        self.talk.moved.connect(self._plan)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed)
        app.screenRemoved.connect(self._screens_changed)
        self._screens_changed()

    def present(self, index: int, resume: bool = False) -> None:
        self.talk.settle()
        self.talk.editing.set(palette=self._window.editing.palette)
        self._fill(chosen_screen(self._window))
        self.talk.start(self._window.document.deck, index, resume)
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

    def _plan(self) -> None:
        self._chores = self._preparations()
        self._idle.start(_IDLE)

    def _prepare(self) -> None:
        if self.talk.gliding or self.talk.editing.document.in_gesture:
            self._idle.start(_IDLE)
        elif next(self._chores, None):
            self._idle.start(_BREATH)

    def _preparations(self) -> Iterator[object]:
        """Fill the caches a piece at a time: the next scene's picture, the 3-D view, then all formulas."""
        talk, presenter = self.talk, self.presenter
        box, look = QRectF(presenter.rect()), replace(presenter.look, pixel_ratio=presenter.devicePixelRatioF())
        ahead, behind = talk.deck[talk.index + 1 :], talk.deck[: talk.index][::-1]
        for scene in ahead[:1]:
            yield (layout := steady_layout(box, scene, look))
            if scene.shading or scene.problem.dimension == 3:
                unseen, size = QImage(1, 1, QImage.Format.Format_RGB32), layout.figure.toRect().size()
                with QPainter(unseen) as painter:
                    paint_figure(painter, QRectF(QPointF(), size), at_step(scene, 0), look)
        if any(scene.problem.dimension == 3 for scene in talk.deck):
            from gdgui.ui.canvas.space_view import warming_up

            yield from warming_up()
        for scene in (*behind[:1], *ahead, *behind[1:]):
            for latex in {scene.formula, *(step.formula for step in scene.steps)} - self._typeset:
                self._typeset.add(latex)
                yield formula_band(latex, inner_width(box, look), look)

    def _finish(self) -> None:
        window, keys = self._window, [scene.key for scene in self._window.document.deck]
        self._idle.stop()
        if (key := self.talk.scratch.original.key) in keys:
            window.document.go_to(keys.index(key))
        if any(each.kept().problem != each.original.problem for each in self.talk.edits_of(window.document.deck)):
            window.editing.said.emit(
                tr("The deck is unchanged. To put your edits in it, choose Lecture ▸ Keep Edits Made While Presenting.")
            )
        window.commands.refresh()
        window.activateWindow()

    def holds_work(self) -> bool:
        """Whether closing the deck would lose points or Gaussians that were changed while presenting."""
        self.talk.settle()
        return any(scratch.holds_work for scratch in self.talk.edits_of(self._window.document.deck))

    def keep_edits(self) -> None:
        document = self._window.document
        if self.presenter.isVisible():
            self.presenter.close()
        self.talk.settle()
        kept = {scratch.original.key: scratch.kept() for scratch in self.talk.edits_of(document.deck)}
        self.talk.forget()
        document.edit_deck(tr("Keep Edits"), tuple(kept.get(each.key, each) for each in document.deck), document.index)
