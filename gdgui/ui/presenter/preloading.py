"""Fills the caches for the other slides while the lecturer talks, so that no key has to wait for them."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.explain.slide_steps import at_step
from gdgui.render.figure.rendering import render_figure
from gdgui.render.slides.layout import steady_layout
from gdgui.render.slides.slide import preparing
from gdgui.ui.canvas.space_view import warming_up
from gdgui.ui.presenter.slide_view import SlideView
from gdgui.ui.widgets.layout import timer

_IDLE, _PAUSE = 120, 15  # milliseconds after a key until the work begins, and between its pieces


class Preloader(QObject):
    """Works in small pieces on the window's thread, to which fonts and OpenGL belong."""

    def __init__(self, presenter: SlideView) -> None:
        super().__init__(presenter)
        self._presenter, self._presentation = presenter, presenter.presentation
        self._pieces: Iterator[object] = iter(())
        self._typeset: set[int] = set()  # the keys of scenes
        self._timer = timer(self, self._do_piece)
        self._presentation.moved.connect(self._restart)
        self._presentation.stopped.connect(self._timer.stop)

    def _restart(self) -> None:
        self._pieces = self._work()
        self._timer.start(_IDLE)

    def _do_piece(self) -> None:
        if self._presentation.is_moving:
            self._timer.start(_IDLE)
        elif next(self._pieces, None):
            self._timer.start(_PAUSE)

    def _work(self) -> Iterator[object]:
        """Prepare the next scene's picture, then OpenGL for landscapes and three features, then all formulas."""
        presenter, deck, index = self._presenter, self._presentation.deck, self._presentation.index
        box, look = QRectF(presenter.rect()), replace(presenter.look, pixel_ratio=presenter.devicePixelRatioF())
        ahead, behind = deck[index + 1 :], deck[:index][::-1]
        for scene in ahead[:1]:
            yield (layout := steady_layout(box, scene, look))
            if not scene.text and (scene.shading or scene.problem.dimension == 3):
                unseen, size = QImage(1, 1, QImage.Format.Format_RGB32), layout.figure.toRect().size()
                with QPainter(unseen) as painter:
                    render_figure(painter, QRectF(QPointF(), size), at_step(scene, 0), look)
        if any(scene.problem.dimension > 1 for scene in deck):
            yield from warming_up()
        for scene in (*behind[:1], *ahead, *behind[1:]):
            if scene.key not in self._typeset:
                yield from preparing(scene)
                self._typeset.add(scene.key)
