"""What each scene of the built-in lecture claims. A check gets the scene as it was seen after each press."""

from functools import partial

import numpy as np
from pytest import approx
from scipy.integrate import dblquad, quad
from scipy.stats import chi2, multivariate_normal

from gdengine.error import errors_of
from gdengine.worked.constructions import construct
from gdengine.worked.probe import Reading
from gdgui.explain.blocks import Bar
from gdgui.explain.charts import columns_of
from gdgui.model.edits import with_problem
from gdgui.model.whitening import whitened_plane
from scripts.lecture import LECTURE


def joints(scene, x):
    """p(x|ωᵢ) P(ωᵢ), by SciPy."""
    members = scene.analysis.members
    return np.array(
        [each.prior * multivariate_normal(each.gaussian.mean, each.gaussian.covariance).pdf(x) for each in members]
    )


def reading(scene):
    found = Reading(scene.analysis, scene.probe)
    assert found.decision == joints(scene, scene.probe).argmax()
    return found


def made(scene):
    return construct(scene.analysis, 0, 1)


def progress(scene):
    """Where x₀ is between the means: 0 at μ₁ and 1 at μ₂."""
    (first, second), x0 = made(scene).means, made(scene).x0
    assert joints(scene, x0)[0] == approx(joints(scene, x0)[1])
    return (x0 - first) @ (second - first) / np.sum((second - first) ** 2)


def has_shape(shape, seen):
    assert {"regions", "boundaries"} <= seen[-1].layers
    assert seen[-1].analysis.case == 3 and seen[-1].analysis.boundary(0, 1).shape == shape


def machine(seen):
    assert [reading(scene).decision for scene in seen[1:]] == [0, 1, 2]


def minimum_error(seen):
    assert reading(seen[1]).posterior.max() > 0.85
    assert reading(seen[2]).posterior == approx([0.5, 0.5], abs=0.03)


def minimum_loss(seen):
    assert made(seen[0]).x0 == approx([0])
    first, second = joints(seen[1], made(seen[1]).x0)
    assert seen[1].problem.losses[0][1] == 5 == approx(second / first) and made(seen[1]).x0[0] > 0
    assert seen[2].problem.losses == ((0, 5), (5, 0)) and made(seen[2]).x0 == approx([0])


def forms(seen):
    values = np.array([reading(scene).discriminants(scene.form) for scene in seen[1:]])
    assert len(np.unique(values)) == values.size == 12
    assert len({tuple(row.argsort()) for row in values}) == len({scene.problem for scene in seen}) == 1


def dichotomizer(seen):
    assert min(reading(seen[1]).dichotomizer(0, 1)) > 0 > max(reading(seen[2]).dichotomizer(0, 1))


def density(d, seen):
    assert seen[-1].problem.dimension == d and len(seen[-1].analysis.members) == 1 and "axes" in seen[-1].layers


def ellipses(seen):
    density(2, seen)
    assert [round(100 * chi2(2).cdf(r**2)) for r in (1, 2, 3)] == [39, 86, 99] and "39, 86 and 99" in seen[-1].caption


def estimates(seen):
    only, estimate = seen[-1].problem.classes[0], seen[-1].analysis.members[0].gaussian
    assert estimate.covariance == approx(np.cov(only.points.values.T, bias=True))
    assert estimate.covariance == approx(only.given.covariance, rel=0.4)
    assert estimate.mean == approx(only.given.mean, abs=0.4) and seen[-1].analysis.true_gaussians == {0: only.given}


def terms(seen):
    assert reading(seen[-1]).terms.sum(axis=1) == approx(np.log(joints(seen[-1], seen[-1].probe)))


def three_cases(seen):
    shapes = [with_problem(seen[-1], case=case).analysis.boundary(0, 1).shape for case in (1, 2, 3)]
    assert seen[-1].compare and shapes == ["line", "line", "ellipse"]
    wrong = [errors_of(with_problem(seen[-1], case=case).analysis).counts.wrong for case in (1, 2, 3)]
    assert wrong[0] > wrong[1] > wrong[2]


def linear(case, seen):
    analysis = seen[-1].analysis
    assert analysis.case == case and {analysis.boundary(*pair).shape for pair in ((0, 1), (0, 2), (1, 2))} == {"line"}


def right_angle(d, seen):
    found = made(seen[-1])
    assert seen[-1].problem.dimension == d and found.angle == approx(90) and progress(seen[-1]) == approx(0.5)
    assert found.w == approx(found.means[0] - found.means[1])
    assert seen[-1].analysis.members[0].gaussian.covariance[0, 0] != 1  # or w and w/σ² would be the same


def passes_the_mean(d, seen):
    places = [progress(scene) for scene in seen]
    assert seen[-1].problem.dimension == d and places == sorted(places)
    assert places[0] == approx(0.5) and places[-1] > 1.1
    if d == 2:
        assert seen[2].analysis.priors[0] == approx(0.9997) and places[2] == approx(1, abs=0.01)


def tight(seen):
    assert progress(seen[-1]) - 0.5 == approx(np.log(0.9997 / 0.0003) / 4**2 / 16)
    wide = LECTURE["priors 2"]
    assert seen[-1].viewpoint == wide.viewpoint and made(seen[-1]).means == approx(made(wide).means)


def nearest_mean(seen):
    assert reading(seen[-1]).decision == reading(seen[-1]).euclidean.argmin()


def mahalanobis(seen):
    found = reading(seen[-1])
    assert found.euclidean.argmin() == 1 and found.mahalanobis.argmin() == found.decision == 0


def slanted(d, seen):
    assert seen[0].problem.dimension == d and made(seen[0]).angle == approx(made(seen[-1]).angle)
    assert made(seen[0]).angle < 70 and progress(seen[0]) == approx(0.5) and progress(seen[-1]) > 0.65


def whitening(seen):
    mahalanobis(seen)
    assert whitened_plane(seen[0]) is None and made(seen[0]).angle < 70 and seen[0].problem == seen[-1].problem
    matrix, (first, second) = np.array(whitened_plane(seen[-1]).matrix), seen[-1].analysis.members
    for each in (first.gaussian, second.gaussian):
        assert matrix @ each.covariance @ matrix.T == approx(np.eye(2), abs=1e-12)
    offsets = (seen[-1].probe - seen[-1].analysis.classifier.means) @ matrix.T
    assert np.hypot(*offsets.T) == approx(reading(seen[-1]).mahalanobis)


def quadratic(seen):
    assert seen[-1].analysis.boundary(0, 1).W.any()
    found = Reading(seen[-1].analysis, (1, 1))
    assert found.discriminants("reduced") - np.log(joints(seen[-1], (1, 1))) == approx([np.log(2 * np.pi)] * 2)


def pieces(seen):
    low, high = seen[-1].viewpoint.view[:2]
    assert [joints(seen[-1], x).argmax() for x in (low, 0, high)] == [1, 0, 1]


def four(seen):
    assert [joints(seen[-1], mean).argmax() for mean in seen[-1].analysis.classifier.means] == [0, 1, 2, 3]


def example(seen):
    has_shape("parabola", seen)
    assert not seen[0].layers & {"means", "contours", "boundaries", "regions"}
    for x in (-1, 3, 6):
        first, second = joints(seen[-1], (x, 3.514 - 1.125 * x + 0.1875 * x**2))
        assert first / second == approx(1, abs=0.01)


def vertex(seen):
    found, (x0, x1, y0, y1) = made(seen[-1]), seen[-1].viewpoint.view
    assert found.vertex == approx([3, 1.827], abs=5e-4) and found.midpoint == approx([3, 2])
    assert x0 < 3 < x1 and y0 < 1.827 < 2 < y1 < y0 + 1
    assert joints(seen[-1], (3, 2)).argmax() == 0


def error(seen):
    errors = errors_of(seen[-1].analysis)
    assert errors.bayes == approx(quad(lambda x: joints(seen[-1], x).min(), -15, 15, limit=200)[0], abs=1e-5)
    assert errors.bayes < errors.chernoff < errors.bhattacharyya
    moved = [errors_of(scene.analysis).rule_error for scene in seen if scene.problem.losses]
    assert len(moved) == 2 and min(moved) > 1.1 * errors.bayes and seen[-1].problem.losses is None


def examples_error(seen):
    errors = errors_of(seen[-1].analysis)
    assert errors.bayes == approx(0.002073162281) and errors.bhattacharyya == approx(0.008191, abs=1e-6)
    assert 3.8 < errors.chernoff / errors.bayes < errors.bhattacharyya / errors.bayes < 4
    assert errors.chernoff_beta == approx(0.5, abs=0.05)
    assert joints(seen[-1], (1, 2)) == approx(joints(LECTURE["example"], (1, 2)))
    [[table]] = columns_of(seen[-1])
    assert [table.rows[row][0] for row in table.highlight] == ["Probability of error"]
    grid = [(x1, x2) for x1 in np.linspace(0, 6, 13) for x2 in np.linspace(0, 4, 41)]
    assert max(grid, key=lambda x: min(joints(seen[0], x))) == approx((3, 1.827), abs=0.1)


def missing(seen):
    filled, line, last = (Reading(scene.analysis, scene.probe) for scene in (seen[0], seen[1], seen[-1]))
    masses = np.array([quad(lambda y, k=k: joints(seen[1], (0, y))[k], -12, 12)[0] for k in range(3)])
    assert line.posterior == approx(masses / masses.sum()) and line.decision == 1
    assert line.filled.point == approx(filled.point) and reading(seen[0]).decision == 0
    bars = [block for column in columns_of(seen[2]) for block in column if isinstance(block, Bar)]
    assert [bar.length for bar in bars] == approx(line.posterior, abs=1e-3)
    assert last.missing and last.decision == last.filled.decision


SHAPES = (
    *("line", "parallel lines", "crossing lines", "circle", "ellipse", "parabola", "hyperbola"),
    *("parallel planes", "ellipsoid", "elliptic paraboloid", "hyperboloid of one sheet", "elliptic cylinder"),
)


def hills(shape, seen):
    assert [scene.landscape for scene in seen[:2]] == [None, "joint"]
    assert seen[1].analysis.boundary(0, 1).shape == shape


def one_hill(seen):
    assert seen[-1].landscape == "joint" and len(seen[-1].analysis.members) == 1
    assert dblquad(lambda y, x: joints(seen[-1], (x, y))[0], -9, 9, -9, 9, epsabs=1e-3)[0] == approx(1, abs=1e-3)


def rising_hill(seen):
    hills("line", seen)
    before, after = (scene.analysis for scene in seen[1:])
    assert before.classifier.peaks[0] == before.classifier.peaks[1] < after.classifier.peaks[0]
    first, second = after.classifier.means
    assert joints(seen[-1], first)[0] / joints(seen[-1], second)[1] == approx(4)
    assert construct(before, 0, 1).x0[0] < construct(after, 0, 1).x0[0] < after.classifier.means[1, 0]


CLAIMS = {shape: partial(has_shape, shape) for shape in SHAPES} | {
    "machine": machine,
    "minimum error": minimum_error,
    "minimum loss": minimum_loss,
    "forms": forms,
    "dichotomizer": dichotomizer,
    "density 1": partial(density, 1),
    "density 2": ellipses,
    "estimates": estimates,
    "terms": terms,
    "three cases": three_cases,
    "case 1": partial(linear, 1),
    "boundary 1": partial(right_angle, 2),
    "boundary 1 in space": partial(right_angle, 3),
    "priors 1": partial(passes_the_mean, 1),
    "priors 2": partial(passes_the_mean, 2),
    "priors 3": partial(passes_the_mean, 3),
    "tight": tight,
    "nearest mean": nearest_mean,
    "case 2": partial(linear, 2),
    "mahalanobis": mahalanobis,
    "boundary 2": partial(slanted, 2),
    "boundary 2 in space": partial(slanted, 3),
    "whitening": whitening,
    "case 3": quadratic,
    "pieces": pieces,
    "density 2 as hills": one_hill,
    "boundary 1 as hills": partial(hills, "line"),
    "priors 2 as hills": rising_hill,
    "boundary 2 as hills": partial(hills, "line"),
    "case 3 as hills": partial(hills, "ellipse"),
    "four": four,
    "example": example,
    "derivation": example,
    "vertex": vertex,
    "error": error,
    "example's error": examples_error,
    "missing": missing,
}
