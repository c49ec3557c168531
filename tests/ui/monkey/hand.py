"""Single actions. They enter Qt where the system's events do, so focus, grabs, shortcuts and modality all apply."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QLineEdit

from gdgui.ui.dialogs.manual import Manual
from gdgui.ui.practice.window import PracticeWindow
from gdgui.ui.widgets.number_row import FULL_STOP_CODE

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_TICK_BOX = 8  # pixels from a check box's left edge


class Interrupted(Exception):
    """A file chooser has opened, and no random event may reach it."""


def name_of(widget):
    return f"{type(widget).__name__} {widget.accessibleName()[:30]}".strip()


class Hand:
    def __init__(self, window, watch):
        self.window, self.watch = window, watch
        self._held, self._finger = {}, QTest.createTouchDevice()

    @property
    def front(self):
        """The window that takes input."""
        presenter = self.window.presenting.presenter
        usual = presenter.lecturers_window if presenter and presenter.isVisible() else self.window
        modeless = next((each for each in self.window.findChildren(Manual) if each.isVisible()), None)
        # The list is kept, since PySide gives up the handle of one of Qt's own menus with the menu's last reference.
        self._shown_windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        practice = next((each for each in self._shown_windows if isinstance(each, PracticeWindow)), None)
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or practice or modeless or usual

    def settle(self):
        for _ in range(2):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not self.front:
            self.front.activateWindow()  # no window manager does it
            QApplication.sync()

    def wait(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(0.004)
            self.settle()

    @contextmanager
    def act(self, description):
        if isinstance(QApplication.activeModalWidget(), QFileDialog):
            raise Interrupted
        with self.watch.action(description):
            yield
            self.settle()

    def _place(self, widget, at):
        self.watch.reach.use(widget)
        return widget.window().windowHandle(), widget.mapTo(widget.window(), at)

    def click(self, widget, at, button=LEFT, modifier=PLAIN, double=False):
        handle, place = self._place(widget, at)
        with self.act(f"click {button.name}{' twice' * double} {at.toTuple()} {name_of(widget)}"):
            (QTest.mouseDClick if double else QTest.mouseClick)(handle, button, modifier, place)

    def push(self, widget):
        """A plain click. A check box is wider than the part that takes one."""
        middle = widget.rect().center()
        self.click(widget, QPoint(_TICK_BOX, middle.y()) if isinstance(widget, QCheckBox) else middle)

    def press(self, widget, at, button=LEFT, modifier=PLAIN):
        handle, place = self._place(widget, at)
        with self.act(f"press {button.name} {at.toTuple()} {name_of(widget)}"):
            self._held[button] = place
            QTest.mousePress(handle, button, modifier, place)

    def move(self, widget, at):
        handle, place = self._place(widget, at)
        with self.act(f"move {at.toTuple()}"):
            self._held = dict.fromkeys(self._held, place)
            QTest.mouseMove(handle, place)

    def let_go(self):
        while self._held:
            button, place = self._held.popitem()
            front = self.window if isinstance(self.front, QFileDialog) else self.front
            with self.watch.action(f"release {button.name}"):
                QTest.mouseRelease(front.windowHandle(), button, PLAIN, place)
                self.settle()

    def stroke(self, widget, places):
        """A finger comes down, passes through the places, and lifts."""
        handle, places = widget.window().windowHandle(), [self._place(widget, at)[1] for at in places]
        with self.act(f"touch {[at.toTuple() for at in places]} {name_of(widget)}"):
            QTest.touchEvent(handle, self._finger).press(0, places[0]).commit()
            for at in places[1:]:
                QTest.touchEvent(handle, self._finger).move(0, at).commit()
            QTest.touchEvent(handle, self._finger).release(0, places[-1]).commit()

    def wheel(self, widget, at, angle):
        handle, place = self._place(widget, at)
        with self.act(f"wheel {angle} {at.toTuple()} {name_of(widget)}"):
            QTest.wheelEvent(handle, QPointF(place), QPoint(0, angle))

    def tap(self, key):
        QTest.keyClick(self.front.windowHandle(), key)

    def key(self, keys):
        with self.act(f"key {keys}"):
            QTest.keySequence(self.front.windowHandle(), QKeySequence(keys))

    def strike_full_stop(self, letter):
        """The key of the English full stop, in a layout that puts this letter there. QTest sends no key's place."""
        with self.act(f"key {letter} in the full stop's place"):
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, ord(letter), PLAIN, FULL_STOP_CODE, FULL_STOP_CODE, 0, letter)
                QApplication.sendEvent(self.front.windowHandle(), event)

    def enter(self, field, text):
        """In place of what the field holds."""
        self.push(field)
        if field.hasFocus():
            self.key("Ctrl+A")
            self.type(text) if text else self.key("Backspace")
            self.key("Return")

    def type(self, text):
        """Letters that found no field would be taken for shortcuts, so then only the first is typed."""
        with self.act(f"type {text[:40]!r}"):
            for letter in text:
                handle = self.front.windowHandle()
                QTest.sendKeyEvent(QTest.KeyAction.Click, handle, Qt.Key.Key_unknown, letter, PLAIN)
                if not QApplication.inputMethod().queryFocusObject(Qt.InputMethodQuery.ImEnabled, None):
                    break

    def choose(self, path):
        """The only thing that is ever done in a file chooser: name a file, or with None cancel."""
        chooser = QApplication.activeModalWidget()
        field = chooser.findChild(QLineEdit, "fileNameEdit")
        with self.watch.action(f"choose {path and path.name} for {chooser.windowTitle()}"):
            if path:
                field.setText(str(path))
            QTest.keyClick(field, Qt.Key.Key_Return) if path else chooser.reject()
            self.settle()
