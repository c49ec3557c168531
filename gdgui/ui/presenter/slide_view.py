"""The slide on show: a live canvas, with the slide's words and its one formula or control around it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from gdengine.error import errors_are_quick
from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.charts import Slider, columns_of, sliders_of
from gdgui.explain.slide_steps import lines_at
from gdgui.explain.speech import blocks_in_words, sentences
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.slides import slide
from gdgui.render.slides.ink import changing_parts, inked_screen, placing
from gdgui.render.slides.layout import Layout, steady_layout
from gdgui.render.slides.speech import slide_in_words, title_in_words
from gdgui.session.background import Background
from gdgui.session.presentation import Presentation
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.panels.derivation import DerivationView
from gdgui.ui.presenter.glass import Glass
from gdgui.ui.widgets.accessible import Role, announce, describe_with, description_changed
from gdgui.ui.widgets.chart import ChartView

_FADED = 0.25


class SlideView(QWidget):
    arranged = Signal()
    touched = Signal()  # a press or a turn of the wheel is about to be handled

    def __init__(self, presentation: Presentation, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.presentation, self.editing = presentation, presentation.editing
        describe_with(self, self.in_words, Role.Window)
        self.look = slide.style_for(QRectF(self.rect()), self.editing.palette)
        self.stage = Stage(self.editing, self.look)
        self.stage.setParent(self)
        self.derivation: DerivationView | None = None
        self.chart = ChartView(self.editing)
        self.chart.setParent(self)
        self.glass = Glass(self.editing, self.stage, self)
        self.slide = Layout(QRectF(), QRectF())
        self._shows_formula, self._aside = False, self.editing.scene.aside
        self._held: int | None = None  # the slider that is being dragged
        self._corner_text, self._faded = "", False
        self._errors = Background(self, self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.stage.touched.connect(self.touched)
        self.chart.touched.connect(self.touched)
        self.glass.touched.connect(self.touched)
        self.touched.connect(self._end_glide)
        presentation.stopped.connect(self._leave)
        presentation.moved.connect(self._arrive)
        presentation.rewritten.connect(self._take_edit)
        self.editing.changed.connect(self._follow)

    @property
    def shown(self) -> Scene:
        """The live scene, with its formula in the place of its numbers while it is the formula's turn."""
        live = self.editing.scene
        return replace(live, aside="formula") if self._shows_formula else live

    def swap_band(self) -> str | None:
        if not self.editing.scene.formula or self.presentation.scene.aside == "formula":
            return tr("This slide does not have both a formula and numbers.")
        if not self.slide.turns and self.presentation.scene.aside != "derivation":
            return tr("The formula and the numbers each have their own place on this slide.")
        self._shows_formula = not self._shows_formula
        self._arrange()
        return None

    def nudge(self, way: int) -> str | None:
        """Move the first slider. If none is on show, move the prior and return a message with its value."""

        def sliders() -> list[Slider]:
            return self._sliders() or sliders_of(replace(self.shown, aside="priors"), self.editing.current)

        if not (found := sliders()):
            return tr("A prior can be moved only when there are two classes.")
        self.editing.edit(found[0].undo_name, partial(_slid, found[0], found[0].place + way * found[0].nudge))
        return None if self._sliders() else sliders()[0].text

    def _leave(self) -> None:
        self._errors.cancel()
        self.chart.show_chart(None, self.look)
        self.chart.background.cancel()

    def _end_glide(self) -> None:
        if self.presentation.gliding:
            self.presentation.settle()  # The gesture starts from the end of the step's animation.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrive(self) -> None:
        self._shows_formula, self._aside = self.presentation.is_formulas_turn, self.presentation.scene.aside
        self._held, self._faded = None, self.presentation.is_model_changed
        QApplication.sendEvent(self.stage.view, QEvent(QEvent.Type.Leave))  # Handles hide until the pointer moves.
        self._arrange()
        self.setAccessibleName(title_in_words(self.shown))
        description_changed(self)
        announce(self, partial(slide_in_words, self.shown))

    def in_words(self) -> str:
        """All that is on the slide, for a screen reader."""
        shown = self.shown
        parts = [slide_in_words(shown)]
        parts += [view.in_words() for view in (self.stage.view, self.chart) if view.isVisible()]
        parts += [slider.text for slider in self._sliders()]
        parts += map(blocks_in_words, columns_of(shown, self._parts().waiting))
        if self.derivation and self.derivation.isVisible():
            parts.append(self.derivation.sheet.in_words())
        return sentences(parts)

    def _take_edit(self) -> None:
        """Numbers that the lecturer has just asked for are shown at once, even in place of the formula."""
        if self.presentation.scene.aside != self._aside:
            self._shows_formula, self._aside = False, self.presentation.scene.aside
        self._arrange()

    def _arrange(self) -> None:
        whole = QRectF(self.rect())
        screen = inked_screen(self.editing.scene) or whole  # An inked slide keeps its shape on any screen.
        box, look = placing(screen, whole).mapRect(screen), slide.style_for(screen, self.editing.palette)
        look = replace(look, text=round(look.text * box.width() / screen.width()))
        if look != self.look:
            self.look = self.stage.canvas.look = look
            if self.derivation:
                self.derivation.deleteLater()
                self.derivation.hide()
                self.derivation = None
        deriving = self.shown.aside == "derivation"
        self.slide = steady_layout(box, self.presentation.scene, look, deriving)
        if not self.slide.derivation.isEmpty():
            self._show_derivation(self.slide.derivation)
        elif self.derivation:
            self.derivation.hide()
        self.stage.setVisible(not self.slide.figure.isEmpty())
        if not self.slide.figure.isEmpty():
            self.stage.setGeometry(self.slide.figure.toRect())
        self.chart.setGeometry(self.slide.chart.toRect())
        self.chart.show_chart(None if self.slide.chart.isEmpty() else self.shown.aside, look)
        self.glass.lie_over(self.slide, changing_parts(self.presentation.scene, self.presentation.position, self.shown))
        self.update()
        self.arranged.emit()

    def _show_derivation(self, box: QRectF) -> None:
        if self.derivation is None:
            self.derivation = DerivationView(self.editing, self.look)
            self.derivation.setParent(self)
        self.derivation.setGeometry(box.toRect())
        self.derivation.set_shown(lines_at(self.presentation.scene, self.presentation.position))
        self.derivation.show()

    def _follow(self) -> None:
        """During a drag only the live parts of the slide are painted again."""
        if not self.isVisible():
            return
        shown = self.shown
        if self.presentation.is_model_changed != self._faded:
            self._faded = self.presentation.is_model_changed
            self.update()
        self.update(self.slide.band.toAlignedRect())
        if not shown.title or self._corner() != self._corner_text:
            self.update(self.slide.title.toAlignedRect())

    def _corner(self) -> str:
        """The corner's text: the slide's number, or the verdict once a changed model may belie the title."""
        presentation, scene = self.presentation, self.editing.scene
        if scene.title and self.presentation.is_model_changed:
            return " · ".join(wording.verdict(scene.analysis))
        return f"{presentation.index + 1}/{len(presentation.deck)}  ?" if len(presentation.deck) > 1 else "?"

    def _parts(self) -> slide.Slide:
        scene, position = self.presentation.scene, self.presentation.position
        waiting = self._is_waiting(replace(self.shown, aside=scene.aside))
        return slide.Slide(self.slide, scene, self.shown, position, self.look, self.editing.current, waiting)

    def paintEvent(self, event: QPaintEvent) -> None:
        parts, palette, layout, region = self._parts(), self.look.palette, self.slide, event.region()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), drawing.colour(palette.paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if region.intersects(layout.title.toRect()):
                corner = self._corner_text = self._corner()
                parts.paint_top(painter, corner, palette.muted if corner.endswith("?") else palette.accent)
            if parts.waiting and self._errors.failure:
                slide.paint_caption(painter, layout.numbers, self._errors.failure, self.look)
            elif region.intersects(layout.band.toRect()):
                parts.paint_numbers(painter)
            if any(region.intersects(box.toRect()) for box in (layout.caption, layout.formula, layout.text)):
                painter.setOpacity(_FADED if self.presentation.is_model_changed else 1)
                parts.paint_words(painter)

    def _is_waiting(self, scene: Scene) -> bool:
        if scene.aside != "error" or errors_are_quick(scene.analysis):
            self._errors.cancel()
            return False
        return self._errors.get(scene.problem, partial(slide.slow_numbers, scene, scene)) is None

    def _sliders(self) -> list[Slider]:
        return self._parts().sliders

    def track(self, row: int) -> QRectF:
        return self._parts().track(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, size = event.position(), self.look.text
        for row, slider in enumerate(self._sliders()):
            if self.track(row).adjusted(-size, 0, size, 0).contains(at):
                self.editing.document.begin(slider.undo_name)
                self._held = row
                self._drag(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.editing.document.commit()

    def _drag(self, at: QPointF) -> None:
        if self._held is not None and self.editing.document.in_gesture:  # Esc ends the gesture before the release.
            track = self.track(self._held)
            self.editing.preview(partial(_slid, self._sliders()[self._held], (at.x() - track.left()) / track.width()))


def _slid(slider: Slider, place: float, scene: Scene) -> Scene:
    return slider.moved(scene, min(max(place, 0.0), 1.0))
