"""Reads the printed solutions and the key with a calculator, and compares them with scipy's densities."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from gdengine.homework import Kind, Recipe
from gdengine.homework.shapes import SHAPES
from gdgui.explain.derivation.steps import Line
from gdgui.explain.homework.answers import answers_of
from gdgui.explain.homework.feedback import checker_of
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.explain.homework.solution import part_steps
from tests.explain.derivation.reading import Calculator, Symbolic, sides_of
from tests.explain.derivation.solving import PROBE, assert_reads, textbook, variables
from tests.explain.test_homework import ALL, VARIED
from tests.scenes import given_scene, point_scene, random_scene

RECIPES = [
    *({"shape": shape, "tasks": ALL, **({} if form.singular else VARIED)} for shape, form in SHAPES.items()),
    *({"shape": shape, "source": "given"} for shape in ("two points", "parabola", "hyperbola", "ellipsoid")),
    *({"features": features, "classes": 3, **VARIED} for features in (1, 2, 3)),
    {"case": 1, "classes": 4},
]
every_recipe = pytest.mark.parametrize("choices", RECIPES, ids=lambda each: " ".join(map(str, each.values()))[:28])
SUBSCRIPTS = str.maketrans("1234", "₁₂₃₄")


def sheets(choices, count=3):
    return sheets_of(Assignment(Recipe.of(**choices), 7, count))


def places(d):
    return np.random.default_rng(0).uniform(-7, 7, (12, d))


def read(latex, x):
    return float(Calculator(latex, variables(x)).value())


def assert_is_a_multiple(found, truth, exact):
    """Returns the factor."""
    factor = (found @ truth) / (truth @ truth)
    assert found == pytest.approx(factor * truth, abs=(1e-9 if exact else 2e-3) * np.abs(found).max()) and factor
    return factor


def steps_of_pair(sheet, i, j):
    """The steps from the pair's equation to its answer, by their titles."""
    suffix = f": ω{i + 1} | ω{j + 1}".translate(SUBSCRIPTS) * (sheet.recipe.classes > 2)
    titles = [step.title for step in sheet.working]
    start = titles.index("The boundary" + suffix)
    steps = sheet.working[start : titles.index("Answer" + suffix, start) + 1]
    return {step.title.removesuffix(suffix): step for step in steps}


def quadratic_of(gap, d):
    """W, w and w₀, from the function's values."""
    unit, w0 = np.eye(d), gap(np.zeros(d))
    square = np.array([[gap(a + b) - gap(a) - gap(b) + w0 for a in unit] for b in unit]) / 2
    return square, np.array([gap(a) - gap(-a) for a in unit]) / 2, w0


def check_the_formula(step, gap):
    ((a,),), (b,), c = quadratic_of(gap, 1)
    known = {"a": a, "b": b, "c": c, "D": b * b - 4 * a * c}
    for (_, name), *others in list(sides_of([step]))[1:]:
        for relation, side in others:
            tolerance = 1e-9 if relation == "=" else 2e-3
            if name == "x":
                roots = [Calculator(side.replace(r"\pm", sign), known).value() for sign in "+-"]
                assert sorted(roots) == pytest.approx(sorted(np.roots([a, b, c])), rel=1e-3, abs=5e-3)
            else:
                assert Calculator(side, known).value() == pytest.approx(known[name], rel=tolerance, abs=1e-9)


def check_the_axes(step, gap, d):
    square, w, _ = quadratic_of(gap, d)
    (_, (_, matrix)), ((_, left), (_, level)) = sides_of([step])
    assert Calculator(matrix, {}).value() == pytest.approx(square, rel=1e-3, abs=1e-9)
    values = [each for each in np.linalg.eigvalsh(square)[::-1] if abs(each) > 1e-9]
    centre = np.linalg.lstsq(2 * square, -w, rcond=1e-9)[0]
    slope = np.linalg.norm(w + 2 * square @ centre)
    coefficients = [read(left.replace("u", "x"), u) for u in np.eye(d)]
    assert coefficients == pytest.approx([*values, slope, 0, 0][:d], rel=1e-3, abs=1e-8)
    assert read(level, centre) == pytest.approx(0 if slope > 1e-8 else -gap(centre), rel=1e-3, abs=1e-8)


def check_the_measures(step, gap, d):
    said = {name: Calculator(side, {}).value() for (_, name), (_, side) in sides_of([step])}
    square, w, _ = quadratic_of(gap, d)
    if (vertex := said.pop(r"\mathbf{v}", None)) is not None:
        assert gap(vertex) == pytest.approx(0, abs=0.02)
        assert square @ (2 * square @ vertex + w) == pytest.approx(0, abs=0.02)
    if (centre := said.pop(r"\mathbf{m}", None)) is not None:
        assert centre == pytest.approx(np.linalg.solve(2 * square, -w), rel=1e-3, abs=1e-9)
    for axis, length in zip(np.eye(d), np.resize(*said.values(), d), strict=True) if said else ():
        assert gap(centre + length * axis) == pytest.approx(0, abs=5e-3 * abs(gap(centre)))


def check_the_lines(steps, gap, xs):
    """Each equation is a multiple of gᵢ − gⱼ − t, and each completed square an identity. Returns their number."""
    truth, count = np.array([gap(x) for x in xs]), 0
    for (_, left), (relation, right) in sides_of(steps):
        try:
            found = np.array([read(left, x) - read(right, x) for x in xs])
        except Symbolic:
            continue
        is_identity = r"\right)^{2}" in right and "^{2}" in left and r"\right)" not in left
        if is_identity:
            assert_reads(right, read(left, xs[0]), relation == "=", variables(xs[0]))
        else:
            assert_is_a_multiple(found, truth, relation == "=")
        count += 1
    return count


def check_the_answer(step, gap, xs, exact):
    chains = list(sides_of([step]))
    conditions = [chain for chain in chains if chain[1][0] in "<>"]
    equations = [chain for chain in chains if chain not in conditions]

    def holds(chain, x):
        values = [read(side, x) for _, side in chain]
        return all((a < b) == (sign == "<") for a, b, (sign, _) in zip(values, values[1:], chain[1:], strict=False))

    for x in (x for x in xs if abs(gap(x)) > 0.1):
        assert any(holds(chain, x) for chain in conditions) == (gap(x) > 0)
    truth = np.array([gap(x) for x in xs])

    def product(chains):
        return np.prod([[read(left, x) - read(right, x) for x in xs] for (_, left), (_, right) in chains], axis=0)

    (_, name), (relation, first) = equations[0]
    assert relation == "=" or not exact
    if r"\pm" in first:
        roots = [[("", name), ("=", first.replace(r"\pm", sign))] for sign in "+-"]
        assert_is_a_multiple(product(roots), truth, relation == "=")
        assert_is_a_multiple(product(equations[1:]), truth, exact=False)
        return
    if "Each of its two factors gives one part:" in step.parts:
        assert_is_a_multiple(product(equations[-2:]), truth, exact=False)
        equations = equations[:-2]
    for chain in equations:
        assert_is_a_multiple(product([chain]), truth, chain[1][0] == "=")


def check_the_steps(steps, scene, i, j, exact):
    d, steps = scene.problem.dimension, dict(steps)
    gap, xs = textbook(replace(scene, pair=(i, j)))[1], places(d)
    assert check_the_lines([steps.pop("The boundary")], gap, xs) == 1
    answer = steps.pop("Answer")
    if scene.analysis.boundary(i, j).kind == "none":
        assert f"ω{(i if gap(xs[0]) > 0 else j) + 1} is never worse".translate(SUBSCRIPTS) in answer.parts[0]
        return
    check_the_answer(answer, gap, xs, exact)
    if "The quadratic formula" in steps:
        check_the_formula(steps.pop("The quadratic formula"), gap)
    elif "Principal axes" in steps:
        check_the_axes(steps.pop("Principal axes"), gap, d)
    elif "Completing the square" in steps:
        assert check_the_lines([steps.pop("Completing the square")], gap, xs)
        check_the_measures(steps.pop("The shape"), gap, d)
    else:
        assert check_the_lines([steps.pop("Solving the equation")], gap, xs) == 1
    assert not steps


@every_recipe
def test_each_printed_step_to_the_boundary_is_right_and_the_result_exact(choices):
    for sheet in sheets(choices):
        for i, j in combinations(range(sheet.recipe.classes), 2):
            check_the_steps(steps_of_pair(sheet, i, j), sheet.scene, i, j, exact=True)


def test_rounding_errors_leave_no_term_in_the_equation():
    for sheet in sheets({"shape": "hyperbolic cylinder", "tasks": ALL, **VARIED}, 15):
        assert "10⁻" not in dict(answers_of(sheet, in_full=True))["Exact equation"]


def check_the_boundary_of(scene):
    steps = part_steps(scene, checker_of(scene.problem, None).parts["boundary"])
    titles = [step.title for step in steps]
    start = titles.index("The boundary")
    check_the_steps(zip(titles[start:], steps[start:], strict=True), scene, 0, 1, exact=False)
    return titles


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("settings", [{"case": 2}, {"case": 3}, {"case": 3, "diagonal": 1}])
def test_the_steps_are_right_for_points_that_are_no_exercise(width, settings):
    for seed in range(3):
        check_the_boundary_of(random_scene(seed, 2, 9, width, **settings))


@pytest.mark.parametrize("shape", [name for name, shape in SHAPES.items() if shape.rank and shape.features > 1])
def test_a_turned_boundary_is_solved_on_its_principal_axes(shape):
    members = sheets({"shape": shape, "source": "given"}, 1)[0].scene.analysis.members
    turn = np.linalg.qr(np.random.default_rng(1).normal(size=(SHAPES[shape].features,) * 2))[0]
    scene = given_scene(*((turn @ each.gaussian.mean, turn @ each.gaussian.covariance @ turn.T) for each in members))
    scene = replace(scene, problem=scene.problem.with_priors([each.prior for each in members]))
    assert ("Principal axes" in check_the_boundary_of(scene)) != SHAPES[shape].round


def value_of(text, x):
    """A cell of the key as Python."""
    text = re.sub(r"\s", "", text).translate(str.maketrans("−₁₂₃", "-abc")).replace("²", "**2")
    text = re.sub(r"(?<=[\dabc)])(?=[x(l])", "*", text).replace("or", " or ").replace("√", "sqrt")
    return eval(text, {"ln": np.log, "sqrt": np.sqrt, "x": x[0], **dict(zip(("xa", "xb", "xc"), x, strict=False))})


@every_recipe
def test_the_key_has_exact_inverses_discriminants_and_equations_and_the_sides(choices):
    for sheet in sheets(choices):
        recipe, key = sheet.recipe, dict(answers_of(sheet, in_full=True))
        known, xs, d = textbook(sheet.scene)[0], places(recipe.features), recipe.features
        for number in range(1, recipe.classes + 1):
            lowered, own = str(number).translate(SUBSCRIPTS), recipe.case == 3
            g = next(value for name, value in known.items() if name.startswith(f"g_{{{number}}}"))
            assert value_of(key[f"g{lowered}(x)"], PROBE[:d]) == pytest.approx(g, abs=1e-9)
            if d > 1:
                symbol = r"\mathbf{\Sigma}" + f"_{{{number}}}" * own
                inverse = value_of(key[f"Σ{lowered * own}⁻¹"].replace(";", ","), PROBE)
                assert inverse == pytest.approx(known[symbol + "^{-1}"].ravel(), abs=1e-9)
                assert value_of(key[f"|Σ{lowered * own}|"], PROBE) == pytest.approx([known[f"|{symbol}|"]])
        equations = [value for name, value in key.items() if name.startswith("Exact")]
        sides = [value for name, value in key.items() if name.endswith(" if")]
        for pair, equation, side in zip(combinations(range(recipe.classes), 2), equations, sides, strict=True):
            gap = textbook(replace(sheet.scene, pair=pair))[1]
            truth = np.array([gap(x) for x in xs])
            assert all(value_of(side, x) == (gap(x) > 0) for x in xs if abs(gap(x)) > 0.1)
            forms = {equation.replace("±", sign).replace("=", "-(") + ")" for sign in "+-"}
            found = np.prod([[value_of(form, x) for x in xs] for form in forms], axis=0)
            assert_is_a_multiple(found, truth, exact=True)


@every_recipe
def test_a_solution_follows_the_tasks_and_each_ends_with_its_result(choices):
    (sheet,) = sheets(choices, 1)
    starts = [number for number, step in enumerate(sheet.working) if step.task]
    assert [sheet.working[k].task for k in starts] == [f"({letter}) {task}" for letter, task in sheet.lettered_tasks]
    assert starts[0] == 0 and len(set(sheet.working)) == len(sheet.working)
    for last in (sheet.working[k - 1] for k in starts):
        assert last.title == "The regions" or any(isinstance(part, Line) and part.boxed for part in last.parts)


def test_a_task_shows_what_it_builds_on_if_that_is_not_asked():
    (sheet,) = sheets({"shape": "two points", "tasks": ("error",), **VARIED}, 1)
    titles = [step.title for step in sheet.working]
    assert {"Means", "Losses", "The quadratic formula"} < set(titles) and titles[-1] == "The probability of error"


@pytest.mark.parametrize("choices", [{"tasks": ALL, **VARIED}, {"classes": 3}, {"case": 1, "tasks": ALL}])
def test_the_steps_of_one_answer_give_no_later_answer(choices):
    scene = sheets(choices, 1)[0].scene
    names = {
        "mean1": r"\boldsymbol{\mu}_{1}",
        "mean2": r"\boldsymbol{\mu}_{2}",
        "variance": r"\sigma^{2}",
        "covariance1": r"\mathbf{\Sigma}_{1}",
        "covariance2": r"\mathbf{\Sigma}_{2}",
        **{f"posterior{k}": rf"P(\omega_{{{k}}} | \mathbf{{x}})" for k in (1, 2, 3)},
    }
    parts = checker_of(scene.problem, scene.probe).parts
    for name, part in parts.items():
        steps = part_steps(scene, part)
        given = {left for (_, left), *_ in sides_of(steps)}
        assert [each for each in parts if names.get(each) in given] == [name] * (name in names)
        assert ("decide ω" in str(steps)) == (part.kind == Kind.DECISION)


def test_points_that_all_coincide_have_a_sentence_for_their_steps():
    scene = point_scene([[1, 1]], [[1, 1], [1, 1]])
    for part in checker_of(scene.problem, None).parts.values():
        assert part_steps(scene, part)[0].parts == ("All points coincide, so the priors alone decide.",)
