from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multivariate_normal

from gdgui.explain.derivation import derive, step_count
from gdgui.explain.derivation.numbers import number
from gdgui.explain.derivation.steps import ROUNDED, Line
from gdgui.model.scene import blank_scene
from tests.explain.derivation.reading import Calculator, Symbolic, sides_of
from tests.scenes import FIRST, SECOND, given_scene, point_scene, random_scene, worked_example


def printed(scene):
    return [" ".join(f"{relation} {side}" for relation, side in sides).strip() for sides in sides_of(derive(scene))]


def sentences(scene):
    return " ".join(part for step in derive(scene) for part in step.parts if isinstance(part, str))


def textbook(scene):
    """What each symbol should be, from the syllabus's formulas and plain numpy; and gᵢ − gⱼ − t from scipy."""
    problem, case = scene.problem, scene.analysis.case
    d, c, lost = problem.dimension, len(problem.classes), int(problem.estimator == "unbiased")
    mu, sigma, w, W, S = (r"\mu", r"\sigma", "w", "W", "S") if d == 1 else (r"\boldsymbol{\mu}", *BOLD)
    square = "^{2}" * (d == 1)
    clouds = [each.points.values for each in problem.classes]
    priors = np.array([len(each.points) if problem.priors == "counts" else each.weight for each in problem.classes])
    priors = priors / priors.sum()
    if problem.source == "given":
        means, own = zip(*((each.given.mean, each.given.covariance) for each in problem.classes), strict=True)
        pooled, scatters = np.average(own, axis=0, weights=priors), own
    else:
        means = [cloud.mean(axis=0) for cloud in clouds]
        own = [np.atleast_2d(np.cov(cloud.T, ddof=lost)) for cloud in clouds]
        scatters = [(len(cloud) - lost) * each for cloud, each in zip(clouds, own, strict=True)]
        pooled = sum(scatters) / (sum(map(len, clouds)) - lost * c)
    shared = pooled if case == 2 else np.eye(d) * np.trace(pooled) / d
    used = own if case == 3 else [shared] * c
    known = {sigma + square: shared, rf"\hat{{{sigma}}}": pooled, r"\sigma^{2}": shared[0, 0]}
    for k, (mean, matrix) in enumerate(zip(means, used, strict=True)):
        i, inverse, determinant = f"_{{{k + 1}}}", np.linalg.inv(matrix), np.linalg.det(matrix)
        constant = -mean @ inverse @ mean / 2 - (case == 3) * np.log(determinant) / 2 + np.log(priors[k])
        name = sigma + i * (case == 3)
        known |= {mu + i: mean, sigma + i + square: own[k], S + i: scatters[k], rf"P(\omega{i})": priors[k]}
        known |= {f"|{name}|": determinant, name + "^{-1}": inverse}
        known |= {W + i: -inverse / 2 * (case == 3), w + i: inverse @ mean, f"w_{{{k + 1}0}}": constant}
        x = PROBE[:d]
        known[f"g{i}({'x' if d == 1 else BOLD_X})"] = x @ known[W + i] @ x + inverse @ mean @ x + constant
    i, j = scene.pair
    losses = np.array(problem.losses) if problem.losses else 1 - np.eye(c)
    known |= {rf"\lambda_{{{true + 1}{decided + 1}}}": loss for (true, decided), loss in np.ndenumerate(losses)}
    t = known["t"] = np.log((losses[j, i] - losses[j, j]) / (losses[i, j] - losses[i, i]))
    apart, middle = means[i] - means[j], (means[i] + means[j]) / 2
    normal = np.linalg.solve(used[i], apart)
    known[w] = apart if case == 1 else normal
    known["x_{0}" if d == 1 else BOLD_X + "_{0}"] = middle - (np.log(priors[i] / priors[j]) - t) * apart / (
        apart @ normal
    )

    def gap(x):
        one, other = (multivariate_normal(means[k], used[k]).logpdf(x) + np.log(priors[k]) for k in (i, j))
        return one - other - t

    return known, gap


BOLD = [rf"\mathbf{{{letter}}}" for letter in (r"\Sigma", "w", "W", "S")]
BOLD_X = r"\mathbf{x}"
PROBE = np.array([0.7, -1.3, 2.1, 0.4])


def variables(x, t=0.0):
    return {"t": t, "x": x[0], **{f"x_{{{k + 1}}}": value for k, value in enumerate(x)}}


def assert_reads(latex, expected, exact, values):
    size = Calculator(latex, values, sizes=True).value()
    error = np.abs(Calculator(latex, values).value() - np.squeeze(expected))
    assert np.all(error <= (1e-9 if exact else 2e-3) * size + 1e-10), (latex, expected)


def check_every_number(scene):
    """Returns how many sides were checked. A side with numbers in it but no expected value fails."""
    known, gap = textbook(scene)
    x, checked = PROBE[: scene.problem.dimension], 0
    values, steps = variables(x, known["t"]), derive(scene)
    for (_, name), *others in sides_of(steps[:-1]):
        for relation, side in others:
            for symbol in (key for key in known if key.startswith("|")):
                side = side.replace(symbol, f"({known[symbol]:.30f})")
            try:
                if side == "0" and name not in known:
                    assert_reads(name, gap(x), relation == "=", values)
                else:
                    Calculator(side, values).value()
                    assert_reads(side, known[name], relation == "=", values)
                checked += 1
            except Symbolic:
                assert "pmatrix" not in side
    return checked


def check_the_equation(scene):
    """The printed equation, or the product of two, is a multiple of gᵢ − gⱼ − t."""
    (_, gap), d = textbook(scene), scene.problem.dimension
    last = derive(scene)[-1]
    boxed = list(
        sides_of([replace(last, parts=[part for part in last.parts if isinstance(part, Line) and part.boxed])])
    )
    if not boxed:
        return
    xs = np.random.default_rng(0).normal(0, 3, (8, d))
    texts = [f"{left} - ({right})" for (_, left), (_, right) in boxed]
    found, sizes = (
        np.array([np.prod([Calculator(text, variables(x), sizes).value() for text in texts]) for x in xs])
        for sizes in (False, True)
    )
    truth = np.array([gap(x) for x in xs])
    error = found - truth * (found @ truth) / (truth @ truth)
    exact = all(relation == "=" for _, (relation, _) in boxed)
    assert np.abs(error).max() <= (1e-9 if exact else 2e-3) * sizes.max()


@settings(derandomize=True, deadline=None, max_examples=120)
@given(
    seed=st.integers(0, 10**6),
    width=st.integers(1, 3),
    case=st.sampled_from([1, 2, 3]),
    estimator=st.sampled_from(["ml", "unbiased"]),
    kind=st.sampled_from(["integers", "reals", "given"]),
    priors=st.sampled_from([None, (1, 3, 1), (0.9997, 0.0002, 0.0001)]),
    losses=st.sampled_from([None, ((0, 2, 2), (5, 0.5, 5), (1, 1, 0))]),
    pair=st.sampled_from([(0, 1), (2, 0), (1, 2)]),
)
def test_every_printed_number_is_right(seed, width, case, estimator, kind, priors, losses, pair):
    rng, options = np.random.default_rng(seed), {"case": case, "estimator": estimator, "losses": losses}
    if kind == "reals":
        scene = random_scene(seed, 3, 12, width, priors="counts", **options)
    elif kind == "given":
        roots = rng.integers(-2, 3, (3, width, width))
        scene = given_scene(*((rng.integers(-5, 6, width), root @ root.T + np.eye(width)) for root in roots), **options)
    else:
        corners = np.vstack([np.eye(width) * 9, np.zeros(width)])  # keep each class from lying flat
        scene = point_scene(*(np.vstack([corners, rng.integers(-4, 5, (k, width))]) + k for k in (0, 1, 2)), **options)
    scene = replace(scene, pair=pair, problem=scene.problem.with_priors(priors) if priors else scene.problem)
    if scene.analysis.boundary(*pair).shape == "none" and case < 3:
        return  # equal means have no x₀ to compare with
    assert check_every_number(scene) >= 12
    check_the_equation(scene)


def test_the_worked_example_reads_as_in_the_syllabus():
    lines = printed(worked_example())
    half, matrix = r"\tfrac{1}{2}", r"\begin{{pmatrix}} {} & 0 \\ 0 & {} \end{{pmatrix}}".format
    for start, end in [
        (r"\boldsymbol{\mu}_{1} = \frac{1}{4}\bigg[", r"= \begin{pmatrix} 3 \\ 6 \end{pmatrix}"),
        (r"\mathbf{\Sigma}_{1} = \frac{1}{4}\bigg[", "= " + matrix(half, 2)),
        (r"\mathbf{\Sigma}_{2}^{-1} =", "= " + matrix(half, half)),
        (r"x_{2} = \frac{59}{16} - \frac{1}{4} \ln 2", r"- \frac{9}{8} x_{1} + \frac{3}{16} x_{1}^{2}"),
        (r"x_{2} \approx 3.514", "- 1.125 x_{1} + 0.1875 x_{1}^{2}"),
        (r"\mathbf{v} \approx", r"\begin{pmatrix} 3 \\ 1.827 \end{pmatrix}"),
        (half, r"= \begin{pmatrix} 3 \\ 2 \end{pmatrix}"),
    ]:
        assert any(line.startswith(start) and line.endswith(end) for line in lines), start
    assert "parabola" in sentences(worked_example())
    assert check_every_number(worked_example()) >= 30


@pytest.mark.parametrize(
    ("case", "dropped"), [(1, ["2\\pi", "\\ln |", "x}^"]), (2, ["2\\pi", "\\ln |", "x}^"]), (3, ["2\\pi"])]
)
def test_each_case_strikes_out_its_own_terms(case, dropped):
    lines = [part for step in derive(worked_example(case=case)) for part in step.parts if isinstance(part, Line)]
    struck = [piece.latex for line in lines for piece in line.pieces if piece.struck]
    assert all(part in term for part, term in zip(dropped, struck, strict=True))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1 / 3, r"\frac{1}{3}"),
        (-59 / 16, r"-\frac{59}{16}"),
        (0.1 + 0.2, "0.3"),
        (0.3333, "0.3333"),
        (1 / 3 + 1e-9, ROUNDED + "0.3333"),
        (355 / 113, ROUNDED + "3.142"),
        (1e-30, r"1\cdot 10^{-30}"),
        (1e9 + 0.001, ROUNDED + r"1\cdot 10^{9}"),
    ],
)
def test_a_number_is_a_fraction_or_exact_only_when_it_really_is(value, text):
    assert number(value) == text


@pytest.mark.parametrize("case", [1, 2, 3])
def test_mending_shows_its_numbers(case):
    clouds = [[1.0, 1], [2, 2]] if case > 1 else [[1.0, 2]], [[5.0, 1]]
    everything = np.vstack(clouds)
    own = np.cov(np.array(clouds[0]).T, ddof=0) if case > 1 else np.zeros((2, 2))
    count, overall = len(everything), np.diag(everything.var(axis=0))
    shared = ((count - 1) * own * len(clouds[0]) / count + overall) / count
    expected = {r"\mathbf{D}": overall, r"\mathbf{\Sigma}": shared}
    expected |= {1: {r"\sigma^{2}": shared.trace() / 2}, 2: {}, 3: {r"\mathbf{\Sigma}_{1}": (own + shared) / 2}}[case]
    results = {sides[0][1]: sides[-1] for sides in sides_of(derive(point_scene(*clouds, case=case)))}
    for name, value in expected.items():
        assert_reads(results[name][1], value, results[name][0] == "=", {})


def test_a_constant_feature_is_left_out_and_the_others_keep_their_numbers():
    scene = point_scene(*([[7.0, *point] for point in cloud] for cloud in (FIRST, SECOND)), case=3)
    assert r"x_{3} \approx 3.514 - 1.125 x_{2} + 0.1875 x_{2}^{2}" in printed(scene)
    assert "left out" in sentences(scene)


def test_losses_that_make_no_conic_are_admitted():
    assert "not the boundary in the figure" in sentences(worked_example(reject=0.2))
    assert "not the boundary in the figure" not in sentences(worked_example(losses=((0, 1), (5, 0))))


def test_scenes_without_a_boundary_say_why():
    assert step_count(blank_scene()) == 0
    assert "only class" in sentences(point_scene(FIRST))
    assert "priors alone" in sentences(point_scene([[1.0, 1]], [[1.0, 1]]))
    assert "no boundary" in sentences(point_scene(FIRST, FIRST))
