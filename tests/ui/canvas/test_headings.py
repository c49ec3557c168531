import threading
from dataclasses import replace

import numpy as np

from gdgui.explain import wording
from tests.scenes import given_scene


def test_a_slow_error_of_a_compared_case_comes_from_the_background(user, monkeypatch):
    threads, summary = set(), wording.error_summary

    def watched(analysis, ready=True):
        if ready and analysis.problem.case != "auto":
            threads.add(threading.current_thread())
        return summary(analysis, ready)

    def errors():
        user.canvas.grab()
        return [shape.text for shape in user.canvas.figure.headings.shapes if shape.text.startswith("error")]

    monkeypatch.setattr(wording, "error_summary", watched)
    monkeypatch.setattr("gdgui.ui.canvas.figure_view.headline_is_quick", lambda analysis: False)
    user.window.document.reset((replace(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2))), compare=True),))
    assert errors() == ["error …"] * 3
    user.qtbot.waitUntil(lambda: errors() != ["error …"] * 3)
    assert [text.split() for text in errors()] == [["error", "15.9", "%"]] * 3  # Φ(−1)
    assert threads and threading.main_thread() not in threads
