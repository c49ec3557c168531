"""A press on a slider's groove repeats, and its release may go to another window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.scenes import worked_example
from tests.ui.user import LEFT

LONGER_THAN_A_REPEAT = 700  # milliseconds


@pytest.mark.parametrize("interruption", ["focus", "hiding"])
def test_an_interrupted_press_on_the_groove_makes_no_more_edits(user, interruption):
    user.show(worked_example())
    slider = user.window.classes.rows[0].prior.slider
    slider.setFocus()
    QTest.mousePress(slider, LEFT, pos=QPoint(slider.width() - 2, slider.height() // 2))
    priors = user.scene.analysis.priors.tolist()
    assert priors[0] > 0.5
    if interruption == "focus":
        user.canvas.setFocus()
    else:
        slider.hide()
    QTest.qWait(LONGER_THAN_A_REPEAT)
    assert user.scene.analysis.priors.tolist() == priors
    QTest.mouseRelease(slider, LEFT)
