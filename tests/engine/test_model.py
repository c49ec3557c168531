import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import gdengine
from tests.scenes import FIRST, SECOND

X, Y = np.array(FIRST + SECOND), ["up"] * 4 + ["down"] * 4


def test_the_worked_example_in_the_callers_labels():
    model = gdengine.fit(X, Y)
    assert (model.case, model.classes) == (3, ["up", "down"])
    assert model.predict([[3, 1.83], [3, 1.82]]).tolist() == ["up", "down"]
    assert model.discriminants([[1, 1]])[0, 0] == pytest.approx(
        multivariate_normal([3, 6], [0.5, 2]).logpdf([1, 1]) + np.log(0.5)
    )
    assert model.errors.bayes == pytest.approx(0.002073162281, abs=1e-11)
    assert model.boundary("up", "down").shape == "parabola"


def test_the_partition_follows_the_parabola():
    partition = gdengine.fit(X, Y).partition((-4, 10, -6, 10), size=(1400, 1600))
    (arc,) = partition.arcs
    x, y = arc.points.T
    assert set(arc.classes) == set(partition.regions) == {"up", "down"}
    assert y == pytest.approx(59 / 16 - np.log(2) / 4 - 1.125 * x + 0.1875 * x**2, abs=0.0025)


def test_case_2_is_lda_with_numeric_labels_in_order_of_appearance():
    rng = np.random.default_rng(1)
    labels = rng.choice([7, 3, 5], 300)
    points = rng.normal(size=(300, 3)) + labels[:, None] * 0.4
    model, peer = gdengine.fit(points, labels, case=2), LinearDiscriminantAnalysis(solver="lsqr").fit(points, labels)
    assert model.classes == list(dict.fromkeys(labels.tolist()))
    assert model.posterior(points)[:, np.argsort(model.classes)] == pytest.approx(peer.predict_proba(points))


def test_a_rejected_point_has_no_label():
    model = gdengine.fit(X, Y, reject=0.1)
    assert model.predict([[3, 1.83], [3, 6]]).tolist() == [None, "up"]
    assert None in model.partition((-4, 10, -6, 10)).regions


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: gdengine.fit(X, Y[:3]), "y"),
        (lambda: gdengine.fit(X, Y, case=4), "case"),
        (lambda: gdengine.fit(X, Y, priors=[1, 0]), "prior"),
        (lambda: gdengine.fit(X, Y, priors=[1]), "priors"),
        (lambda: gdengine.fit(X, Y, losses=[[0, 1]]), "loss matrix"),
        (lambda: gdengine.fit(np.full_like(X, np.inf), Y), "finite"),
        (lambda: gdengine.fit(np.full_like(X, np.nan), Y), "complete"),
        (lambda: gdengine.fit(X, [np.nan] * 8), "label"),
        (lambda: gdengine.fit(X, Y).predict([[1, 2, 3]]), r"\(n, 2\)"),
        (lambda: gdengine.fit(X, Y).predict([[1, np.nan]]), "finite"),
        (lambda: gdengine.fit(X, Y).partition((1, 0, 0, 1)), "view"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, words):
    with pytest.raises(gdengine.ProblemError, match=words):
        call()


def test_a_tiny_posterior_decides_between_risks_that_round_alike():
    # At x = 0 the classes 0 and 1 cost the likely classes alike; only the remote class 2 prefers decision 1.
    losses = [[1, 1, 9], [1, 1, 9], [3, 2, 0]]
    model = gdengine.given([[-1], [1], [12]], np.ones((3, 1, 1)), losses=losses)
    assert model.predict([[0]]).tolist() == [1]
