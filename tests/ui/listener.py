"""What a screen reader gets: Qt's tree of accessible objects, and the stops of the Tab key."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

Text = QAccessible.Text


def heard(widget, kind=Text.Description):
    return QAccessible.queryAccessibleInterface(widget).text(kind)


def press_tab(back=False):
    QTest.keyClick(
        QApplication.focusWidget() or QApplication.activeWindow(), Qt.Key.Key_Backtab if back else Qt.Key.Key_Tab
    )
    QApplication.processEvents()
    return QApplication.focusWidget()


def tab_to(widget, back=False):
    for _ in range(100):
        if press_tab(back) is widget:
            return widget
    raise AssertionError(f"Tab does not reach {widget}")


def unnamed_controls(root):
    """The visible controls without a name, or with markup in their description, found in the accessible tree."""
    found, waiting = [], [QAccessible.queryAccessibleInterface(root)]
    while waiting:
        each = waiting.pop()
        state, widget = each.state(), each.object()
        if state.invisible:
            continue
        takes_focus = widget is not None and widget.isWidgetType() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
        is_readable = each.text(Text.Name).strip() and "<qt>" not in each.text(Text.Description)
        if takes_focus and not widget.focusProxy() and not is_readable:
            found.append((type(widget.parent()), type(widget), each.text(Text.Name)))
        if each.role() not in (QAccessible.Role.Table, QAccessible.Role.List, QAccessible.Role.MenuBar):
            waiting += filter(None, map(each.child, range(each.childCount())))
    return found
