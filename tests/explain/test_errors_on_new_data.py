"""On pure noise, every figure that is offered as the error on new data is a toss-up."""

import json
import re
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

import gdengine
from gdengine.core.projection import Columns
from gdengine.error import errors_of
from gdengine.error.rival_errors import rival_errors_of
from gdengine.logistic import LOGISTIC
from gdengine.pairs import best_columns
from gdgui.base.assets import RESOURCES
from gdgui.explain import wording
from gdgui.explain.charts import pairs
from gdgui.explain.derivation import latex_document
from gdgui.explain.error.all_features import all_features_summary
from gdgui.explain.report import as_json, as_text
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.io.entry import on_best_features
from gdgui.model import edits
from gdgui.model.scene import Step, scene_of
from tests.scenes import worked_example

ROWS = 30


def noise(seed, columns=25):
    """As a table opens."""
    values = np.random.default_rng(seed).normal(size=(ROWS, columns))
    problem = gdengine.fit(values, np.arange(ROWS) % 2).analysis.problem
    return on_best_features(scene_of(replace(problem, features=tuple(f"gene {k}" for k in range(columns)))))


def percentages(text):
    return [float(each) / 100 for each in re.findall(r"([\d.]+)\s%", text)]


def figures_of(scene):
    counted, left_out = re.fullmatch(r"(\d+) of 30 points wrong, (\d+) if left out", first_line(scene)).groups()
    here, there = percentages(all_features_summary(scene.analysis))
    choices = pairs.with_errors(pairs.choices_of(scene, 2))
    return {
        "counted": int(counted) / ROWS,
        "first line": int(left_out) / ROWS,
        "second line": here,
        "all features": there,
        "best tile": percentages(choices.pairs[0].error)[0],
        "next tile": percentages(choices.pairs[1].error)[0],
        "Fisher's axes": percentages(choices.fisher.error)[0],
        "shrunk": errors_of(edits.with_problem(scene, case=3, shrink=0.5).analysis).leave_one_out,
        "logistic": rival_errors_of(scene.analysis, LOGISTIC).left_out.error,
        "held out": errors_of(edits.hold_out(scene, 0.5, 0).analysis).test.error,
    }


def first_line(scene):
    return wording.error_summary(scene.analysis)


def test_every_figure_averages_a_half():
    figures = defaultdict(list)
    for seed in range(40):  # One table's figure has a deviation of 14 points.
        for name, figure in figures_of(noise(seed)).items():
            figures[name].append(figure)
    means = {name: np.mean(each) for name, each in figures.items()}
    assert means.pop("counted") < 0.3
    assert {name: mean for name, mean in means.items() if not 0.43 <= mean <= 0.58} == {}


def test_held_out_rows_have_no_say_in_the_pair_of_a_scene_or_of_a_step():
    scene = noise(0)
    held = edits.hold_out(replace(scene, steps=(Step(projection=scene.problem.projection),)), 0.5, 0)
    projection = held.problem.projection
    assert set(projection.columns) == set(best_columns(held.problem)) != set(scene.problem.projection.columns)
    assert held.steps[0].projection == projection


def test_features_that_the_user_names_stay_when_rows_are_held_out():
    named = edits.show_features(noise(0), (3, 4))
    assert edits.hold_out(named, 0.5, 0).problem.projection.picture == Columns((3, 4))
    assert "left out" not in first_line(named)


def with_one_axis_named(scene):
    spare = min(set(range(3)) - set(scene.problem.projection.columns))
    return edits.show_on_axis(scene, 1, spare)


def test_a_picked_feature_beside_a_named_one_is_picked_again():
    scenes = [with_one_axis_named(noise(seed)) for seed in range(25)]
    assert all("if left out" in first_line(scene) for scene in scenes)
    assert 0.47 <= np.mean([errors_of(scene.analysis).leave_one_out for scene in scenes]) <= 0.6


def test_a_named_feature_keeps_its_axis_beside_a_picked_one():
    scene = with_one_axis_named(noise(0))
    named = scene.problem.projection.columns[1]
    held = edits.hold_out(scene, 0.5, 0).problem
    assert held.projection.columns[1] == named and held.projection.named == (named,)
    assert set(held.projection.columns) == set(best_columns(held, 2, (named,)))
    assert edits.with_dimension(scene, 3).problem.projection.columns[:2] == scene.problem.projection.columns


def test_a_pair_is_still_picked_after_a_look_at_other_features(tmp_path):
    scene = noise(0)
    write_deck(tmp_path / "noise.gdeck", (edits.show_features(scene, (3, 4)),))
    back = read_deck(tmp_path / "noise.gdeck")[0]
    for axis, column in enumerate(scene.problem.projection.columns):
        back = edits.show_on_axis(back, axis, column)
    assert back.problem.projection == scene.problem.projection


def test_a_pair_stays_picked_when_its_axes_swap_or_their_number_changes():
    scene = noise(0)
    one, other = scene.problem.projection.columns
    swapped = edits.show_on_axis(scene, 0, other)
    assert swapped.problem.projection.columns == (other, one) and first_line(swapped) == first_line(scene)
    for dimension in (1, 3):
        projection = edits.with_dimension(scene, dimension).problem.projection
        assert projection.learnt and set(projection.columns) == set(best_columns(scene.problem, dimension))


def test_a_deck_remembers_how_its_pair_was_picked(tmp_path):
    scene = edits.with_problem(noise(0), case=2, shrink=0.25)
    third = pairs.choices_of(scene, 3).pairs[2].scene.problem.projection
    write_deck(tmp_path / "noise.gdeck", (edits.with_projection(scene, third),))
    assert read_deck(tmp_path / "noise.gdeck")[0].problem.projection == third


@pytest.mark.parametrize("columns", [None, (0, 1, 2, 3)])
def test_each_report_opens_with_both_counts(columns):
    scene = edits.show_features(noise(0), columns) if columns else noise(0)
    error = json.loads(as_json(scene))["error"]
    line = f"{error['counts']['wrong']} of 30 points wrong, {error['left_out']['wrong']} if left out"
    assert line in as_text(scene).splitlines()[0] and line in latex_document(scene)
    assert error["first"]["left_out"] == error["leave_one_out"]


def test_clicked_points_have_one_count():
    assert first_line(worked_example()) == "0 of 8 points wrong"


def test_pairs_of_iris_that_share_an_error_differ_in_their_counts():
    path = RESOURCES / "examples" / "iris.csv"
    values = np.loadtxt(path, delimiter=",", skiprows=1, usecols=range(4))
    labels = np.arange(150) // 50
    tiles = pairs.with_errors(pairs.choices_of(scene_of(gdengine.fit(values, labels, case=2).analysis.problem))).pairs
    for tile in tiles:
        pair = values[:, list(tile.scene.problem.projection.columns)]
        offsets = pair[:, None] - pair.reshape(3, 50, 2).mean(axis=1)
        precision = np.linalg.inv(np.cov(offsets[np.arange(150), labels].T))
        nearest = np.einsum("nci,ij,ncj->nc", offsets, precision, offsets).argmin(axis=1)
        assert tile.wrong == f"{np.count_nonzero(nearest != labels)} wrong"
    assert len({(tile.wrong, tile.error) for tile in tiles}) > len({tile.error for tile in tiles})
