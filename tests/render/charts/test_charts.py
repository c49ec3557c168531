"""What the charts say, and that each can be drawn."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from gdengine.error import errors_of
from gdgui.base.errors import UserError
from gdgui.explain.blocks import Table
from gdgui.explain.charts import CHARTS, TITLES, chart_of, why_no_chart
from gdgui.explain.charts.roc import with_false_alarm
from gdgui.export import pages
from gdgui.export.spec import SLIDE, Spec
from gdgui.io.decks.deck import deck_text
from gdgui.io.decks.reading import deck_of
from gdgui.io.decks.schema import SCENE
from gdgui.model import edits
from gdgui.model.scene import blank_scene
from tests.render.charts.scenes import sampled, scene_with, table, unit_gaussians
from tests.scenes import point_scene, random_scene, worked_example


def test_every_aside_has_a_title_and_is_saved():
    assert set(TITLES) == set(next(key.kind.options for key in SCENE.keys if key.name == "aside"))
    deck = tuple(replace(blank_scene(), aside=name, direction=12.5, false_alarm=0.2) for name in TITLES)
    assert [(s.aside, s.direction, s.false_alarm) for s in deck_of(deck_text(deck))] == [(n, 12.5, 0.2) for n in TITLES]


def test_the_roc_points_are_those_of_the_closed_form():
    bayes, neyman_pearson, minimax = chart_of(edits.with_prior(unit_gaussians(), 0, 0.8), "roc").spots
    cut = 1 + np.log(4) / 2
    assert (bayes.x, bayes.y) == pytest.approx((ndtr(cut - 2), ndtr(cut)))
    assert (neyman_pearson.x, neyman_pearson.y) == pytest.approx((0.05, ndtr(ndtri(0.05) + 2)))
    assert (minimax.x, minimax.y) == pytest.approx((ndtr(-1), ndtr(1)))


def test_only_estimated_gaussians_are_said_to_be_taken_as_true():
    assert "were true" in chart_of(sampled(), "roc").note
    assert "were true" not in chart_of(unit_gaussians(), "roc").note


def test_a_threshold_holds_under_losses():
    scene = with_false_alarm(edits.with_loss(sampled(), 0, 1, 5.0), 0.1)
    assert errors_of(scene.analysis).confusion[1, 0] == pytest.approx(0.1)


def test_j_peaks_along_the_line_between_round_classes():
    this, best = chart_of(replace(unit_gaussians(), direction=240.0), "direction").spots
    assert (best.x % 180, best.y, this.x, this.y) == pytest.approx((0, 1, 60, 0.25))


def test_shrinkage_runs_from_case_3_to_case_2():
    true = next(line for line in chart_of(sampled(), "shrink").lines if line.name == "True")
    ends = [100 * errors_of(sampled(case=case).analysis).true_error for case in (3, 2)]
    assert true.y[[0, -1]] == pytest.approx(ends)


def test_learning_curves_fall_toward_the_least_error():
    *curves, least = chart_of(scene_with("learning"), "learning").lines
    assert least.y[0] == pytest.approx(100 * errors_of(sampled().analysis).true_bayes)
    assert len(curves) == 3 and all(each.y[0] > each.y[-1] > least.y[0] for each in curves)


def test_parameters_are_counted_with_the_means():
    counts = next(block for block in chart_of(sampled(), "parameters").blocks if isinstance(block, Table))
    assert [row[1:3] for row in counts.rows] == [("5", "21"), ("6", "30"), ("7", "75"), ("8", "40"), ("10", "130")]


def test_compared_cases_get_a_row_of_errors_each():
    (errors,) = chart_of(replace(sampled(), compare=True), "errors").blocks
    assert errors.header == ("Error", "Training", "Leave-one-out", "True", "Least possible")
    assert [row[0] for row in errors.rows] == ["Case 1", "Case 2", "Case 3"]


def test_the_best_pair_comes_first():
    assert chart_of(table(), "pairs").tiles[0].scene.problem.projection.columns == (3, 4)


@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_is_pure_vectors_alone_and_on_a_slide(prepared_app, name):
    scene = scene_with(name)
    alone = pages.page_bytes(pages.chart_page(scene, Spec(), name), Spec(), ".svg")
    slide, bare = (
        pages.page_bytes(pages.slide_page(each, SLIDE), SLIDE, ".svg")
        for each in (scene, replace(scene, aside="formula"))
    )
    assert alone.count(b"<text") >= 6 and slide.count(b"<text") > bare.count(b"<text")
    assert b"<image" not in alone + slide


ODD = {
    "blank": blank_scene(),
    "one class": point_scene([(0, 0), (1, 2)], np.empty((0, 2))),
    "lone points": point_scene([(0, 0, 1)], [(1, 1, 0)]),
    "same points": point_scene([(1, 1)] * 3, [(1, 1)] * 3, case=3),
    "on a line": point_scene([(0, 0), (1, 0), (2, 0)], [(0, 1), (1, 1), (2, 1)], case=2),
    "one feature": random_scene(0, classes=2, count=6, width=1, case=3),
    "rejecting": worked_example(reject=0.1, losses=((0, 3), (1, 0))),
    "many classes": random_scene(0, classes=9, count=5, case=2),
}


@pytest.mark.parametrize("scene", ODD.values(), ids=ODD)
def test_an_odd_scene_has_each_chart_or_a_reason(prepared_app, scene):
    small = Spec(width=300, height=200, unit="px", dpi=96)
    for name in CHARTS:
        if why_no_chart(scene, name):
            with pytest.raises(UserError):
                pages.chart_page(scene, small, name)
        else:
            image = pages.page_image(pages.chart_page(scene, small, name), small)
            assert len(np.unique(np.frombuffer(image.constBits(), np.uint32))) > 1


def test_the_errors_name_a_model_that_is_not_its_plain_case():
    names = [chart_of(sampled(diagonal=diagonal), "errors").blocks[0].rows[0][0] for diagonal in (0.0, 1.0)]
    assert names == ["Case 3", "naive Bayes"]
