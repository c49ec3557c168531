"""The full-screen window: a live canvas, with the slide's words and its one formula or control around it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from gdengine.error import errors_are_quick
from gdgui.base.i18n import tr, tr_scene
from gdgui.explain import wording
from gdgui.explain.asides import CHARTS, Slider, columns_of, sliders_of
from gdgui.explain.slide_steps import lines_at
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.slides import slide
from gdgui.render.slides.band import band_of, track_of
from gdgui.session.background import Background
from gdgui.session.editing import Editing
from gdgui.session.presentation import Presentation
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.panels.derivation import DerivationView
from gdgui.ui.presenter.cover import Cover
from gdgui.ui.presenter.keys import FORWARD, RUNS
from gdgui.ui.widgets.chart import ChartView
from gdgui.ui.widgets.keys import unknown_key

_NUDGE = 0.025  # of a slider's length
_DERIVATION_SHARE = 0.7  # of the width
_FADED = 0.25


class Presenter(QWidget):
    """Its keys are shortcuts of the window, so they work whatever was touched last."""

    presentation: Presentation
    editing: Editing

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.presentation, self.editing = presentation, presentation.editing
        self.look = slide.style_for(QRectF(self.rect()), self.editing.palette)
        self.stage = Stage(self.editing, self.look)
        self.stage.setParent(self)
        self.derivation: DerivationView | None = None
        self.chart = ChartView(self.editing)
        self.chart.setParent(self)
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
        self.stage.touched.connect(self._take_over)
        self.chart.touched.connect(self._take_over)
        presentation.stopped.connect(self._leave)
        presentation.moved.connect(self._arrive)
        self.editing.changed.connect(self._follow)

    @property
    def shown(self) -> Scene:
        """The live scene with the current step's words."""
        script, written = self.presentation.script, self.presentation.copy.original.aside
        aside = ("formula" if script.aside == written else written) if self._swapped else script.aside
        return replace(
            self.editing.scene, title=script.title, caption=script.caption, formula=script.formula, aside=aside
        )

    @property
    def departed(self) -> bool:
        """Whether the lecturer has changed the model, so that what was written about it may no longer hold."""
        presentation = self.presentation
        return (
            presentation.copy.live if presentation.gliding else self.editing.scene
        ).problem != presentation.script.problem

    def press(self, key: str) -> None:
        """While the slide is covered, a key only uncovers it: the presentation must not move on unseen."""
        if self.cover.isVisible():
            self.cover.hide()
        elif key == "Esc" and self.editing.document.in_gesture:
            self.editing.document.cancel()
        else:
            if key not in FORWARD:  # those hurry a sweep to its end, and go no further
                self.presentation.settle()
            if message := RUNS[key](self):
                self.editing.said.emit(message)

    def blank(self) -> None:
        self.cover.cover(None)

    def show_keys(self) -> None:
        self.cover.cover(self.look)

    def swap_band(self) -> str | None:
        if not self.presentation.script.formula or self.presentation.copy.original.aside == "formula":
            return tr("This slide does not have both a formula and numbers.")
        self._swapped = not self._swapped
        self._arrange()
        return None

    def nudge(self, way: int) -> str | None:
        """Where no slider is on show, the prior moves, and a passing message tells its value."""

        def sliders() -> list[Slider]:
            return self._sliders() or sliders_of(replace(self.shown, aside="priors"), self.editing.current)

        if not (found := sliders()):
            return tr("A prior can be moved only when there are two classes.")
        self.editing.edit(found[0].undo_name, partial(_slid, found[0], found[0].place + way * _NUDGE))
        return None if self._sliders() else sliders()[0].text

    def closeEvent(self, event: QCloseEvent) -> None:
        self.presentation.stop()

    def _leave(self) -> None:
        self._errors.cancel()
        self.chart.show_chart(None, self.look)
        self.chart.background.cancel()
        self.cover.hide()
        self.hide()

    def _take_over(self) -> None:
        if self.presentation.gliding:
            self.presentation.settle()  # the hand goes on from where the sweep ends

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only keys that are no shortcut arrive here."""
        if message := unknown_key(event):
            if self.cover.isVisible():
                self.cover.hide()
            else:
                self.editing.said.emit(message)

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
        box, copy = QRectF(self.rect()), self.presentation.copy
        look = slide.style_for(box, self.editing.palette)
        if look != self.look:
            self.look = self.stage.canvas.look = look
            self.cover.look = self.cover.look and look
            if self.derivation:
                self.derivation.deleteLater()
                self.derivation.hide()
                self.derivation = None
        deriving = self.shown.aside == "derivation"
        self.slide = slide.steady_layout(box, copy.original, look, deriving)
        figure = self.slide.figure.toRect()
        if deriving:
            whole = figure.width()
            figure.setWidth(round(whole * (1 - _DERIVATION_SHARE)))
            beside = QRectF(figure.width(), figure.top(), whole - figure.width(), figure.height())
            self._show_derivation(beside.adjusted(0, 0.8 * look.text, -look.text, 0))
        elif self.derivation:
            self.derivation.hide()
        self.stage.setGeometry(figure)
        self.chart.setGeometry(self.slide.chart.toRect())
        self.chart.show_chart(self.shown.aside if self.shown.aside in CHARTS else None, look)
        self.cover.raise_()
        self.update()

    def _show_derivation(self, box: QRectF) -> None:
        if self.derivation is None:
            self.derivation = DerivationView(self.editing, self.look)
            self.derivation.setParent(self)
        self.derivation.setGeometry(box.toRect())
        self.derivation.set_shown(lines_at(self.presentation.copy.original, self.presentation.copy.position))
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
        presentation, scene = self.presentation, self.editing.scene
        if scene.title and self.departed:
            return " · ".join(wording.verdict(scene.analysis))
        return f"{presentation.index + 1}/{len(presentation.deck)}  ?" if len(presentation.deck) > 1 else "?"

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
                self._paint_band(painter, shown)

    def _paint_band(self, painter: QPainter, shown: Scene) -> None:
        box, look, waiting = self.slide.band, self.look, self._is_waiting(shown)
        if shown.aside != "formula":  # its numbers are live
            painter.setOpacity(1)
        if waiting and self._errors.failure:
            slide.paint_caption(painter, box, self._errors.failure, look)
        else:
            slide.paint_band(painter, box, band_of(shown, box.width(), look, self.editing.current, waiting))

    def _paint_top(self, painter: QPainter, shown: Scene) -> None:
        box, look = self.slide.title, self.look
        corner = self._corner_text = self._corner()
        ink = look.palette.muted if corner.endswith("?") else look.palette.accent
        slide.paint_top(painter, box, slide.title_of(shown), corner, ink, look)

    def _is_waiting(self, scene: Scene) -> bool:
        if scene.aside != "error" or errors_are_quick(scene.analysis):
            self._errors.cancel()
            return False
        # The result holds the analysis, which keeps the numbers that the band will read.
        return self._errors.get(scene.problem, lambda: (scene.analysis, columns_of(scene))) is None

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
                self.presentation.settle()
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
