from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from gdengine.estimation.covariance import Separate, Shared, Spherical
from gdengine.worked.constructions import construct
from gdengine.worked.probe import FORMS, Reading
from gdgui.explain import evidence, model
from gdgui.explain.blocks import plain_text
from gdgui.explain.model_names import model_name, name_in_use
from gdgui.model import edits
from tests.scenes import given_scene, random_scene, worked_example


@pytest.mark.parametrize(
    ("covariance_model", "name"),
    [
        (Spherical(), "nearest mean"),
        (Shared(1, 0.5), "nearest mean"),
        (Shared(), "LDA"),
        (Separate(1, 0), "LDA"),
        (Shared(0, 1), "diagonal LDA"),
        (Separate(1, 1), "diagonal LDA"),
        (Shared(0, 0.5), "regularised LDA"),
        (Separate(), "QDA"),
        (Separate(0.5, 0), "regularised QDA"),
        (Separate(0, 1), "naive Bayes"),
        (Separate(0.5, 1), "regularised naive Bayes"),
    ],
)
def test_a_model_has_its_usual_name(covariance_model, name):
    assert model_name(covariance_model) == name


def test_it_is_the_plain_nearest_mean_only_where_the_nearest_mean_wins():
    scene = worked_example(case=1)
    assert name_in_use(scene.analysis) == "nearest mean"
    assert "priors" in name_in_use(replace(scene, problem=scene.problem.with_priors((1, 3))).analysis)


def test_the_own_estimate_stands_beside_the_blend_and_the_pooled_matrix_below():
    scene = worked_example(case=3, shrink=0.25)
    _, matrices = model.class_blocks(scene, scene.analysis.members[0])
    assert [(each.rows[0][0], each.remark) for each in matrices.items[1:]] == [("0.6875", ""), ("0.5", "own estimate")]
    assert model.pooled_blocks(scene.analysis)[1].items[0].rows == (("1.25", "0"), ("0", "2"))
    assert "0.75 of a class’s own matrix and 0.25 of the pooled" in plain_text(model.case_blocks(scene.analysis))


def test_the_evidence_by_errors_gives_each_cases_mistakes_and_settings():
    analysis = random_scene(2, 3, 8, criterion="errors").analysis
    table, _ = evidence.evidence_blocks(analysis)
    assert table.header[2:] == ("Wrong", "S", "G")
    for row, each in zip(table.rows, analysis.selection.evidence, strict=True):
        assert float(row[2].rstrip("%")) == pytest.approx(100 * each.score, rel=0.01)
    assert table.rows[2][3:] == tuple(f"{getattr(each, name):g}" for name in ("shrink", "diagonal"))
    assert all(meter.value.endswith("wrong") for meter in evidence.meter_blocks(analysis)[0].items)


MEANS, OWN = np.array([[0.0, 0], [3, 1]]), np.array([[[1, 0.5], [0.5, 2]], [[3, -1], [-1, 5.0]]])


def regularised(case, shrink, diagonal):
    """A scene with the priors ¼, ¾ and 0, and the matrices that it should use."""
    scene = given_scene(*zip(MEANS, OWN, strict=True), ([1, 1], np.eye(2)), case=case, shrink=shrink, diagonal=diagonal)
    pooled = OWN[0] / 4 + 3 * OWN[1] / 4
    start, end = (OWN, pooled) if case == 3 else (np.array([pooled] * 2), np.trace(pooled) / 2 * np.eye(2))
    matrices = ((1 - shrink) * start + shrink * end) * np.where(np.eye(2), 1, 1 - diagonal)
    return replace(scene, problem=scene.problem.with_priors((1, 3, 0))).analysis, matrices


def log_joint(x, matrices):
    return np.log([multivariate_normal(*each).pdf(x) for each in zip(MEANS, matrices, strict=True)]) + np.log(
        [0.25, 0.75]
    )


@pytest.mark.parametrize("settings", [(3, 0.4, 0), (3, 0, 1), (3, 1, 0.3), (2, 0.4, 1), (2, 1, 0)])
def test_every_form_of_the_probe_follows_the_matrices_in_use(settings):
    (analysis, matrices), x = regularised(*settings), np.array([1.2, -0.7])
    logs, inverse = log_joint(x, matrices), np.linalg.inv(matrices[0])
    linear = MEANS @ inverse @ x - np.diag(MEANS @ inverse @ MEANS.T) / 2 + np.log([0.25, 0.75])
    joint, reduced = np.exp(logs), linear if settings[0] == 2 else logs + np.log(2 * np.pi)
    expected = {"log": logs, "joint": joint, "posterior": joint / joint.sum(), "risk": -joint[::-1]}
    expected |= {"reduced": reduced, "scaled": 10 * logs + 100}
    for form in FORMS:
        assert Reading(analysis, x).discriminants(form) == pytest.approx(expected[form])


@pytest.mark.parametrize("settings", [(3, 1, 0), (3, 1, 1), (2, 0.4, 0.3)])
def test_the_construction_lies_on_the_straightened_boundary(settings):
    analysis, matrices = regularised(*settings)
    made = construct(analysis, 0, 1)
    assert analysis.boundary(0, 1).shape == "line"
    assert made.w == pytest.approx(np.linalg.solve(matrices[0], MEANS[0] - MEANS[1]))
    assert np.diff(log_joint(made.x0, matrices)) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize("criterion", ["exercise", "bic", "errors"])
def test_one_feature_has_a_bar_and_a_row_for_each_of_its_two_models(criterion):
    analysis = edits.with_dimension(worked_example(criterion=criterion), 1).analysis
    (meters,), (table, _) = evidence.meter_blocks(analysis), evidence.evidence_blocks(analysis)
    assert [each.label for each in meters.items] == [row[0] for row in table.rows] == ["1 = 2  σ²", "3  σᵢ²"]
    assert "G" not in table.header and sum(each.chosen for each in meters.items) == 1
