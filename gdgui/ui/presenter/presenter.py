"""The full-screen window: a live canvas, with the slide's words and its one formula or control around it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from gdgui.base.i18n import tr, tr_scene
from gdgui.explain import wording
from gdgui.explain.asides import Slider, sliders_of
from gdgui.explain.error import error_blocks
from gdgui.explain.slide_steps import lines_at
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.slides import slide
from gdgui.render.slides.band import band_of, track_of
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.session.talk import Show
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.panels.derivation import DerivationView
from gdgui.ui.panels.sheet import is_quick
from gdgui.ui.presenter.cover import Cover
from gdgui.ui.presenter.keys import FORWARD, RUNS

_NUDGE = 0.025  # of a slider's length
_DERIVATION_SHARE = 0.7  # of the width
_FADED = 0.25


class Presenter(QWidget):
    """Its keys are shortcuts of the window, so they work whatever was touched last."""

    closed = Signal()
    talk: Show
    editing: Editing

    def __init__(self, talk: Show, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.talk, self.editing = talk, talk.editing
        self.look = slide.style_for(QRectF(self.rect()), self.editing.palette)
        self.stage = Stage(self.editing, self.look)
        self.stage.setParent(self)
        self.derivation: DerivationView | None = None
        self.cover = Cover(self)
        self.slide = slide.layout_of(QRectF(self.rect()), (), 0, self.look)
        self._swapped = False  # the formula and the numbers, by the lecturer's key
        self._held: int | None = None  # the slider in the hand
        self._corner_text, self._faded = "", False
        self._errors = Background(self)
        self._errors.ready.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setWindowTitle(tr("Presenting"))
        for key in RUNS:
            QShortcut(key, self).activated.connect(partial(self.press, key))
        self.stage.currentChanged.connect(self._watch_stage)
        self._watch_stage()
        talk.moved.connect(self._arrive)
        self.editing.changed.connect(self._follow)

    @property
    def shown(self) -> Scene:
        """The live scene with the current step's words."""
        script, written = self.talk.script, self.talk.scratch.original.aside
        aside = ("formula" if script.aside == written else written) if self._swapped else script.aside
        return replace(
            self.editing.scene, title=script.title, caption=script.caption, formula=script.formula, aside=aside
        )

    @property
    def departed(self) -> bool:
        """Whether the lecturer has changed the model, so that what was written about it may no longer hold."""
        talk = self.talk
        return (talk.scratch.live if talk.gliding else self.editing.scene).problem != talk.script.problem

    def press(self, key: str) -> None:
        """While the slide is covered, a key only uncovers it: the talk must not move on unseen."""
        if self.cover.isVisible():
            self.cover.hide()
        elif key == "Esc" and self.editing.document.in_gesture:
            self.editing.document.cancel()
        else:
            if key not in FORWARD:  # those hurry a sweep to its end, and go no further
                self.talk.settle()
            RUNS[key](self)

    def blank(self) -> None:
        self.cover.cover(None)

    def show_keys(self) -> None:
        self.cover.cover(self.look)

    def swap_band(self) -> None:
        self._swapped = bool(self.talk.script.formula) and not self._swapped
        self._arrange()

    def nudge(self, way: int) -> None:
        """Where no slider is on show, the prior moves, and a passing message tells its value."""

        def sliders() -> list[Slider]:
            return self._sliders() or sliders_of(replace(self.shown, aside="priors"), self.editing.current)

        if not (found := sliders()):
            self.editing.said.emit(tr("A prior can be moved only when there are two classes."))
            return
        self.editing.edit(found[0].undo_name, partial(_slid, found[0], found[0].place + way * _NUDGE))
        if not self._sliders():
            self.editing.said.emit(sliders()[0].text)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.talk.settle()
        self.cover.hide()
        self.hide()
        self.closed.emit()

    def _watch_stage(self) -> None:
        (self.stage.space or self.stage.canvas).installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel) and self.talk.gliding:
            self.talk.settle()  # the hand takes over from where the sweep ends
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.cover.setGeometry(self.rect())
        self._arrange()

    def _arrive(self) -> None:
        self._swapped, self._held, self._faded = False, None, self.departed
        self.stage.toast.hide()
        QApplication.sendEvent(self.stage.canvas, QEvent(QEvent.Type.Leave))  # a resting pointer shows no handles
        self._arrange()
        self.setAccessibleName(slide.title_of(self.shown))
        self.setAccessibleDescription(tr_scene(self.shown.caption))

    def _arrange(self) -> None:
        box, scratch = QRectF(self.rect()), self.talk.scratch
        look = slide.style_for(box, self.editing.palette)
        if look != self.look:
            self.look = self.stage.canvas.look = look
            self.cover.look = self.cover.look and look
            if self.derivation:
                self.derivation.deleteLater()
                self.derivation.hide()
                self.derivation = None
        deriving = self.shown.aside == "derivation"
        self.slide = slide.steady_layout(box, scratch.original, look, deriving)
        figure = self.slide.figure.toRect()
        if deriving:
            whole = figure.width()
            figure.setWidth(round(whole * (1 - _DERIVATION_SHARE)))
            beside = QRectF(figure.width(), figure.top(), whole - figure.width(), figure.height())
            self._show_derivation(beside.adjusted(0, 0.8 * look.text, -look.text, 0))
        elif self.derivation:
            self.derivation.hide()
        self.stage.setGeometry(figure)
        self.cover.raise_()
        self.update()

    def _show_derivation(self, box: QRectF) -> None:
        if self.derivation is None:
            self.derivation = DerivationView(self.editing, self.look)
            self.derivation.setParent(self)
        self.derivation.setGeometry(box.toRect())
        self.derivation.set_shown(lines_at(self.talk.scratch.original, self.talk.scratch.position))
        self.derivation.show()

    def _follow(self) -> None:
        """During a drag only the live parts of the slide are painted again."""
        if not self.isVisible():
            return
        shown = self.shown
        if self.departed != self._faded:
            self._faded = self.departed
            self.update()
        if shown.aside != "formula":
            self.update(self.slide.band.toAlignedRect())
        if not shown.title or self._corner() != self._corner_text:
            self.update(self.slide.title.toAlignedRect())

    def _corner(self) -> str:
        """Once the lecturer has changed the model, the title may no longer hold, so the corner says what does."""
        talk, scene = self.talk, self.editing.scene
        if scene.title and self.departed:
            return " · ".join(wording.verdict(scene.analysis))
        return f"{talk.index + 1}/{len(talk.deck)}  ?" if len(talk.deck) > 1 else "?"

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, look, layout, region = self.shown, self.look, self.slide, event.region()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), drawing.colour(look.palette.paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if region.intersects(layout.title.toRect()):
                self._paint_top(painter, shown)
            painter.setOpacity(_FADED if self.departed else 1)
            if region.intersects(layout.caption.toRect()):
                slide.paint_caption(painter, layout.caption, tr_scene(shown.caption), look)
            if region.intersects(layout.band.toRect()):
                band = band_of(shown, layout.band.width(), look, self.editing.current, self._is_waiting(shown))
                painter.setClipRect(layout.band)
                if shown.aside != "formula":  # its numbers are live
                    painter.setOpacity(1)
                band.paint_at(painter, layout.band.left(), layout.band.center().y() - band.height / 2)

    def _paint_top(self, painter: QPainter, shown: Scene) -> None:
        box, look = self.slide.title, self.look
        corner = self._corner_text = self._corner()
        ink = look.palette.muted if corner.endswith("?") else look.palette.accent
        slide.paint_top(painter, box, slide.title_of(shown), corner, ink, look)

    def _is_waiting(self, scene: Scene) -> bool:
        if scene.aside != "error" or is_quick(scene):
            return False
        analysis = scene.analysis
        return self._errors.get(scene.problem, lambda: error_blocks(analysis)) is None

    def _sliders(self) -> list[Slider]:
        return sliders_of(self.shown, self.editing.current)

    def track(self, row: int) -> QRectF:
        band = self.slide.band
        height = band_of(self.shown, band.width(), self.look, self.editing.current).height
        return track_of(row, band.width(), self.look.text).translated(band.left(), band.center().y() - height / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, size, title = event.position(), self.look.text, self.slide.title
        if at.y() < title.bottom() and at.x() > title.right() - 2 * size:
            self.show_keys()
        for row, slider in enumerate(self._sliders()):
            if self.track(row).adjusted(-size, 0, size, 0).contains(at):
                self.talk.settle()
                self.editing.document.begin(slider.undo_name)
                self._held = row
                self._drag(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.editing.document.commit()

    def _drag(self, at: QPointF) -> None:
        if self._held is not None and self.editing.document.in_gesture:  # not after Esc
            track = self.track(self._held)
            self.editing.preview(partial(_slid, self._sliders()[self._held], (at.x() - track.left()) / track.width()))


def _slid(slider: Slider, place: float, scene: Scene) -> Scene:
    return slider.moved(scene, min(max(place, 0.0), 1.0))
