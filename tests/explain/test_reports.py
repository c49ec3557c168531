"""What the reports and slides say about errors, ties and boundaries."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest

from gdengine.worked.probe import FORMS
from gdgui.explain import probe, wording
from gdgui.explain.blocks import plain_text
from gdgui.explain.charts import columns_of
from gdgui.explain.derivation import derive, latex_document
from gdgui.explain.derivation.steps import Line
from gdgui.explain.reasons import case_reason
from gdgui.explain.report import as_json, as_text
from gdgui.model import edits
from gdgui.model.origin import Origin
from gdgui.model.scene import Scene, default_look
from tests.scenes import given_scene, point_scene, random_scene, worked_example

GRID = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
UNIT_PAIR = ([0, 0], np.eye(2)), ([2, 0], np.eye(2))


def words(text):
    return " ".join(text.split())


def fourteen(**settings):
    return point_scene([*GRID, (2, 0)], [(3, 1), (9, 0), (11, 3), (10, -2)], **settings)


def tie():
    scene = point_scene([(3, 7), (2, 4), (4, 7)], [(6, 9), (5, 7), (4, 8)], estimator="unbiased")
    return replace(scene, probe=(4.0, 3.0))


def test_the_count_comes_first_and_the_models_error_only_under_its_condition():
    text = words(as_text(fourteen(case=1)))
    assert text.startswith("Case 1 · line · 1 of 14 points wrong")
    before, after = text.split("If these Gaussians were true")
    assert "Wrong 1 of 14 (7.14 %) Leave-one-out 1 of 14" in before
    assert "Confusion, counted" in before and "Probability of error" not in before
    assert "Probability of error 0.4658 %" in after and "Confusion, computed" in after


def test_each_basis_has_its_own_words():
    exact = given_scene(*UNIT_PAIR)
    assert words(wording.error_summary(exact.analysis)) == "error 15.9 %"
    assert "If these Gaussians" not in as_text(exact)
    assert wording.error_summary(edits.draw_samples(exact, 30, 1).analysis).startswith("true error 1")
    assert wording.error_summary(fourteen(case=1).analysis, ready=False) == "… of 14 points wrong"
    assert wording.error_summary(fourteen(reject=0.0).analysis) == "0 of 14 points wrong, 14 rejected"


def test_a_slide_leads_with_the_count():
    first, second = (words(plain_text(each)) for each in columns_of(replace(worked_example(), aside="error")))
    assert first.startswith("On the points Wrong 0 of 8 Leave-one-out")
    assert second.startswith("If these Gaussians were true 0.2073 % Chernoff")


def test_both_reports_note_a_misfit_and_a_class_that_is_never_decided():
    rng = np.random.default_rng(0)
    heavy = point_scene(rng.standard_t(2, (500, 1)), rng.standard_t(2, (500, 1)) + 4, case=1)
    rare = point_scene(rng.normal(size=(200, 1)), rng.normal(size=(5, 1)), case=1, priors="counts")
    for scene, note in ((heavy, "The model does not fit"), (rare, "ω₂ is never decided")):
        assert note in as_text(scene)
        assert any(note in each for each in json.loads(as_json(scene))["notes"])
    found = json.loads(as_json(rare))["error"]
    assert (found["never_decided"], found["counts"]["wrong"], found["first"]["basis"]) == (["ω₂"], 5, "training")
    assert json.loads(as_json(worked_example()))["notes"] == []


def test_auto_names_its_criterion():
    assert "exercise" in case_reason(worked_example().analysis)
    assert "BIC" in case_reason(worked_example(criterion="bic").analysis)
    assert "BIC" in case_reason(random_scene(1, case=1).analysis)
    assert [json.loads(as_json(each))["criterion"] for each in (worked_example(), random_scene(1, 2))] == [
        "exercise",
        "bic",
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_tie_is_called_a_tie(form):
    scene = replace(tie(), form=form, aside="probe")
    assert [bar.winner for bar in probe.bar_blocks(scene, probe.reading_of(scene))] == [True, True]
    assert "Tie: ω₁, ω₂" in plain_text(columns_of(scene)[0])
    assert "Tie: ω₁, ω₂" in as_text(scene) and "overrule" not in as_text(scene)
    assert json.loads(as_json(scene))["probe"]["tied"] == ["ω₁", "ω₂"]


def test_losses_are_blamed_only_when_they_decide():
    def text(**settings):
        return as_text(replace(given_scene(*UNIT_PAIR, **settings), probe=(1.1, 0.0)))

    assert "overrule" in text(losses=((0, 5), (1, 0)))
    assert "overrule" not in text(losses=((0, 1), (5, 0)))
    assert "Rejecting costs less" in text(reject=0.1) and "losses" not in text(reject=0.1)


@pytest.mark.parametrize("case", [2, 3])
def test_the_text_gives_a_boundary_in_many_features(case):
    few = random_scene(2, classes=2, width=6, case=case).problem
    scene = Scene(replace(few, projection=few.projection.first(6)), (default_look(0), default_look(1)))
    text, quadric = as_text(scene).replace("−", "-").replace("·10", "e"), scene.analysis.boundary(0, 1)
    printed = re.search(r"\n  w = \((.*)\)\n  w₀ = (.*)", text)
    assert [float(each) for each in printed[1].split(",")] == pytest.approx(quadric.w, rel=1e-3)
    assert float(printed[2]) == pytest.approx(quadric.w0, rel=1e-3)
    assert ("  W = " in text) == (case == 3)


def test_every_report_names_the_label():
    scene = replace(worked_example(), origin=Origin("species"))
    assert "species" in as_text(scene) and "species" in latex_document(scene)
    assert json.loads(as_json(scene))["label"] == "species"


def defined_in(scene):
    """The left side of each formula of the derivation, those side by side included."""
    lines = [part for step in derive(scene) for part in step.parts if isinstance(part, Line)]
    return [piece.latex for line in lines for piece in line.pieces if piece.joint in ("", r"\qquad")]


@pytest.mark.parametrize("case", [1, 2, 3])
def test_the_derivation_shows_every_scatter_before_pooling_it(case):
    shown = defined_in(point_scene([(0, 0), (1, 1)], GRID, [(5, 5), (6, 7), (8, 5)], case=case))
    pooled = next(k for k, name in enumerate(shown) if name in (r"\mathbf{\Sigma}", r"\hat{\mathbf{\Sigma}}"))
    assert {r"\boldsymbol{\mu}_{3}", r"\mathbf{S}_{1}", r"\mathbf{S}_{2}", r"\mathbf{S}_{3}"} <= set(shown[:pooled])


def test_the_derivation_shows_the_given_matrices_priors_and_losses_that_it_uses():
    three = given_scene(*UNIT_PAIR, ([0, 3], np.diag([4, 1])), case=2)
    assert {r"\mathbf{\Sigma}_{3}", r"P(\omega_{3})"} <= set(defined_in(three))
    assert "averaged" in latex_document(three) and "averaged" in as_text(three)
    costly = given_scene(*UNIT_PAIR, case=2, losses=((0, 5), (1, 0)))
    assert {r"\lambda_{12}", r"\lambda_{21}"} <= set(defined_in(costly))
    assert "averaged" not in latex_document(costly) + as_text(costly)
