"""Choosing a rival and its setting, in the window and on slides, with nearest neighbours."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gdengine.problem.definition import RivalSetting
from gdgui.cli import main
from gdgui.explain import rivals
from gdgui.explain.report import as_json, as_text
from gdgui.explain.slide_steps import at_step, glide_time
from gdgui.explain.step_kinds import STEP_KINDS, summary
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model import edits
from gdgui.model.origin import Origin
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import Step
from gdgui.render.figure.layers.neighbours import Neighbours
from gdgui.render.figure.layers.rivals import RivalBoundaries, for_each_rival
from gdgui.ui.dialogs.step_fields import FIELDS
from tests.explain.test_errors_on_new_data import noise
from tests.scenes import given_scene, point_scene, random_scene, worked_example
from tests.ui.canvas.test_background import lines_of
from tests.ui.presenter.lecturer import Lecturer
from tests.ui.user import LEFT

KNN = next(rival for rival in RIVALS if rival.name == "knn")


def k_of(scene):
    return KNN.setting.of(scene.problem)


def comparison(window):
    return " ".join(window.bar.verdict.comparison.text().split())


def test_compare_with_is_one_choice(user, window):
    user.show(worked_example())
    size, names = user.canvas.size(), {rival.name for rival in RIVALS}
    assert window.commands.actions["no_rival"].isChecked() and not window.rival.isVisible()
    user.run("logistic")
    user.run("knn")
    assert user.scene.layers & names == {"knn"} and window.rival.isVisible() and user.canvas.size() == size
    user.run("no_rival")
    assert not user.scene.layers & names and not window.rival.isVisible()


def test_the_slider_and_the_field_set_k(user, window):
    user.show(edits.with_rival(worked_example(), KNN))
    QTest.keyClick(window.rival.slider, Qt.Key.Key_Home)
    assert comparison(window) == "nearest neighbours, k = 1: 0 wrong, 0 if left out"
    QTest.keyClick(window.rival.slider, Qt.Key.Key_End)
    assert k_of(user.scene) == 7  # There are eight points.
    user.type(window.rival.field, "6")
    user.type(window.rival.field, "many")
    assert k_of(user.scene) == 6 and "from 1 to 999" in window.message.text()
    user.run("undo")
    assert k_of(user.scene) == 7


def test_too_few_points_get_a_reason(user, window):
    user.show(edits.with_probe(edits.with_rival(worked_example(), KNN, 9), (3, 3)))
    assert "more than the 8 training points" in comparison(window)
    assert "more than the 8" in window.tabs.open("error").text() and json.loads(as_json(user.scene))["knn"] is None


def test_the_true_error_follows_a_drag(user, window):
    scene = edits.draw_samples(given_scene(([0, 0], np.eye(2)), ([3, 0], np.eye(2))), 10, 1)
    user.show(edits.with_rival(scene, KNN, 1))
    user.press(tuple(user.points(0)[0]))
    user.move((3, 0))
    rough = float(comparison(window).split("≈")[1].strip(" %"))
    assert f"≈ {rough:g}" in " ".join(window.tabs.open("error").text().split())
    user.release((3, 0))
    user.qtbot.waitUntil(lambda: "≈" not in comparison(window))
    assert float(comparison(window).split(":")[1].strip(" %")) == pytest.approx(rough, abs=1.5)


def test_the_probe_shows_its_neighbours_and_their_votes(user, window):
    user.show(edits.with_probe(edits.with_rival(worked_example(), KNN, 3), (3, 2.5)))
    sketch = user.canvas.figure.panes[0].layers.items[Neighbours].sketch
    ends = user.canvas.figure.plots[0].frame.to_data(np.array([line.pixels[1] for line in sketch.lines]))
    assert sorted(ends.round(6).tolist()) in ([[2, 6], [3, 0], [3, 4]], [[3, 0], [3, 4], [4, 6]])
    assert "k = 3 → ω₁" in window.tabs.open("probe").votes.text() and "k = 3 → ω₁" in as_text(user.scene)


def test_a_large_table_is_fitted_and_then_traced_in_the_background(user):
    user.window.document.reset((edits.with_rival(random_scene(0, 2, 4000), KNN),))
    kind = for_each_rival(RivalBoundaries)[RIVALS.index(KNN)]
    assert lines_of(user, kind) == 0
    item = user.canvas.figure.panes[0].layers.items[kind]
    user.qtbot.waitUntil(lambda: bool(item.shapes and item.shapes[0].polygons))


def test_a_table_is_standardised_and_says_so_but_clicked_points_are_not():
    clicked = edits.with_rival(point_scene([(0, 0), (1, 90)], [(2, 10), (3, 200)]), KNN, 1)
    (table,) = deck_from_text(deck_text((replace(clicked, origin=Origin()),)))
    assert [json.loads(as_json(each))["knn"]["standardised"] for each in (clicked, table)] == [False, True]
    assert "standardised" in rivals.summary(KNN, table.analysis) and "threefold" in as_text(table)


def test_a_slide_gets_the_slider_with_the_rival(user):
    lecturer = Lecturer(user, random_scene(0, 2, 10))
    lecturer.choose("knn")
    lecturer.keys("+")
    assert k_of(lecturer.scene) == 7
    track = lecturer.window.track(0)
    QTest.mouseClick(lecturer.window, LEFT, pos=(track.topLeft() + track.bottomLeft()).toPoint() / 2)
    assert k_of(lecturer.scene) == 1
    lecturer.choose("no_rival")
    assert lecturer.scene.aside == "formula"
    lecturer.window.presentation.stop()


def test_a_step_sets_k_at_once(prepared_app):
    scene = edits.with_rival(worked_example(), KNN, 1)
    field = FIELDS["rival_settings"](STEP_KINDS["rival_settings"].suggest(scene), scene)
    assert field.read() == (RivalSetting("k", 2),)
    (scene,) = deck_from_text(deck_text((replace(scene, steps=(Step(rival_settings=field.read()),)),)))
    start, end = at_step(scene, 0), at_step(scene, 1)
    assert (k_of(start), k_of(end), glide_time(start, end)) == (1, 2, 0)
    assert summary(scene.steps[0], start).endswith("k = 2")
    assert summary(scene.steps[0], edits.with_only_rival(start, None)).endswith("has no effect now")


def test_the_command_line(tmp_path, capsys):
    (table := tmp_path / "t.csv").write_text("x,class\n0,a\n1,a\n5,a\n4.5,b\n7,b\n8,b\n")
    assert main(["report", str(table), "--knn", "1", "--json"]) == 0
    expected = {"k": 1, "standardised": False, "training": 0, "leave_one_out": 1 / 3, "test": None, "true_error": None}
    assert json.loads(capsys.readouterr().out)["knn"] == expected
    assert main(["report", str(table), "--knn", "7"]) == 2 and "the 6 training points" in capsys.readouterr().err


def test_on_noise_the_best_pair_is_chosen_again_in_the_folds():
    reports = [json.loads(as_json(edits.with_rival(noise(seed), KNN)))["knn"] for seed in range(3)]
    assert np.mean([each["leave_one_out"] for each in reports]) > 0.4 > np.mean([each["training"] for each in reports])
