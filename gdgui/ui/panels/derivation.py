"""The Derivation panel: every step from the points to the decision and the error, typeset."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.explain.derivation import derive, latex_document, slide_derivation
from gdgui.explain.derivation.steps import Step
from gdgui.model.scene import Scene
from gdgui.model.whitening import whitened_member
from gdgui.render import drawing
from gdgui.render.derivation_page import prepare, set_step
from gdgui.render.formula.speech import step_in_words
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting
from gdgui.session.editing import Editing
from gdgui.ui.panels.model import PairPicker
from gdgui.ui.widgets.accessible import BY_TAB, announce, describe_with, description_changed
from gdgui.ui.widgets.layout import column, disable_for, label, push_button, scrolling, timer
from gdgui.ui.widgets.panel import Panel

_DEBOUNCE = 50  # milliseconds without a change before typesetting starts
_FADED = 0.22  # the opacity of a step that is out of date
_OUTLINE_ROOM = 6  # pixels below a step
_BUTTON_ROOM = 278  # pixels in the narrowest panel; buttons with longer text are stacked

Key = Qt.Key
Derive = Callable[[Scene], tuple[Step, ...]]


class Steps(Panel):
    """Typesets one small piece at each turn of the event loop, and none during a gesture.

    A thread would compete with the window for the GIL. Steps that are out of date stay, faded, until replaced.
    """

    arranged = Signal()
    reached = Signal(QRect)  # the box of the step that the keys have moved to

    def __init__(self, editing: Editing, look: Style, working: Derive) -> None:
        super().__init__(editing)
        self.look, self._derive = look, working
        self.steps: list[Step] = []
        self.current = 0  # how many of the steps belong to the scene as it is now
        self.revealed: int | None = None
        self.room = 1  # the visible height, which a revealed step must fit
        self.boxes: list[QRect] = []  # one for each step that is shown
        self._placed: list[tuple[QRect, Setting, int, float]] = []
        self._subject: object = None
        self._work: Iterator[object] | None = None
        self._timer = timer(self, self._advance)
        self.reading = 0  # the step that is outlined while the widget has the focus
        describe_with(self, self.in_words)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def in_words(self) -> str:
        return " ".join(map(self._step_words, range(min(self.current, len(self.boxes)))))

    def _step_words(self, index: int) -> str:
        return step_in_words(self.steps[index], index + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go from step to step. Page Up and Page Down are left to the scroll area."""
        last = min(self.current, len(self.boxes)) - 1
        targets = {Key.Key_Up: self.reading - 1, Key.Key_Down: self.reading + 1, Key.Key_Home: 0, Key.Key_End: last}
        if last < 0 or event.key() not in targets:
            event.ignore()
            return
        self.reading = min(max(targets[Key(event.key())], 0), last)
        self.reached.emit(self.boxes[self.reading])
        self.update()
        announce(self, lambda: self._step_words(self.reading))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.boxes and event.reason() in BY_TAB:
            self.reading = min(self.reading, len(self.boxes) - 1)
            self.reached.emit(self.boxes[self.reading])
        self.update()

    @property
    def busy(self) -> bool:
        return self._work is not None

    def inputs(self, scene: Scene) -> object:
        return scene.problem, scene.pair, scene.probe, whitened_member(scene), self.editing.document.in_gesture

    def refresh(self, scene: Scene) -> None:
        if (subject := (scene.problem, scene.pair, scene.probe, whitened_member(scene))) != self._subject:
            self._subject, self._work = subject, self._typeset(scene)
            if self.current:
                self.current = 0
                self.update()
        if self.editing.document.in_gesture:
            self._timer.stop()
        else:
            self.arrange()
            self._schedule(_DEBOUNCE if self.steps else 0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._shown = None

    def _schedule(self, milliseconds: int) -> None:
        if self._work:
            self._timer.start(milliseconds)

    def _advance(self) -> None:
        # A gesture announces itself only with its first change, but may be under way before that.
        if self.editing.document.in_gesture:
            self._shown = None
        elif self._work and next(self._work, None) is None:
            self._work = None
        else:
            self._schedule(0)

    def _typeset(self, scene: Scene) -> Iterator[object]:
        steps = self._derive(scene)
        del self.steps[len(steps) :]
        for number, step in enumerate(steps):
            yield from prepare(step, self.look)
            self.steps[number : number + 1] = [step]
            self.current = number + 1
            self.arrange()
        self.arrange()
        description_changed(self)

    @property
    def opening(self) -> int:
        """The scroll position that shows as many of the newest steps as fit whole."""
        return next((box.top() for box in self.boxes if self.boxes[-1].bottom() - box.top() < self.room), 0)

    def arrange(self) -> None:
        style, margin = replace(self.look, palette=self.editing.palette), round(0.9 * self.look.text)
        width, top = max(self.width() - 2 * margin, 8 * margin), 0
        self._placed, self.boxes = [], []
        for number, step in enumerate(self.steps[: self.revealed]):
            start, settings = top, set_step(step, number + 1, width, style)
            scale = min(self.room / sum(each.height + 2 for each in settings), 1) if self.revealed else 1
            for setting in settings:
                height = math.ceil(scale * setting.height)
                self._placed.append((QRect(margin, top, width, height), setting, number, scale))
                top += height
            self.boxes.append(QRect(0, start, self.width(), top - start))
        self.setMinimumHeight(self.opening + self.room if self.revealed else top + margin)
        self.update()
        self.arranged.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, setting, number, scale in self._placed:
                if event.rect().intersects(box):
                    painter.resetTransform()
                    painter.translate(box.topLeft())
                    painter.scale(scale, scale)
                    painter.setOpacity(1 if number < self.current else _FADED)
                    setting.paint(painter)
            if self.hasFocus() and self.reading < len(self.boxes):
                painter.resetTransform()
                painter.setOpacity(1)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(drawing.pen(self.editing.palette.accent, 2))
                painter.drawRoundedRect(QRectF(self.boxes[self.reading]).adjusted(3, 3, -3, 3), 4, 4)


class DerivationView(QWidget):
    """The derivation alone, scrolling, at the text size of `look`."""

    def __init__(self, editing: Editing, look: Style, working: Derive = slide_derivation) -> None:
        super().__init__()
        self.sheet = Steps(editing, look, working)
        self.sheet.setAccessibleName(tr("Derivation"))
        self.area = scrolling(self.sheet)
        column(self, self.area)
        self.sheet.reached.connect(self._bring_into_view)
        self.sheet.arranged.connect(self._follow)
        self._at_end = False
        self.area.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.area.verticalScrollBar().rangeChanged.connect(self._follow)

    def set_shown(self, count: int | None) -> None:
        """Show only the first `count` steps, or all for None, and keep the newest whole and in view."""
        if count != self.sheet.revealed:
            self.sheet.revealed = count
            self.sheet.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.room = self.height()
        if self.sheet.revealed:
            self.sheet.arrange()

    def _bring_into_view(self, box: QRect) -> None:
        """As much of the box as fits, from its top."""
        for y in (box.bottom() + _OUTLINE_ROOM, box.top()):
            self.area.ensureVisible(0, y, 0, 0)

    def _scrolled(self, position: int) -> None:
        self._at_end = 0 < position == self.area.verticalScrollBar().maximum()

    def _follow(self) -> None:
        """Keep the newest step or the end in view when the steps before it change their length."""
        bar = self.area.verticalScrollBar()
        if self.sheet.revealed:
            bar.setValue(self.sheet.opening)
        elif self._at_end:
            bar.setValue(bar.maximum())


class DerivationPanel(Panel):
    handout_wanted = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.pair, self.view = PairPicker(editing), DerivationView(editing, Style(), derive)
        self.hint = label(tr("Add points, and every step from them to the boundary is worked out here."), "muted", True)
        self.copy = push_button(tr("Copy as LaTeX"), self._copy, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.handout = push_button(tr("Export Handout…"), self.handout_wanted, focusPolicy=Qt.FocusPolicy.TabFocus)
        buttons = QWidget()
        layout = column(buttons, self.copy, self.handout, margin=8, spacing=6)
        if self.copy.sizeHint().width() + self.handout.sizeHint().width() <= _BUTTON_ROOM:
            layout.setDirection(layout.Direction.LeftToRight)
        self.pair.setContentsMargins(12, 0, 12, 0)
        self.hint.setContentsMargins(12, 12, 12, 0)
        column(self, self.pair, self.hint, self.view, buttons, spacing=0, grow=self.view)
        self.setFocusProxy(self.view.sheet)

    def inputs(self, scene: Scene) -> object:
        return bool(scene.analysis.active)

    def refresh(self, scene: Scene) -> None:
        ready = bool(scene.analysis.active)
        self.hint.setVisible(not ready)
        disable_for(None if ready else tr("There is nothing to derive yet."), self.copy, self.handout)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(latex_document(self.editing.scene))
        self.editing.said.emit(tr("The derivation was copied as a LaTeX document."))
