"""The steps after the boundary, read back from their print and solved again with scipy."""

import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import log_ndtr
from scipy.stats import multivariate_normal, norm

from gdengine.worked.outcomes import log_phi
from gdgui.explain.derivation import derive, slide_derivation, step_count
from gdgui.explain.derivation.steps import Line
from tests.explain.derivation.reading import Calculator, Symbolic, sides_of
from tests.explain.derivation.solving import printed, sentences, variables
from tests.scenes import given_scene, worked_example

UNIT = np.eye(2)


@st.composite
def exercises(draw, widths=(1, 2, 3), counts=(2, 3), general_losses=True):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    d, c = draw(st.sampled_from(widths)), draw(st.sampled_from(counts))
    matrices = [root @ root.T + np.eye(d) for root in rng.integers(-2, 3, (c, d, d))]
    if draw(st.booleans()):
        matrices = matrices[:1] * c
    losses = (1 - np.eye(c)) * (rng.integers(1, 6, (c, c if general_losses else 1)) if draw(st.booleans()) else 1)
    reject = draw(st.sampled_from([None, None, 0.27])) if general_losses else None
    moments = zip(rng.integers(-3, 4, (c, d)), matrices, strict=True)
    scene = given_scene(*moments, losses=tuple(map(tuple, losses.tolist())), reject=reject)
    priors = rng.integers(1, 5, c) if draw(st.booleans()) else np.ones(c)
    return replace(scene, problem=scene.problem.with_priors(tuple(priors)), probe=tuple(rng.integers(-4, 5, d) / 1.0))


class Textbook:
    def __init__(self, scene):
        problem = scene.problem
        self.normals = [multivariate_normal(each.given.mean, each.given.covariance) for each in problem.classes]
        weights = np.array([each.weight for each in problem.classes])
        self.priors, self.losses, self.reject = weights / weights.sum(), np.array(problem.losses), problem.reject

    def posteriors(self, x):
        logs = np.array([each.logpdf(x) for each in self.normals]).T + np.log(self.priors)
        odds = np.exp(logs - logs.max(axis=-1, keepdims=True))
        return odds / odds.sum(axis=-1, keepdims=True)

    def risks(self, x):
        """Rejecting is last."""
        risks = self.posteriors(x) @ self.losses
        return np.concatenate([risks, np.full((*risks.shape[:-1], 1), self.reject or np.inf)], axis=-1)


def check_numbers(steps, known, slack=4e-3):
    """Every side that is all numbers must have the value of its line's name. Returns the names that were checked."""
    checked = set()
    for (_, name), *others in sides_of(steps):
        for relation, side in others:
            try:
                value = Calculator(side, {}).value()
            except Symbolic:
                continue
            size = np.abs(Calculator(side, {}, sizes=True).value())
            tolerance = slack * np.maximum(1, -np.log(size + 1e-300)) if relation != "=" else 1e-9
            assert np.all(np.abs(value - np.squeeze(known[name])) <= tolerance * size + 1e-300), (name, side)
            checked.add(name)
    return checked


def words(steps):
    return " ".join(part for step in steps for part in step.parts if isinstance(part, str))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(exercises())
def test_the_test_point_is_worked_to_its_decision(scene):
    book, point = Textbook(scene), np.array(scene.probe)
    x = "x" if len(point) == 1 else r"\mathbf{x}"
    densities, risks = np.array([each.pdf(point) for each in book.normals]), book.risks(point)
    known = {x: point, f"p({x})": densities @ book.priors}
    for k, each in enumerate(book.normals):
        name, offset = rf"\omega_{{{k + 1}}}", point - each.mean
        known[f"r_{{{k + 1}}}^{{2}}"] = offset @ np.linalg.solve(each.cov, offset)
        known |= {f"p({x} | {name})": densities[k], f"P({name} | {x})": book.posteriors(point)[k]}
        known[f"R({name} | {x})"] = risks[k]
    steps = derive(scene, ["probe"])
    assert check_numbers(steps, known | {r"(\lambda_{ki})": book.losses, r"\lambda_{r}": book.reject}) >= set(known)
    names = [*("ω₁", "ω₂", "ω₃")[: len(densities)], "reject"]
    best = [names[k] for k in np.flatnonzero(risks <= risks.min() * (1 + 1e-12))]
    assert [name for name in names if name in steps[-1].parts[-1]] == best
    assert ("A tie" in words(steps)) == (len(best) > 1)


def gap_and_rule(scene, xs):
    """gᵢ − gⱼ − t from scipy, and the printed inequality as a number that is positive where it holds."""
    book = Textbook(scene)
    one, other = (book.normals[k].logpdf(xs) + np.log(book.priors[k] * book.losses[k].max()) for k in (0, 1))
    step = derive(scene, ["rule"])[0]
    boxed = [part for part in step.parts if isinstance(part, Line) and part.boxed]
    if not boxed:
        return one - other, None
    (((_, left), (relation, right)),) = sides_of([replace(step, parts=boxed)])
    sides = np.array([Calculator(f"{left} - ({right})", variables(x)).value() for x in xs])
    return one - other, sides * {">": 1, "<": -1}[relation]


def check_the_rule(scene):
    xs = np.random.default_rng(0).normal(0, 3, (12, scene.problem.dimension))
    gap, rule = gap_and_rule(scene, xs)
    text = sentences(scene)
    if rule is None:
        verdict = (
            "tie everywhere" if np.allclose(gap, 0) else "ω₁ is never worse" if gap[0] > 0 else "ω₂ is never worse"
        )
        assert verdict in text
        return
    stated = re.search(r"(?:side|Divided) by ≈?([−\d./]+)", text)
    divisor = float(Fraction(stated[1].replace("−", "-"))) if stated else 1
    assert abs(divisor) * rule == pytest.approx(gap, abs=5e-3 * np.abs(gap).max())
    assert ("turned the inequality" in text) == (divisor < 0)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(exercises(general_losses=False))
def test_the_inequality_holds_where_the_first_class_wins_and_its_divisor_is_stated(scene):
    check_the_rule(scene)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "matrices", [(UNIT, np.diag([1, 4])), (np.diag([1, 4]), np.diag([4, 1])), (UNIT, 4 * UNIT), (UNIT, UNIT)]
)
def test_the_rule_of_two_lines_a_circle_and_identical_classes(matrices, order):
    scene = given_scene(*(((1, 2), each) for each in matrices[::order]), losses=((0, 1), (1, 0)))
    check_the_rule(scene)
    check_the_rule(replace(scene, problem=scene.problem.with_priors((1, 9))))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(exercises(widths=(1,)))
def test_the_intervals_and_the_error_of_one_feature_agree_with_a_fine_grid(scene):
    book, (xs, step) = Textbook(scene), np.linspace(-25, 25, 100_001, retstep=True)
    risks = book.risks(xs)
    decided = (risks <= risks.min(axis=1, keepdims=True) * (1 + 1e-9)).argmax(axis=1)
    stated = np.full(len(xs), -1)
    for (_, name), (_, union) in sides_of(derive(scene, ["rule"])[-1:]):
        for ends in re.findall(r"\\left\(\{(.*?)\},\\ \{(.*?)\}\\right\)", union):
            start, end = (Calculator(each, {r"\infty": np.inf}).value() for each in ends)
            stated[(start <= xs) & (xs <= end)] = (int(name[3]) - 1) % (len(book.priors) + 1)
    assert (stated != decided).sum() * step < 0.03
    wrong = [(decided != k) & (decided < len(book.priors)) for k in range(len(book.priors))]
    errors = [each.pdf(xs[where]).sum() * step for each, where in zip(book.normals, wrong, strict=True)]
    known = {rf"\varepsilon_{{{k + 1}}}": error for k, error in enumerate(errors)} | {"P_{e}": errors @ book.priors}
    results = {sides[0][1]: sides[1:] for sides in sides_of(derive(scene, ["error"])[:1])}
    assert "P_{e}" in results
    for name in known.keys() & results.keys():
        for _, side in (each for each in results[name] if "Delta" not in each[1]):
            assert Calculator(side, {}).value() == pytest.approx(known[name], rel=5e-3, abs=2e-4)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(exercises(widths=(2, 3), counts=(2,), general_losses=False))
def test_the_linear_error_the_bound_and_the_eigenvalues(scene):
    book = Textbook(scene)
    (one, other), priors = book.normals, book.priors
    apart, average = one.mean - other.mean, (one.cov + other.cov) / 2
    normal, determinants = np.linalg.solve(average, apart), np.linalg.det([average, one.cov, other.cov])
    k = apart @ normal / 8 + np.log(determinants[0] / np.sqrt(determinants[1:].prod())) / 2
    known = {r"k(\tfrac{1}{2})": k, "B": np.sqrt(priors.prod()) * np.exp(-k)}
    shared = np.array_equal(one.cov, other.cov)
    for index, each in [("", one)] if shared else [("_{1}", one), ("_{2}", other)]:
        known[rf"\boldsymbol{{\lambda}}(\mathbf{{\Sigma}}{index})"] = np.linalg.eigvalsh(each.cov)[::-1]
    optional = {r"\mathbf{M}": average, r"|\mathbf{M}|": determinants[0]}
    optional |= {rf"|\mathbf{{\Sigma}}{index} - \lambda \mathbf{{I}}|": 0 for index in ("", "_{1}", "_{2}")}
    if shared and apart.any():
        bias = np.log(priors[0] * book.losses[0, 1] / (priors[1] * book.losses[1, 0]))
        cut, spread = normal @ (one.mean + other.mean) / 2 - bias, np.sqrt(normal @ one.cov @ normal)
        errors = norm(normal @ one.mean, spread).cdf(cut), norm(normal @ other.mean, spread).sf(cut)
        known |= {"P_{e}": errors @ priors, r"\Delta": spread, r"\Delta^{2}": spread**2}
        optional |= {"b": bias, r"\varepsilon_{1}": errors[0], r"\varepsilon_{2}": errors[1]}
        optional[r"\boldsymbol{\mu}_{1} - \boldsymbol{\mu}_{2}"] = apart
    steps = derive(scene, ["error", "eigenvalues"])
    assert check_numbers(steps, known | optional) >= set(known)
    assert ("no closed form" in words(steps)) == ("P_{e}" not in known)
    for (_, _), (_, polynomial), *zero in sides_of(steps[-1:]):
        if zero:
            roots = np.concatenate([np.linalg.eigvalsh(each.cov) for each in book.normals])
            assert sorted(abs(Calculator(polynomial, {r"\lambda": root}).value()) for root in roots)[1] < 1e-9


def test_the_worked_example_has_the_syllabus_bound_and_its_rule():
    lines = printed(worked_example())
    assert any(line.startswith("B =") and line.endswith(r"\approx 0.008191") for line in lines)
    assert "x_{2} > 3.514 - 1.125 x_{1} + 0.1875 x_{1}^{2}" in lines


def test_only_given_gaussians_that_are_used_as_given_have_a_true_error():
    moments = ((0, 0), UNIT), ((2, 0), 2 * UNIT)
    assert "if these Gaussians were true" in sentences(worked_example(case=2))
    assert "if these Gaussians were true" in sentences(given_scene(*moments, case=2))
    assert "if these Gaussians were true" not in sentences(given_scene(moments[0], ((2, 0), UNIT)))


def test_a_point_on_the_boundary_is_a_tie():
    scene = replace(given_scene(((0, 0), UNIT), ((2, 0), UNIT)), probe=(1.0, 5.0))
    assert "A tie: ω₁, ω₂" in sentences(scene)
    assert any(
        line.startswith("P(") and line.endswith(r"\approx 0.5000025")
        for line in printed(replace(scene, probe=(1 - 5e-6, 5.0)))
    )


def test_a_far_point_has_no_density_of_zero_and_no_certain_class():
    lines = printed(replace(given_scene(((0,), [[1]]), ((2,), [[1]])), probe=(1000.0,)))
    ends = {line.split(" = ")[0].split(r" \approx")[0]: line for line in lines}
    assert ends[r"p(x | \omega_{1})"].endswith(r"\approx e^{-500000.9189}")
    assert ends[r"P(\omega_{2} | x)"].endswith(r"\approx 1")


@pytest.mark.parametrize("z", [-1e6, -40, -30.001, -29.999, -3, 0, 2])
def test_the_logarithm_of_phi_holds_far_into_the_tail(z):
    assert log_phi(z) == pytest.approx(log_ndtr(z), rel=1e-10)


def test_a_test_point_has_every_class_shown_before_it():
    scene = replace(given_scene(((0, 0), UNIT), ((2, 0), 2 * UNIT), ((0, 3), 3 * UNIT)), probe=(1.0, 1.0))
    names = [sides[0][1] for sides in sides_of(derive(scene))]
    for needed in (r"\boldsymbol{\mu}_{3}", r"P(\omega_{3})", r"\mathbf{\Sigma}_{3}^{-1}", r"|\mathbf{\Sigma}_{3}|"):
        assert names.index(needed) < names.index("r_{3}^{2}")


def test_a_slide_ends_at_the_boundary_unless_it_has_a_test_point():
    scene = worked_example()
    assert slide_derivation(scene)[-1].title == "Equation and shape"
    assert slide_derivation(replace(scene, probe=(3.0, 2.0)))[-1].title == "Risks and decision"
    assert step_count(scene) == len(slide_derivation(scene)) < len(derive(scene))
