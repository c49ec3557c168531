"""Drives a window with real mouse and key events."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.canvas = window, qtbot, window.stage.canvas

    @property
    def scene(self):
        return self.window.document.scene

    def points(self, index):
        return self.scene.problem.classes[index].points.values.tolist()

    def show(self, *scenes):
        self.window.document.reset(scenes)
        self.settle()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()

    def pixel(self, point):
        """Where a point of feature space is on the canvas."""
        if isinstance(point, QPoint):
            return point
        plot = self.canvas.pointer_at(np.zeros(2)).plot
        return QPoint(*np.round(plot.to_pixels(np.array(point, dtype=float))).astype(int).tolist())

    def press(self, point, button=LEFT, modifier=PLAIN):
        QTest.mousePress(self.canvas.viewport(), button, modifier, self.pixel(point))
        self.settle()

    def move(self, point):
        QTest.mouseMove(self.canvas.viewport(), self.pixel(point))
        self.settle()

    def release(self, point, button=LEFT, modifier=PLAIN):
        QTest.mouseRelease(self.canvas.viewport(), button, modifier, self.pixel(point))
        self.settle()

    def click(self, *points, button=LEFT, modifier=PLAIN):
        for point in points:
            self.press(point, button, modifier)
            self.release(point, button, modifier)

    def drag(self, *points, button=LEFT):
        pixels = [self.pixel(point) for point in points]
        self.press(pixels[0], button)
        for pixel in pixels[1:]:
            self.move(pixel)
        self.release(pixels[-1], button)

    def keys(self, *sequences):
        for sequence in sequences:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))
            self.settle()

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def push(self, widget):
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        self.settle()

    def run(self, name):
        """Click a command's button, or choose it from its menu if it has none."""
        action = self.window.commands.actions[name]
        assert action.isEnabled(), action.toolTip()
        buttons = [b for b in self.window.findChildren(QToolButton) if b.defaultAction() is action and b.isVisible()]
        self.push(buttons[0]) if buttons else action.trigger()
        self.settle()
