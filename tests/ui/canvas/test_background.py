import threading
from dataclasses import replace

import numpy as np

from gdengine.logistic import LOGISTIC
from gdengine.problem.sampling import drawn_again, with_samples
from gdgui.explain import wording
from gdgui.model import edits
from gdgui.render.figure.layers import ghosts
from gdgui.render.figure.layers.rivals import RivalBoundaries, for_each_rival
from tests.scenes import given_scene, random_scene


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
    monkeypatch.setattr("gdgui.ui.canvas.figure_view.first_line_is_quick", lambda analysis: False)
    user.window.document.reset((replace(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2))), compare=True),))
    assert errors() == ["error …"] * 3
    user.qtbot.waitUntil(lambda: errors() != ["error …"] * 3)
    assert [text.split() for text in errors()] == [["error", "15.9", "%"]] * 3  # Φ(−1)
    assert threads and threading.main_thread() not in threads


def lines_of(user, kind):
    user.canvas.grab()
    item = user.canvas.figure.panes[0].layers.items[kind]
    return sum(len(shape.polygons) for shape in item.shapes)


def test_a_slow_logistic_fit_comes_from_the_background(user, monkeypatch):
    threads, fit = [], LOGISTIC.fit
    monkeypatch.setattr(LOGISTIC, "fit", lambda each: threads.append(threading.current_thread()) or fit(each))
    user.window.document.reset((edits.with_layer(random_scene(0, 2, 5000), "logistic", True),))
    assert lines_of(user, for_each_rival(RivalBoundaries)[0]) == 0
    user.qtbot.waitUntil(lambda: lines_of(user, for_each_rival(RivalBoundaries)[0]) == 1)
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


def test_ghosts_are_traced_a_few_at_once_and_only_once(user, monkeypatch):
    traced, rule = [], ghosts._rule
    monkeypatch.setattr(ghosts, "_rule", lambda *arguments: traced.append(1) or rule(*arguments))
    scene = given_scene(([0, 0], np.eye(2)), ([3, 0], np.eye(2)), case=2)
    problem = with_samples(scene.problem, 20, 0)
    for _ in range(12):
        problem = drawn_again(problem)
    user.window.document.reset((replace(scene, problem=problem),))
    assert lines_of(user, ghosts.Ghosts) == 4
    user.qtbot.waitUntil(lambda: lines_of(user, ghosts.Ghosts) == 12)
    user.window.editing.edit("", lambda scene: replace(scene, problem=drawn_again(scene.problem)))
    assert lines_of(user, ghosts.Ghosts) == len(traced) == 13
