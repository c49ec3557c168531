"""What each scene of the second lecture claims. A check gets the scene as it was seen after each press."""

from itertools import combinations

import numpy as np
from pytest import approx
from scipy.special import expit
from scipy.stats import norm
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from gdengine.core.projection import Columns
from gdengine.direction import directions_of
from gdengine.error import errors_of
from gdengine.error.learning_curve import learning_curves
from gdengine.error.rival_errors import rival_errors_of
from gdengine.estimation.covariance import MODELS
from gdengine.geometry.lines import intervals
from gdengine.logistic import logistic_of
from gdengine.rivals.mixture import MIXTURE
from gdengine.rivals.neighbours import NEIGHBOURS
from gdgui.explain.charts import chart_of
from gdgui.model.edits import with_problem


def errors(scene):
    return errors_of(scene.analysis)


def true_errors_shown(scene):
    """The percentage in each row of the slide's table, by the row's name."""
    [table] = chart_of(scene, scene.aside).blocks
    return {row[0]: float(row[table.header.index("True")].split()[0]) for row in table.rows}


def left_out_on(scene, columns):
    return errors(with_problem(scene, projection=Columns(columns))).leave_one_out


def degrees_between(one, other):
    return np.degrees(np.arccos(min(abs(one @ other) / np.linalg.norm(one) / np.linalg.norm(other), 1)))


def normals(scene):
    """Of case 2's line, and of the logistic one."""
    weights = logistic_of(scene.analysis).w
    return scene.analysis.boundary(0, 1).w, weights[0] - weights[1]


def text(seen):
    assert seen[0].text and not seen[0].analysis.members


def wander(seen):
    assert [len(scene.problem.draws) for scene in seen] == list(range(1, len(seen) + 1))
    slopes = [np.divide(*scene.analysis.boundary(0, 1).w[::-1]) for scene in seen]
    truth = seen[0].analysis.truth
    true_slope = np.divide(*(truth.gaussians[0].precision @ (truth.means[0] - truth.means[1]))[::-1])
    assert min(slopes) < true_slope < max(slopes) and len(set(slopes)) == len(seen)


def three_errors(seen):
    found = errors(seen[0])
    assert found.counts.wrong == 1 and found.training < found.true_bayes < found.true_error
    assert abs(found.leave_one_out - found.true_error) < abs(found.training - found.true_error)


def overfitting(seen):
    one, two, three = map(errors, seen)
    assert [scene.analysis.case for scene in seen] == [1, 2, 3]
    assert (one.counts.wrong, three.counts.wrong) == (1, 0) and two.counts.wrong > 0
    assert one.true_error < two.true_error < three.true_error and one.true_error < one.true_bayes + 0.02
    shown = true_errors_shown(seen[-1])
    assert shown["Case 1"] < shown["Case 2"] < shown["Case 3"] == approx(100 * three.true_error, abs=0.05)


def parameters(seen):
    assert seen[0].aside == "parameters"
    assert [MODELS[2].with_settings(0, diagonal).parameters(2, 100) for diagonal in (0, 1)] == [100 * 101 // 2, 100]


def learning(seen):
    found = learning_curves(seen[0].analysis, tuple(MODELS.values()))
    few, many = np.array([curve.mean[[0, -1]] for curve in found.curves]).T
    assert (few.argmin(), many.argmin()) == (0, 2)
    assert many[2] - found.least < (many[:2].min() - found.least) / 3


def choosing(seen):
    assert [(scene.analysis.samples[0].count, scene.analysis.case) for scene in seen] == [
        (5, 1),
        (10, 1),
        (20, 3),
        (60, 3),
    ]
    assert seen[-1].analysis.selection.evidence[2].support > 0.999


def shrinkage(seen):
    start, end, between = (errors(scene).true_error for scene in seen)
    assert seen[0].analysis.boundary(0, 1).W.any() and seen[1].analysis.boundary(0, 1).shape == "line"
    assert between < min(start, end) - 0.02


def naive_bayes(seen):
    for leaning, upright in zip(seen[0].analysis.members, seen[-1].analysis.members, strict=True):
        (across, covariance), (_, up) = upright.gaussian.covariance
        assert covariance == 0 and up > 2.5 * across
        assert leaning.gaussian.covariance[0, 1] > 0.4 * np.sqrt(across * up)
    shown = true_errors_shown(seen[-1])
    assert 0 < shown["naive Bayes"] - shown["Case 3"] < 0.5


def naive_bayes_fails(seen):
    shown = true_errors_shown(seen[-1])
    assert 4 < shown["naive Bayes"] / shown["Case 3"] < 5


def direction(seen):
    analysis = seen[0].analysis
    along_means, along_length, best = (directions_of(analysis).at(np.radians(scene.direction)) for scene in seen)
    means, pooled = analysis.classifier.means, analysis.members[0].gaussian.covariance
    assert degrees_between(along_means.w, means[0] - means[1]) < 1
    assert degrees_between(along_length.w, np.linalg.eigh(pooled).eigenvectors[:, -1]) < 1
    assert degrees_between(best.w, np.linalg.solve(pooled, means[0] - means[1])) < 0.1
    assert along_length.score < along_means.score < best.score


def worst_pair(seen):
    assert errors(seen[0]).training == 0.2
    assert errors(seen[0]).leave_one_out == max(left_out_on(seen[0], pair) for pair in combinations(range(4), 2))


def best_pair(seen):
    least = min(left_out_on(seen[0], pair) for pair in combinations(range(4), 2))
    assert errors(seen[0]).ranking_error == least > left_out_on(seen[0], (0, 1, 2, 3))
    assert [left_out_on(seen[0], pair) for pair in combinations(range(4), 2)].count(least) == 3
    gallery = chart_of(seen[0], "pairs")
    assert [tile.error.split()[0] for tile in gallery.tiles] == ["6"] * 5 + ["2"]
    assert all("petal" in "".join(tile.names) for tile in gallery.tiles[:5]) and "5 of 6 pairs" in gallery.note


def fishers_axes(seen):
    X, y = load_iris(return_X_y=True)
    assert errors(seen[0]).training == approx(1 - LinearDiscriminantAnalysis().fit(X, y).score(X, y)) == 3 / 150
    assert seen[0].analysis.coordinates.shares[0] == approx(0.99, abs=0.005)


def sigmoid(seen):
    analysis, x = seen[0].analysis, np.linspace(-4, 4, 9)
    line = analysis.boundary(0, 1)
    assert analysis.classifier.posterior(x[:, None])[:, 0] == approx(expit(line.w * x + line.w0))


def lines_agree(seen):
    assert degrees_between(*normals(seen[0])) < 5


def logistic(seen):
    lines_agree(seen)
    first, second = (each.given.covariance for each in seen[0].problem.classes)
    assert first == approx(second) and "w_0" in seen[0].formula


def outlier(seen):
    lines_agree(seen)
    before, after = map(normals, seen)
    assert degrees_between(before[0], after[0]) > 25 and degrees_between(before[1], after[1]) < 0.1
    far = seen[1].problem.classes[1].points.values[-1:]
    assert seen[1].analysis.classifier.decide(far) == logistic_of(seen[1].analysis).rule.decide(far) == 1


def two_clusters(seen):
    member = seen[0].analysis.members[0]
    assert np.linalg.norm(member.sample.values - member.gaussian.mean, axis=1).min() > 1.5
    assert errors(seen[0]).misfit and (errors(seen[0]).bayes, errors(seen[0]).training) == approx(
        (0.18, 0.05), abs=0.005
    )


def mixture(seen):
    start, once, end = (rival_errors_of(scene.analysis, MIXTURE) for scene in seen[1:])
    assert errors(seen[0]).training == approx(0.05) and end.fit.components == [2, 1]
    assert start.counts.wrong > once.counts.wrong > end.counts.wrong == 0
    assert start.fit.log_likelihoods[0] < once.fit.log_likelihoods[0] < end.fit.log_likelihoods[0]


def neighbours(seen):
    one, five, fifteen = (rival_errors_of(scene.analysis, NEIGHBOURS) for scene in seen)
    assert [each.fit.k for each in (one, five, fifteen)] == [1, 5, 15]
    gaussian = errors(seen[0]).under_truth.error
    assert one.counts.wrong == 0 < five.counts.wrong and one.under_truth.error > 1.25 * gaussian
    assert five.under_truth.error < 0.8 * one.under_truth.error
    assert gaussian < fifteen.under_truth.error < 1.05 * gaussian


def thresholds(seen):
    def decided_first(scene):
        """P(decide ω₁ | ωₖ) for both classes, by SciPy."""
        classifier = scene.analysis.classifier
        bells = [norm(each.mean[0], each.deviations[0]) for each in classifier.gaussians]
        stretches = [(low, high) for low, high, winner in intervals(classifier, -40, 40) if winner == 0]
        return [sum(bell.cdf(high) - bell.cdf(low) for low, high in stretches) for bell in bells]

    assert decided_first(seen[1])[1] == approx(0.05, abs=1e-3)
    hit, false_alarm = decided_first(seen[2])
    first_area, second_area = seen[2].analysis.priors * (1 - hit, false_alarm)
    assert 1 - hit == approx(false_alarm) and round(false_alarm, 2) == 0.16 and first_area == approx(second_area)


CLAIMS = {
    "opening": text,
    "wander": wander,
    "three errors": three_errors,
    "overfitting": overfitting,
    "parameters": parameters,
    "learning": learning,
    "choosing": choosing,
    "shrinkage": shrinkage,
    "naive Bayes": naive_bayes,
    "naive Bayes fails": naive_bayes_fails,
    "direction": direction,
    "worst pair": worst_pair,
    "best pair": best_pair,
    "Fisher's axes": fishers_axes,
    "sigmoid": sigmoid,
    "logistic": logistic,
    "outlier": outlier,
    "two clusters": two_clusters,
    "mixture": mixture,
    "neighbours": neighbours,
    "thresholds": thresholds,
    "closing": text,
}
