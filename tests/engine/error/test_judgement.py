"""Decisions about test rows, and the error counted on them."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix

import gdengine
from gdengine.core.held_out import UNLABELLED, TestSet
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import REJECT
from gdengine.error import SKIPPED, basis_of, errors_of, headline_of
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis
from gdgui.model import edits
from tests.scenes import given_scene

LOW, HIGH, FAR, NONE = [[-1], [1]], [[9], [11]], [[99], [101]], np.empty((0, 1))


def problem_of(classes, rows, labels, **settings):
    categories = tuple(Category("", Points(each)) for each in classes)
    width = categories[0].points.values.shape[1]
    test = TestSet(Points(rows), labels)
    return Problem(tuple("abc"[:width]), categories, Columns.first(width), case=2, test=test, **settings)


def test_decisions_posteriors_and_confusion_are_scikit_learns():
    rng = np.random.default_rng(0)
    classes, labels = [rng.normal(k, 1, (30, 3)) for k in range(3)], rng.integers(0, 3, 200)
    rows = rng.normal(labels[:, None], 1, (200, 3))
    analysis = Analysis(problem_of(classes, rows, labels))
    peer = LinearDiscriminantAnalysis(solver="lsqr").fit(np.vstack(classes), np.repeat(range(3), 30))
    test, first = errors_of(analysis).test, headline_of(analysis)
    assert test.decisions.tolist() == peer.predict(rows).tolist()
    assert test.posteriors == pytest.approx(peer.predict_proba(rows))
    assert test.counts.confusion[:, :-1].tolist() == confusion_matrix(labels, peer.predict(rows)).tolist()
    assert (first.basis, first.error) == ("test", pytest.approx(1 - peer.score(rows, labels)))


def test_rows_without_a_label_a_value_or_a_class_that_takes_part():
    rows, labels = [[0], [np.nan], [10], [0], [10], [100], [0]], [1, 1, UNLABELLED, 0, 3, 2, 3]
    problem = problem_of([NONE, LOW, FAR, HIGH], rows, labels).with_priors((1, 1, 0, 1))
    test = errors_of(Analysis(problem)).test
    assert test.decisions.tolist() == [1, SKIPPED, 3, 1, 3, 3, 1]
    assert np.flatnonzero(test.wrong).tolist() == [3, 6]
    assert np.isnan(test.posteriors).any(axis=1).tolist() == (test.decisions == SKIPPED).tolist()
    assert (test.count, test.skipped, test.truths, test.error) == (6, 1, (1, 3, 0), 0.5)
    assert test.counts.confusion.tolist() == [[1, 0, 0], [1, 1, 0], [1, 0, 0]]


def test_a_rejected_row_is_not_wrong_and_an_unseen_class_has_its_own_losses():
    losses = ((0, 1, 1), (1, 0, 1), (7, 1, 0))
    problem = problem_of([LOW, HIGH, NONE], [[5], [0], [5], [0]], [0, 2, 2, 0], reject=0.25, losses=losses)
    test = errors_of(Analysis(problem)).test
    assert test.decisions.tolist() == [REJECT, 0, REJECT, 0]
    assert (test.counts.wrong, test.counts.rejected, test.counts.mean_loss) == (1, 2, 7.5 / 4)


@pytest.mark.parametrize(("row", "label", "decision"), [(9, UNLABELLED, 1), (np.nan, 0, SKIPPED)])
def test_without_a_judged_row_the_training_count_stays_first(row, label, decision):
    analysis = Analysis(problem_of([LOW, HIGH], [[row]], [label]))
    test = errors_of(analysis).test
    assert (basis_of(analysis), test.error, test.decisions.tolist()) == ("training", None, [decision])


def test_a_class_without_test_rows_is_not_called_never_decided():
    assert headline_of(Analysis(problem_of([LOW, HIGH], [[0]], [0]))).never_decided == []


def test_a_known_truth_comes_before_test_rows():
    drawn = edits.draw_samples(given_scene(([0], [[1]]), ([2], [[1]])), 20, 1).problem
    assert basis_of(Analysis(replace(drawn, test=TestSet(Points([[0]]), [0])))) == "truth"


def test_scripts_judge_in_their_own_labels():
    model = gdengine.fit([*LOW, *FAR, *HIGH], list("aaffhh"), 1, [1, 0, 1], losses=2 - 2 * np.eye(3))
    found = model.judge([[0], [np.nan], [10], [100], [0]], ["a", "a", "new", "f", "h"])
    assert found.decisions.tolist() == ["a", None, "h", "h", "a"]
    assert (found.truths, found.error, found.counts.mean_loss) == (["a", "h", "new"], 2 / 3, 4 / 3)
    unlabelled = model.judge([[4], [6]], logistic=True)
    assert (unlabelled.decisions.tolist(), unlabelled.error) == (["a", "h"], None)


@pytest.mark.parametrize(
    ("rows", "labels", "cause"),
    [
        ([[0, 1]], [0], "1 features"),
        ([[0]], [0, 1], "each of the 1 rows"),
        ([[0]], ["0"], "among the classes"),
        (NONE, None, "no row"),
    ],
)
def test_scripts_are_told_why_rows_cannot_be_judged(rows, labels, cause):
    with pytest.raises(gdengine.ProblemError, match=cause):
        gdengine.fit([*LOW, *HIGH], [0, 0, 1, 1]).judge(rows, labels)
