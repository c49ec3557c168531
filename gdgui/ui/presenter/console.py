"""The lecturer's own screen: this slide, the next step, the speaker's notes and a clock."""

import math

from PySide6.QtCore import QElapsedTimer, QPoint, QRect, Qt, QTime, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QToolButton, QWidget

from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.slide_steps import steps_of
from gdgui.render import drawing
from gdgui.render.formula.speech import prose_in_words
from gdgui.render.slides.prose import set_prose
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting
from gdgui.session.presentation import Presentation
from gdgui.ui.presenter.previews import Mirror, NextSlide
from gdgui.ui.presenter.slide_view import SlideView
from gdgui.ui.presenter.toolbar import KeyToolbar
from gdgui.ui.widgets.layout import configured, label, row, scrolling, timer, tip

_MARGIN, _HEADING_HEIGHT, _BUTTON = 18, 34, 44  # pixels
_SLIDE_SHARE, _NEXT_SHARE = 0.6, 0.4  # of the width; of the height, at most
_NOTES_LINES = 38  # the screen's height in text sizes of the notes
_TICK = 250  # milliseconds
_CLOCK_TEXT, HEADING_TEXT, _LEAST_NOTES_TEXT = 44, 18, 14  # pixels


class Notes(QWidget):
    """The speaker's notes. The widget is as high as its text, to suit a scroll area."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self._block = Setting(Style())

    def refresh(self) -> None:
        scene, palette = self._presentation.scene, self._presentation.editing.palette
        text = tr_scene(scene.notes)
        size = max(self.window().height() // _NOTES_LINES, _LEAST_NOTES_TEXT)
        self._block = set_prose(text, scene.markup, max(self.width(), 10 * size), math.inf, Style(palette, size))
        self.setAccessibleDescription(prose_in_words(text, scene.markup))
        self.setMinimumHeight(round(self._block.height))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._block.paint_at(painter, 0, 0)


class Console(QWidget):
    unknown_key = Signal(QKeyEvent)
    shown, resized = Signal(), Signal()

    def __init__(self, view: SlideView, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._view, self._presentation = view, view.presentation
        self.mirror, self.next_slide, self.notes = Mirror(view), NextSlide(view), Notes(self._presentation)
        self._notes_area = scrolling(self.notes)
        self.place, self.next_heading, self._notes_heading = (label(tone="heading") for _ in range(3))
        self.toolbar = KeyToolbar(self)
        self.toolbar.set_button_size(_BUTTON)
        self.elapsed = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus)
        self.elapsed.setFont(drawing.font(_CLOCK_TEXT, True))
        configured(self.elapsed, accessibleName=tr("Time spoken"), toolTip=tip(tr("Click to count from zero.")))
        self.elapsed.clicked.connect(self.restart_clock)
        self.time_of_day = configured(label(tone="muted"), font=drawing.font(_CLOCK_TEXT))
        self._clocks = row(self.elapsed, None, self.time_of_day)
        for heading in (self.place, self.next_heading, self._notes_heading):
            configured(heading, font=drawing.font(HEADING_TEXT, True), parent=self)
        for part in (self.mirror, self.next_slide, self._notes_area, self._clocks):
            part.setParent(self)
        self._spoken, self._ticking = QElapsedTimer(), timer(self, self._show_time, _TICK, repeats=True)
        self.setWindowTitle(tr("Console"))
        self._presentation.moved.connect(self._follow)
        view.arranged.connect(self._lay_out)

    def restart_clock(self) -> None:
        self._spoken.start()
        self._show_time()

    def menu_corner(self) -> QPoint:
        """Where the menu opens: over the next slide, so that the present one stays in sight."""
        return self.next_heading.pos()

    def message_row(self) -> QRect:
        """Messages cover the headings for a while, so that they have the console's whole width."""
        return self.place.geometry().united(self.next_heading.geometry())

    def _show_time(self) -> None:
        minutes, seconds = divmod(self._spoken.elapsed() // 1000, 60)
        self.elapsed.setText(f"{minutes}:{seconds:02}")
        self.time_of_day.setText(QTime.currentTime().toString("H:mm"))

    def _follow(self) -> None:
        presentation = self._presentation
        if not self.isVisible():
            return
        place = tr("Scene {number} of {count}", number=presentation.index + 1, count=len(presentation.deck))
        if steps := len(steps_of(presentation.scene)):
            place += " · " + tr("step {number} of {count}", number=presentation.position + 1, count=steps + 1)
        self.place.setText(place)
        if presentation.position < steps:
            self.next_heading.setText(tr("Next step"))
        else:
            is_last = presentation.index + 1 == len(presentation.deck)
            self.next_heading.setText(tr("This is the last scene.") if is_last else tr("Next scene"))
        self._notes_heading.setText(tr("Notes") if presentation.scene.notes else tr("No notes."))
        self.notes.refresh()
        if not presentation.position:
            self._notes_area.verticalScrollBar().setValue(0)

    def _lay_out(self) -> None:
        """Put this slide, the toolbar and the clocks on the left, and the next slide and the notes on the right."""
        aspect, top = self._view.width() / self._view.height(), _MARGIN + _HEADING_HEIGHT
        bottom, clocks = self.height() - _MARGIN, self._clocks.sizeHint().height()
        width = round(_SLIDE_SHARE * (self.width() - 3 * _MARGIN))
        height = min(round(width / aspect), bottom - top - clocks - self.toolbar.height() - 2 * _MARGIN)
        self.place.setGeometry(_MARGIN, _MARGIN, width, _HEADING_HEIGHT)
        self.mirror.setGeometry(_MARGIN, top, width, height)
        self.toolbar.move(_MARGIN, top + height + _MARGIN)
        self._clocks.setGeometry(_MARGIN, bottom - clocks, width, clocks)
        left = width + 2 * _MARGIN
        width = self.width() - left - _MARGIN
        height = round(min(width / aspect, _NEXT_SHARE * self.height()))
        self.next_heading.setGeometry(left, _MARGIN, width, _HEADING_HEIGHT)
        self.next_slide.setGeometry(left, top, width, height)
        top += height + _MARGIN // 2
        self._notes_heading.setGeometry(left, top, width, _HEADING_HEIGHT)
        self._notes_area.setGeometry(left, top + _HEADING_HEIGHT, width, bottom - top - _HEADING_HEIGHT)
        self.mirror.timer.start()
        self.next_slide.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self.resized.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self._ticking.start()
        self._follow()
        self._lay_out()
        self.shown.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticking.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.unknown_key.emit(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._presentation.stop()
