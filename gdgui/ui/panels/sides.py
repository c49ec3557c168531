"""Shares the window's width between the picture and the panels on its left and right."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

_WIDE, _CRAMPED = 1300, 900  # widths of the window, in pixels
_NARROW_SIDES, _WIDE_SIDES = (176, 300), (210, 380)  # the widths of the left and the right panel
_LEAST_WIDTH = 600  # It holds the picture and either panel.


class Sides(QSplitter):
    """A cramped window has room for one panel at a time, or the picture and its verdict would be squeezed."""

    def __init__(self) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._is_comparing = self._is_cramped = False
        self.setMinimumWidth(_LEAST_WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def hold(self, left: QWidget, middle: QWidget, right: QWidget) -> None:
        self.left, self.right = left, right
        for part in (left, middle, right):
            self.addWidget(part)
        self.setStretchFactor(1, 1)

    def divide(self, width: int) -> None:
        left, right = _NARROW_SIDES if width < _WIDE else _WIDE_SIDES
        self.setSizes([left, width - left - right, right])

    @property
    def are_shown(self) -> bool:
        """Whether as many panels show as fit."""
        shown = (not self.left.isHidden(), not self.right.isHidden())
        return any(shown) if self._is_cramped else all(shown)

    def show_sides(self, shown: bool) -> None:
        self.left.setVisible(shown)
        self.right.setVisible(shown and not self._is_cramped)

    def show_right(self) -> None:
        self.left.setVisible(not self._is_cramped)
        self.right.show()

    def follow_comparing(self, is_comparing: bool) -> None:
        """Three plots do not fit between both panels of a small window, so the right one is hidden meanwhile."""
        if is_comparing != self._is_comparing:
            self._is_comparing = is_comparing
            self._fit_right()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (self.width() < _CRAMPED) != self._is_cramped:
            self._is_cramped = not self._is_cramped
            if not self.right.isHidden():
                self.left.show()
            self._fit_right()
        super().resizeEvent(event)

    def _fit_right(self) -> None:
        if not self.left.isHidden():
            self.right.setVisible(not (self._is_cramped or (self._is_comparing and self.width() < _WIDE)))
