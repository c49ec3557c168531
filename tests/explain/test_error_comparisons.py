"""What stands beside the first error: test rows, all features, logistic regression, and the remarks on them."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneOut, cross_val_score

import gdengine
from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdgui.base.notation import percent
from gdgui.explain import rivals, wording
from gdgui.explain.blocks import plain_text
from gdgui.explain.error import sections
from gdgui.explain.error.all_features import all_features_blocks, all_features_summary
from gdgui.explain.report import as_json, as_text
from gdgui.model import edits
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import scene_of
from tests.scenes import given_scene, point_scene, worked_example

Y = np.arange(60) % 2
X = np.random.default_rng(0).normal(0.8 * Y[:, None], 1, (60, 5))


def words(text):
    return " ".join((text if isinstance(text, str) else plain_text(text)).split())


def table(values=X, shown=2, **options):
    return scene_of(gdengine.fit(values, Y, priors="equal", **options).analysis.problem, shown)


def with_rows(rows, labels, *more_classes):
    scene = point_scene([(-1,), (1,)], [(9,), (11,)], *more_classes, case=1)
    return edits.with_problem(scene, test=TestSet(Points(rows), labels))


def with_logistic(scene):
    return replace(scene, layers=scene.layers | {"logistic"})


def test_the_test_error_comes_first_with_the_training_count_beside_it():
    scene = with_rows([[0], [np.nan], [10], [10], [0], [9]], [0, 0, 1, 0, 2, UNLABELLED], np.empty((0, 1)))
    text = words(as_text(scene))
    assert text.startswith("Case 1 · point · test error 50 %")
    assert "On the test rows (counted) Wrong 2 of 4 (50 %) Wrong in training 0 of 4" in text
    assert "ω₁ ω₂ ω₁ 1 1 ω₂ 0 1 ω₃ 1 0" in text
    for note in ("ω₃ has no training points", "1 test row lacks a value", "1 test row has no class"):
        assert note in text
    found = json.loads(as_json(scene))["test"]
    assert (found["count"], found["judged"], found["skipped"], found["error"]) == (5, 4, 1, 0.5)
    assert found["decisions"] == ["ω₁", None, "ω₂", "ω₂", "ω₁", "ω₂"]


def test_rows_without_labels_get_decisions_and_no_error():
    scene = with_rows([[0], [10], [12]], [UNLABELLED] * 3)
    assert words(sections.other_test_blocks(scene.analysis)) == "On the test rows (decisions) ω₁ 1 ω₂ 2"
    found = json.loads(as_json(scene))["test"]
    assert (found["count"], found["error"], found["confusion"]) == (3, None, None)


def test_all_features_are_compared_by_leave_one_out():
    peer = LinearDiscriminantAnalysis(solver="lsqr", priors=[0.5, 0.5])
    here, there = (words(percent(1 - cross_val_score(peer, x, Y, cv=LeaveOneOut()).mean())) for x in (X[:, :2], X))
    analysis = table(case=2).analysis
    assert words(all_features_summary(analysis)) == f"leave-one-out {here}, on all 5 features {there}"
    assert f"Shown All 5 Leave-one-out {here} {there} Training" in words(all_features_blocks(analysis))
    assert all_features_blocks(table(shown=5).analysis) == all_features_blocks(worked_example().analysis) == []


def test_missing_values_in_other_features_are_owned_up_to():
    holes = X.copy()
    holes[:3, 4] = np.nan
    assert "3 more rows lack a value" in words(all_features_blocks(table(holes).analysis))
    holes[Y == 1, 4] = np.nan
    assert all_features_summary(table(holes).analysis) == ""
    assert "no row with a value in every feature" in words(all_features_blocks(table(holes).analysis))


def test_the_report_says_what_is_chosen_again():
    assert "Auto picks its model again" in as_text(table(shown=5))
    assert "The axes were chosen from these points" in words(as_text(edits.show_best_features(table())))
    for scene in (table(shown=5, case=2), table(), worked_example()):
        assert not json.loads(as_json(scene))["error"]["left_out_remarks"]


def test_the_count_on_fishers_axes_never_stands_alone():
    noise = edits.show_fisher_axes(table(np.random.default_rng(0).normal(size=(60, 50))), 2)
    counted, left_out = wording.error_summary(noise.analysis).split(", ")
    assert int(counted.removesuffix(" of 60 points wrong")) < 6
    assert 20 < int(left_out.removesuffix(" if left out")) < 40


def test_the_verdict_names_a_model_that_is_not_the_plain_case():
    assert wording.verdict(table(case=3, diagonal=1).analysis)[:2] == ["Case 3", "naive Bayes"]
    assert wording.verdict(table(case=2, shrink=0.5).analysis) == ["Case 2", "regularised LDA", "line"]


def test_the_reports_give_the_regression_and_fishers_axis():
    scene, peer = with_logistic(table()), LogisticRegression(C=np.inf, tol=1e-10).fit(X[:, :2], Y)
    report, (a, b), c = json.loads(as_json(scene)), -peer.coef_[0], -peer.intercept_[0]
    assert [*report["logistic"]["w"], report["logistic"]["w0"]] == pytest.approx([a, b, c], abs=1e-5)
    assert report["logistic"]["training"] == pytest.approx(1 - peer.score(X[:, :2], Y))
    assert f"g₀ − g₁ = −{-a:.4g}x₁ − {-b:.4g}x₂ + {c:.4g}" in words(as_text(scene))
    (axis,), direction = report["fisher"]["axes"], LinearDiscriminantAnalysis().fit(X[:, :2], Y).coef_[0]
    assert (axis[0] / axis[1], report["fisher"]["shares"]) == (pytest.approx(direction[0] / direction[1]), [1])
    assert json.loads(as_json(table()))["logistic"] is None


def test_separable_points_are_explained_and_a_truth_gives_true_errors():
    assert "likelihood grows for ever" in words(rivals.blocks(RIVALS[0], worked_example().analysis))
    assert "likelihood" not in words(rivals.blocks(RIVALS[0], table().analysis))
    drawn = edits.draw_samples(given_scene(([0, 0], np.eye(2)), ([2, 0], np.eye(2))), 200, 1).analysis
    (true, *figures), training = rivals.blocks(RIVALS[0], drawn)[1].rows
    assert (true, training[0]) == ("True", "Training")
    assert [float(words(each).removesuffix(" %")) for each in figures] == pytest.approx([16.2, 16.2], abs=0.4)


@pytest.mark.parametrize("seed", range(24))
def test_degenerate_tables_get_finite_reports(seed):
    rng = np.random.default_rng(seed)
    classes, width = rng.integers(2, 4), rng.integers(1, 5)
    labels = np.repeat(np.arange(classes), rng.integers(1, 5, classes))
    values = rng.integers(0, rng.integers(1, 4), (len(labels), width)) * 10.0 ** rng.integers(-8, 9, width)
    scene = scene_of(gdengine.fit(values, labels, reject=0.3 if seed % 3 == 0 else None).analysis.problem)
    rows = np.where(rng.random((4, width)) < 0.2, np.nan, values[rng.integers(0, len(values), 4)])
    scene = with_logistic(edits.with_problem(scene, test=TestSet(Points(rows), rng.integers(-1, classes, 4))))
    for each in (scene, edits.show_fisher_axes(scene, 2)):
        assert len(json.loads(as_json(each))["test"]["decisions"]) == 4
        blocks = (
            all_features_blocks(each.analysis)
            + sections.first_blocks(each.analysis)
            + sections.beside_blocks(each.analysis)
        )
        lines = [
            as_text(each),
            words(blocks),
            rivals.summary(RIVALS[0], each.analysis),
            all_features_summary(each.analysis),
        ]
        assert "nan" not in " ".join(lines).split()
