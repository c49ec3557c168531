"""Classes are reordered on their cards."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.scenes import point_scene
from tests.ui.user import LEFT

GRIP = QPoint(40, 14)  # on a card's name


@pytest.fixture
def rows(user):
    user.show(point_scene([[0, 0], [1, 1]], [[3, 0], [4, 2]], [[0, 3], [2, 4]], names="abc"))
    return user.window.classes.rows


def state(user):
    """The names in order, with the current class in capitals."""
    classes = enumerate(user.scene.problem.classes)
    return "".join(each.name.upper() if k == user.window.editing.current else each.name for k, each in classes)


def drag(user, card, *offsets):
    QTest.mousePress(card, LEFT, pos=GRIP)
    for offset in offsets:
        QTest.mouseMove(card, GRIP + QPoint(0, offset))
        user.settle()
    QTest.mouseRelease(card, LEFT, pos=GRIP + QPoint(0, offsets[-1]))
    user.settle()


def test_dragging_a_card_is_one_edit_and_the_class_stays_current(user, rows):
    pitch = rows[1].y() - rows[0].y()
    user.window.editing.select({0: np.array([0])})
    drag(user, rows[0], pitch, 2 * pitch, 9 * pitch)
    assert state(user) == "bcA" and not user.window.editing.selection
    user.keys("Ctrl+Z")
    assert state(user) == "Abc" and not user.window.document.history.undo_name


def test_a_card_that_ends_where_it_began_changes_nothing(user, rows):
    drag(user, rows[1], -rows[1].height(), 3)
    assert state(user) == "aBc" and not user.window.document.history.undo_name


def test_a_cards_menu_moves_its_class(user, rows):
    user.push(rows[2].more)
    menu = QApplication.activePopupWidget()
    up, down = menu.actions()[-2:]
    assert not down.isEnabled() and "last" in down.toolTip()
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(up).center())
    assert state(user) == "aCb"
