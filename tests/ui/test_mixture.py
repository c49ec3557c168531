"""The mixture in the window, on slides and in exports."""

import json
import threading
from dataclasses import replace

import numpy as np
import pytest

from gdengine.core.projection import Columns
from gdengine.rivals.class_mixture import fit_class
from gdengine.rivals.mixture import mixture_of
from gdgui.cli import main
from gdgui.explain.report import as_text
from gdgui.explain.slide_steps import SWEEP_TIME, at_step, between, glide_time
from gdgui.explain.step_kinds import STEP_KINDS, summary
from gdgui.export.animation import gliding_steps
from gdgui.export.handout import handout_of
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Step, fitted
from gdgui.model.validity import fault_of
from gdgui.render.figure.layers.curves import heights
from gdgui.render.figure.layers.mixture import ComponentContours
from gdgui.ui.dialogs.step_fields import FIELDS
from tests.engine.rivals.test_mixture import clustered
from tests.scenes import point_scene, worked_example
from tests.ui.presenter.lecturer import Lecturer

MIXTURE = next(rival for rival in RIVALS if rival.name == "mixture")


def two_and_one(*steps):
    scene = point_scene(clustered(1, 2, each=25), clustered(2, 1, each=25) + 2)
    return fitted(replace(edits.with_rival(scene, MIXTURE), steps=steps))


def likelihoods(scene):
    return mixture_of(scene.analysis).log_likelihoods


def reopened(scene):
    return deck_from_text(deck_text((scene,)))[0]


def test_the_ellipses_are_the_components_at_r_2(user):
    user.show(two_and_one())
    figure, components = user.canvas.figure, [g for d in mixture_of(user.scene.analysis).densities for g in d.gaussians]
    user.qtbot.waitUntil(lambda: bool(figure.panes[0].layers.items[ComponentContours].sketch.lines))
    lines = figure.panes[0].layers.items[ComponentContours].sketch.lines
    assert len(lines) == len(components) == 3
    for line, component in zip(lines, components, strict=True):
        assert component.squared_distance(figure.plots[0].frame.to_data(line.pixels)) == pytest.approx(4, abs=0.05)


def test_after_a_drag_undo_and_reopening_the_fit_is_that_of_the_points(user, window):
    user.show(two_and_one())
    before = likelihoods(user.scene)
    user.press(tuple(user.points(0)[0]))
    for place in ((1, 3), (0, 4), (-1, 4)):
        user.move(place)
        assert "wrong" in window.bar.verdict.comparison.text() and likelihoods(user.scene) != before
    user.release((-1, 4))
    assert likelihoods(user.scene) == likelihoods(reopened(user.scene))
    user.run("undo")
    assert likelihoods(user.scene) == before


def test_the_last_mixture_stays_on_show_until_a_slow_refit_ends(user, monkeypatch):
    def lines(name):
        (item,) = (item for kind, item in items.items() if kind.layer == "mixture" and kind.__name__ == name)
        return item.sketch.lines

    def slow_fit(*arguments):
        assert threading.current_thread() is not threading.main_thread() and go.wait(30)
        return fit_class(*arguments)

    user.show(fitted(edits.with_rival(point_scene(clustered(1, 2, each=200), clustered(2, 1) + 2), MIXTURE)))
    figure, go = user.canvas.figure, threading.Event()
    items = figure.panes[0].layers.items
    user.qtbot.waitUntil(lambda: not figure.unfinished(), timeout=30_000)
    monkeypatch.setattr("gdengine.rivals.mixture.fit_class", slow_fit)
    user.drag(tuple(user.points(0)[0]), (1, 3), (0, 4))
    user.canvas.grab()
    assert figure.unfinished() and len(lines("ComponentContours")) == 3 and lines("RivalBoundaries")
    go.set()
    user.qtbot.waitUntil(lambda: not figure.unfinished(), timeout=30_000)
    component = mixture_of(user.scene.analysis).densities[0].gaussians[0]
    ring = figure.plots[0].frame.to_data(lines("ComponentContours")[0].pixels)
    assert component.squared_distance(ring) == pytest.approx(4, abs=0.05)


def test_the_axis_of_one_feature_has_room_for_the_components():
    scene = edits.with_rival(point_scene([(x, 0) for x in (-9, -9.1, -9.3, 9, 9.1, 9.3)], [(-4, 0), (4, 0)]), MIXTURE)
    scene = edits.with_projection(scene, Columns((0,)))
    assert heights(scene)[1] >= 0.25 / np.sqrt(2 * np.pi * np.var([9, 9.1, 9.3]))


def test_a_class_that_gets_fewer_components_says_why():
    text = " ".join(as_text(edits.with_rival(worked_example(), MIXTURE, 2)).split())
    assert "ω₁, ω₂: too few points for more components, as each needs 3." in text


def test_steps_play_em_on_from_the_last_and_then_again():
    scene = reopened(two_and_one(Step(em=0), Step(em=2), Step(em="end"), Step(em="end")))
    stages = [at_step(scene, position) for position in range(5)]
    assert [mixture_of(each.analysis).iteration for each in stages] == [None, 0, 2, None, None]
    assert [mixture_of(between(*stages[k : k + 2], 0).analysis).iteration for k in (1, 2, 3)] == [0, 2, 0]
    assert likelihoods(stages[1])[0] < likelihoods(stages[2])[0] < likelihoods(stages[3])[0] == likelihoods(scene)[0]
    assert gliding_steps(scene) == [2, 3, 4] and glide_time(*stages[3:]) == SWEEP_TIME


def test_the_step_is_offered_beside_a_mixture(prepared_app):
    scene = two_and_one()
    assert FIELDS["em"](STEP_KINDS["em"].suggest(scene), scene).read() == "end"
    assert FIELDS["em"](6, scene).read() == 6 and summary(Step(em=6), scene) == "Play EM: to iteration 6"
    assert summary(Step(em=0), edits.with_only_rival(scene, None)).endswith("has no effect now")
    assert all("EM" in fault_of(two_and_one(Step(em=bad))) for bad in (-1, 301, "soon"))


def test_an_edit_while_em_stands_still_leaves_the_scene_converged(user):
    scene = replace(two_and_one(Step(em=1)), aside="mixture")
    lecturer = Lecturer(user, scene)
    lecturer.step()
    lecturer.keys("-")
    assert mixture_of(lecturer.scene.analysis).iteration == 1 and mixture_of(lecturer.scene.analysis).components[0] > 2
    lecturer.window.presentation.stop()
    assert user.scene.problem.em is None


def test_the_handout_gives_the_mixtures_error():
    assert any(line.startswith("Gaussian mixture") and "wrong" in line for line in handout_of(two_and_one()).lines)


def test_the_command_line(tmp_path, capsys):
    (table := tmp_path / "t.csv").write_text("x,class\n-9,a\n-8,a\n-7,a\n7,a\n8,a\n9,a\n-1,b\n0,b\n1,b\n")
    assert main(["report", str(table), "--mixture", "auto", "--json"]) == 0
    found, cluster = json.loads(capsys.readouterr().out)["mixture"], -1.5 * (np.log(2 * np.pi * 2 / 3) + 1)
    assert (found["components"], found["training"], found["test"], found["true_error"]) == ([2, 1], 0, None, None)
    assert found["log_likelihood"] == pytest.approx([2 * cluster + 6 * np.log(0.5), cluster])
    assert main(["report", str(table), "--mixture", "5"]) == 2 and "from 1 to 4, or auto" in capsys.readouterr().err
