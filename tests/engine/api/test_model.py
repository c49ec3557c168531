import numpy as np
import pandas as pd
import pytest
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import gdengine
from tests.scenes import FIRST, SECOND

X, Y = np.array(FIRST + SECOND), ["up"] * 4 + ["down"] * 4
FRAME = pd.DataFrame(X, columns=["a", "b"])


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


@pytest.mark.parametrize("priors", [[0.9, 0.1], {1: 0.1, 2: 0.9}, pd.Series({1: 0.1, 2: 0.9}), np.array([9, 1])])
def test_priors_are_found_by_label_where_they_have_one(priors):
    model = gdengine.fit(X, [2] * 4 + [1] * 4, priors=priors)
    assert (model.classes, model.analysis.priors.tolist()) == ([2, 1], [0.9, 0.1])


@pytest.mark.parametrize(
    "losses",
    [
        {"down": {"down": 0, "up": 5}, "up": {"up": 0, "down": 1}},
        pd.DataFrame([[0, 5], [1, 0]], index=["down", "up"], columns=["down", "up"]),
    ],
)
def test_losses_are_found_by_label_with_the_truth_first(losses):
    assert gdengine.fit(X, Y, losses=losses).analysis.problem.losses == ((0, 1), (5, 0))


def test_a_data_frames_columns_are_found_by_name():
    model, shuffled = gdengine.fit(FRAME, Y), FRAME.assign(kind=Y)[["kind", "b", "a"]]
    assert model.predict(shuffled).tolist() == model.predict(X).tolist() == Y
    assert model.posterior(shuffled) == pytest.approx(gdengine.fit(X, Y).posterior(X))
    assert model.probe(shuffled.iloc[1]).point.tolist() == model.probe({"b": 4, "a": 3}).point.tolist() == [3, 4]


@pytest.mark.parametrize(
    "table",
    [
        np.ma.masked_equal([*X.tolist(), [-99, 0]], -99),
        [*X.tolist(), [None, 0]],
        pd.DataFrame([*X.tolist(), [None, 0]], dtype="Int64"),
        pd.DataFrame([*X.tolist(), [pd.NA, 0]]),
    ],
)
def test_a_row_with_a_masked_or_missing_value_is_skipped(table):
    analysis = gdengine.fit(table, [*Y, "up"]).analysis
    assert (analysis.skipped_rows, analysis.members[0].gaussian.mean.tolist()) == (1, [3, 6])


def test_labels_keep_their_types():
    assert gdengine.fit(X, [1] * 4 + ["1"] * 4, case=np.int64(2)).classes == [1, "1"]


def test_a_rejected_point_has_no_label():
    model = gdengine.fit(X, Y, reject=0.1)
    assert model.predict([[3, 1.83], [3, 6]]).tolist() == [None, "up"]
    assert None in model.partition((-4, 10, -6, 10)).regions


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: gdengine.fit(X, Y[:3]), "y"),
        (lambda: gdengine.fit(X, Y, case=4), "case"),
        (lambda: gdengine.fit(X, Y, priors=[0, 0]), "prior"),
        (lambda: gdengine.fit(X, Y, priors=[1]), "priors"),
        (lambda: gdengine.fit(X, Y, losses=[[0, 1]]), "loss matrix"),
        (lambda: gdengine.fit(np.full_like(X, np.inf), Y), "finite"),
        (lambda: gdengine.fit(np.full_like(X, np.nan), Y), "complete"),
        (lambda: gdengine.fit(X, [np.nan] * 8), "label"),
        (lambda: gdengine.fit(X, Y).predict([[1, 2, 3]]), r"\(n, 2\)"),
        (lambda: gdengine.fit(X, Y).predict([[1, np.nan]]), "finite"),
        (lambda: gdengine.fit(X, Y).partition((1, 0, 0, 1)), "view"),
        (lambda: gdengine.fit(X, Y).partition((0, 1)), "view"),
        (lambda: gdengine.fit(X, Y).partition((0, 1, 0, 1), size=(9, np.nan)), "size"),
        (lambda: gdengine.fit(X, [*Y[:7], None]), "lacks a label"),
        (lambda: gdengine.fit(X, [*Y[:7], np.nan]), "lacks a label"),
        (lambda: gdengine.fit(X, [*Y[:7], pd.NA]), "lacks a label"),
        (lambda: gdengine.fit(X, pd.Series([*Y[:7], None], dtype="string")), "lacks a label"),
        (lambda: gdengine.fit(X, pd.Categorical([*Y[:7], None])), "lacks a label"),
        (lambda: gdengine.fit(X, np.ma.masked_equal(np.arange(8) // 4, 1)), "lacks a label"),
        (lambda: gdengine.fit(np.ones((2000, 1)), np.arange(2000.0)), "distinct labels"),
        (lambda: gdengine.fit(FRAME, pd.Series(Y)[::-1]), "different orders"),
        (lambda: gdengine.fit(FRAME.assign(sex="f"), Y), "real numbers"),
        (lambda: gdengine.fit(FRAME.set_axis(["a", "a"], axis=1), Y), "same name"),
        (lambda: gdengine.fit(X + 1j, Y), "real numbers"),
        (lambda: gdengine.fit(X.astype("datetime64[D]"), Y), "real numbers"),
        (lambda: gdengine.fit([[1, 2], [3]], [0, 1]), "one length"),
        (lambda: gdengine.fit(None, Y), r"\(n, d\)"),
        (lambda: gdengine.fit(X, Y, case=True), "case"),
        (lambda: gdengine.fit(X, Y, case=np.array([1, 2])), "case"),
        (lambda: gdengine.fit(X, Y, criterion="aic"), "criterion"),
        (lambda: gdengine.fit(X, Y, priors="custom"), "priors"),
        (lambda: gdengine.fit(X, Y, priors=0.5), "priors"),
        (lambda: gdengine.fit(X, Y, priors=None), "priors"),
        (lambda: gdengine.fit(X, Y, priors={0.9, 0.1}), "no order"),
        (lambda: gdengine.fit(X, Y, priors={"up": 0.9, "Down": 0.1}), "exactly the classes"),
        (lambda: gdengine.fit(X, Y, priors=pd.Series([0.9, 0.1])), "exactly the classes"),
        (lambda: gdengine.fit(X, Y, losses=[[0, 1], [1]]), "one length"),
        (lambda: gdengine.fit(X, Y, reject="cheap"), "reject"),
        (lambda: gdengine.fit(X, Y, reject=True), "reject"),
        (lambda: gdengine.fit(X, Y).boundary("up", "left"), "'left'"),
        (lambda: gdengine.fit(X, Y).construction("up", "up"), "different"),
        (lambda: gdengine.fit(X, Y).probe([[1, 2]]), "one point"),
        (lambda: gdengine.fit(X, Y).predict([["a", "b"]]), "real numbers"),
        (lambda: gdengine.fit(X, Y).predict(np.ma.masked_equal(X, 3)), "finite"),
        (lambda: gdengine.fit(FRAME, Y).predict(FRAME.rename(columns={"b": "c"})), r"\['b'\]"),
        (lambda: gdengine.given([[0], [1]], [[[1]], [[1]]], priors="counts"), "priors"),
        (lambda: gdengine.given([[0], [1]], [[[1]], [[1]]]).sampled(2.5), "count"),
        (lambda: gdengine.given([[0], [1]], [[[1]], [[1]]]).sampled(5, seed=-1), "seed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, words):
    with pytest.raises(gdengine.ProblemError, match=words):
        call()


def test_samples_keep_their_labels_when_a_class_is_left_out():
    model = gdengine.given([[0], [10], [20]], [[[1]]] * 3, priors=[0, 1, 1]).sampled(20)
    assert model.classes == [1, 2]
    assert model.predict([[10], [20]]).tolist() == [1, 2]
    assert model.judge([[0], [10], [20]], [0, 1, 2]).error == 0


def test_a_tiny_posterior_decides_between_risks_that_round_alike():
    # At x = 0 the classes 0 and 1 cost the likely classes alike; only the remote class 2 prefers decision 1.
    losses = [[1, 1, 9], [1, 1, 9], [3, 2, 0]]
    model = gdengine.given([[-1], [1], [12]], np.ones((3, 1, 1)), losses=losses)
    assert model.predict([[0]]).tolist() == [1]


def test_a_model_prints_its_case_classes_and_settings():
    rows, labels = [[0, 0], [2, 1], [1, 3], [5, 5], [6, 8], [8, 6]], list("aaabbb")
    model = gdengine.fit(rows, labels, 3, [2, 1], losses=[[0, 1], [5, 0]], shrink=0.25)
    settings = "case 3, 2 features, priors {'a': 0.667, 'b': 0.333}, shrink=0.25, custom losses"
    assert repr(model) == f"<Model: {settings}; 0 of 6 training points wrong>"
    many = gdengine.given(np.arange(40)[:, None], np.ones((40, 1, 1)))
    assert repr(many) == "<Model: case 1, 1 feature, 40 classes; error 0.602>"  # 39/40 × 2Φ(−½)


def test_a_model_prints_the_error_that_is_honest_for_it():
    truth = gdengine.given([[0], [2]], np.ones((2, 1, 1)))
    assert repr(truth).endswith("; error 0.159>")  # Φ(−1)
    sampled = truth.sampled(10)
    assert repr(sampled).endswith(f"; true error {sampled.errors.true_error:.3g}>")
    noise = gdengine.fit(np.random.default_rng(0).normal(size=(24, 20)), [0, 1] * 12, case=2)
    assert noise.errors.left_out.wrong > 5
    assert repr(noise).endswith(f"; 0 of 24 training points wrong, {noise.errors.left_out.wrong} if left out>")
    assert repr(gdengine.fit([[0], [1]], ["a", "a"])).endswith("priors {'a': 1.0}>")
