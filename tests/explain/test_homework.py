"""Solves 200 exercises from the LaTeX that a student is handed, without the engine, and marks the key."""

import csv
import io
import math
import re
from fractions import Fraction
from itertools import combinations
from statistics import NormalDist

import numpy as np
import pytest
from scipy import ndimage

from gdengine.homework import Recipe
from gdgui.base.spreadsheet import COMMA_CSV
from gdgui.explain.homework.answers import key_csv
from gdgui.explain.homework.latex import questions_latex
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.render.language import speak

ALL = ("estimates", "boundary", "class", "error")
VARIED = {"priors": "varied", "losses": "varied"}
RECIPES = [
    *({"shape": shape, "tasks": ALL} for shape in ("parabola", "circle", "crossing lines", "parallel lines", "line")),
    *({"shape": shape, "tasks": ALL, **VARIED} for shape in ("point", "two points", "ellipse", "hyperbola", "plane")),
    *({"shape": shape, "source": "given", "tasks": ALL[1:]} for shape in ("line", "two points", "cone", "ellipsoid")),
    {"case": 1, "tasks": ALL, "priors": (0.3, 0.7), "losses": ((1, 3), (2, 0))},
    {"case": 1, "features": 3, "classes": 3},
    {"case": 2, "classes": 4, "source": "given", **VARIED},
    {"features": 1, "classes": 3},
    {"features": 3, "tasks": ALL},
    {"classes": 3, "priors": "varied"},
]
NOTATIONS = ("omega", "bishop", "hastie", "names")
EACH = 10
LOWERED = str.maketrans("1234", "₁₂₃₄")
PRIOR = r"(?:P\((?:\\omega|C)_\{\d\}\)|P\(\\#\d\)|\\pi_\{\d\})"


def numbers_in(text):
    text = re.sub(r"\\t?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text).replace(r"\ensuremath{-}", "-").replace("−", "-")
    return [Fraction(each) for each in re.findall(r"-?\d+(?:[./]\d+)?", text)]


def stated(page, symbol):
    """The numbers on the right of each `symbol` = …"""
    return [numbers_in(each) for each in re.findall(symbol + r"\n  \\brk = (.*)", page)]


def gaussians_on(page):
    rows = re.findall(r"^[^&\n]*\d\}? & (.*) \\\\$", page.partition(r"\end{tabular}")[0], re.MULTILINE)
    if not rows:
        means = stated(page, r"\\mu\}?_\{\d\}")
        matrices = stated(page, r"\\[sS]igma\}?_\{\d\}(?:\^\{2\})?")
        return [(np.array(m), np.reshape(s, (len(m), -1))) for m, s in zip(means, matrices, strict=True)]
    classes = [np.array([numbers_in(cell) for cell in row.split("&") if cell.strip()]) for row in rows]
    assert all(value.denominator == 1 and abs(value) < 10 for points in classes for value in points.flat)
    return list(estimates_by_the_formula(page, classes))


def estimates_by_the_formula(page, classes):
    """The sheet's own formula says what is summed, over which points, and what the sum is divided by."""
    formula = re.search(r"\\[sS]igma\}?(?:_\{[ik]\})?(?:\^\{2\})?\n  \\brk = \\frac\{1\}\{(.*?)\} (\\sum.*)", page)
    divisor, summed = formula.groups()
    means = [points.sum(axis=0) / len(points) for points in classes]
    scatters = [(points - mean).T @ (points - mean) for points, mean in zip(classes, means, strict=True)]
    sentences = re.sub(r"\\begin\{working\}.*?\\end\{working\}", "", page, flags=re.DOTALL)
    for points, mean, own in zip(classes, means, scatters, strict=True):
        scatter = sum(scatters) if summed.count(r"\sum") == 2 else own
        if r"\|" in summed:
            scatter = scatter.trace() * np.eye(len(mean), dtype=int)
        for letter in divisor.split(r"\,"):
            defined = re.search(rf"(?<![\w\\]){letter[0]}(?:\\textsubscript\{{.\}}|~=~(\d))? (?:is|je) ", sentences)
            assert defined, f"the sheet does not say what {letter} is"
            scatter = scatter / {"n": len(points), "N": sum(map(len, classes)), "d": int(defined[1] or 0)}[letter[0]]
        yield mean, scatter


def log_joint(gaussian, prior):
    """ln P(ω) p(x|ω) as the matrix of a quadratic form in (x, 1)."""
    mean, covariance = (each.astype(float) for each in gaussian)
    centring = np.column_stack([np.eye(len(mean)), -mean])
    form = -centring.T @ np.linalg.inv(covariance) @ centring / 2
    form[-1, -1] += math.log(prior) - math.log(np.linalg.det(2 * np.pi * covariance)) / 2
    return form


def at(form, point):
    point = np.append(np.array(point, dtype=float), 1)
    return point @ form @ point


def shape_of(form):
    """By the textbook's table of the signs of the eigenvalues: of the quadratic part, and of the whole form."""

    def signs(matrix):
        values = np.linalg.eigvalsh(matrix)
        return "".join(sorted((str((values > 1e-9).sum()), str((values < -1e-9).sum()))))

    square = form[:-1, :-1]
    is_round = np.allclose(square, square[0, 0] * np.eye(len(square)))
    return {
        (1, "00", "11"): "point",
        (1, "01", "11"): "two points",
        (2, "00", "11"): "line",
        (2, "01", "11"): "parallel lines",
        (2, "01", "12"): "parabola",
        (2, "02", "12"): "circle" if is_round else "ellipse",
        (2, "11", "11"): "crossing lines",
        (2, "11", "12"): "hyperbola",
        (3, "00", "11"): "plane",
        (3, "02", "13"): "elliptic paraboloid",
        (3, "03", "13"): "sphere" if is_round else "ellipsoid",
        (3, "12", "12"): "cone",
    }[len(square), signs(square), signs(form)]


def residual(equation, point):
    """The left side of a printed equation less the right, at a point."""
    text = re.sub(r"\s", "", equation).translate(str.maketrans("−₁₂₃", "-abc")).replace("²", "**2")
    text = re.sub(r"(?<=[\dabc)])(?=[x(])", "*", text)
    values = {"x": point[0], **dict(zip(("xa", "xb", "xc"), point, strict=False))}
    left, right = (eval(side, {}, values) for side in text.split("="))
    return left - right


def check_boundary(printed, form):
    equations, d = printed.split(" or "), len(form) - 1
    points = np.random.default_rng(0).uniform(-6, 6, (20, d))
    true = np.array([at(form, point) for point in points])
    said = np.array([math.prod(residual(each, point) for each in equations) for point in points])
    assert said * (said @ true) / (said @ said) == pytest.approx(true, abs=2e-3 * np.abs(true).max())


def error_of(gaussians, priors, form):
    """Projected on a line, where class 1 wins wherever the form is positive."""
    flat = np.allclose(form[:-1, :-1], 0)
    way = 2 * form[-1, :-1] if flat else np.ones(1)
    polynomial = [1, form[-1, -1]] if flat else [form[0, 0], 2 * form[0, 1], form[1, 1]]
    ends, error = [-1e3, *sorted(np.roots(polynomial)), 1e3], 0
    for low, high in zip(ends, ends[1:], strict=False):  # noqa: RUF007
        loser = int(np.polyval(polynomial, (low + high) / 2) > 0)
        mean, covariance = (each.astype(float) for each in gaussians[loser])
        density = NormalDist(way @ mean, math.sqrt(way @ covariance @ way))
        error += priors[loser] * (density.cdf(high) - density.cdf(low))
    return error


def separation(first, second):
    apart, one, other = (each.astype(float) for each in (first[0] - second[0], first[1], second[1]))
    average = (one + other) / 2
    ratio = np.linalg.det(average) / math.sqrt(np.linalg.det(one @ other))
    return apart @ np.linalg.solve(average, apart) / 8 + math.log(ratio) / 2


def check_simple(gaussians):
    for mean, covariance in gaussians:
        inverse = np.linalg.inv(covariance.astype(float))
        assert all(value.denominator == 1 for value in mean) and all(v.denominator <= 6 for v in covariance.flat)
        assert all(abs(Fraction(value).limit_denominator(6) - value) < 1e-9 for value in inverse.flat)
    assert 0.45 < separation(*gaussians[:2]) < 1.56


def check_estimates(key, gaussians, case):
    for index, (mean, covariance) in enumerate(gaussians, 1):
        lowered = str(index).translate(LOWERED)
        assert numbers_in(key[f"μ{lowered}"]) == list(mean)
        if case == 1:
            assert (covariance == numbers_in(key["σ²"])[0] * np.eye(len(mean), dtype=int)).all()
        else:
            name = "Σ" if case == 2 else f"Σ{lowered}" if len(mean) > 1 else f"σ{lowered}²"
            assert numbers_in(key[name]) == list(covariance.flat)


def mark(page, key, recipe):
    gaussians = gaussians_on(page)
    count = len(gaussians)
    priors = [float(value) for (value,) in stated(page, PRIOR)]
    losses = np.array(stated(page, r"\\lambda_\{\d\d\}") or 1 - np.eye(count), dtype=float).reshape(count, count)
    assert count == recipe.classes and sum(priors) == pytest.approx(1)
    check_simple(gaussians)
    if "estimates" in recipe.tasks:
        check_estimates(key, gaussians, recipe.case)
    joints = list(map(log_joint, gaussians, priors))
    forms = {}
    for i, j in combinations(range(count), 2):
        form = forms[i, j] = joints[i] - joints[j]
        form[-1, -1] += math.log((losses[i, j] - losses[i, i]) / (losses[j, i] - losses[j, j]))
        equation = [value for name, value in key.items() if name.startswith("Boundary")][len(forms) - 1]
        check_boundary(equation, form)
    assert (
        shape_of(forms[0, 1]) == next(value for name, value in key.items() if name.startswith("Shape")) == recipe.shape
    )

    point = numbers_in(re.search(r"x = (\(.*?\)|\S*\d)", page.partition(r"\begin{itemize}")[2])[1])
    posteriors = np.exp([at(joint, point) for joint in joints])
    posteriors /= posteriors.sum()
    risks = posteriors @ losses
    assert numbers_in(key["Test point"]) == point and np.diff(np.sort(risks))[0] > 0.02
    assert [float(value) for name, value in key.items() if name[:2] == "P("] == pytest.approx(posteriors, rel=1e-3)
    assert key["Decision"].translate(LOWERED).endswith(str(risks.argmin() + 1).translate(LOWERED))
    if "Bhattacharyy" in page:
        bound = math.sqrt(priors[0] * priors[1]) * math.exp(-separation(*gaussians))
        assert float(key["Bhattacharyya bound"]) == pytest.approx(bound, rel=1e-3)
    elif "error" in recipe.tasks:
        assert float(key["Probability of error"]) == pytest.approx(error_of(gaussians, priors, forms[0, 1]), rel=1e-3)
    return frozenset((*mean, *covariance.flat) for mean, covariance in gaussians)


def key_of(sheets):
    return list(csv.DictReader(io.StringIO(key_csv(sheets).removeprefix("\ufeff"))))


@pytest.mark.parametrize("seed", range(len(RECIPES)))
def test_the_key_agrees_with_an_independent_solution_of_the_printed_data(prepared_app, seed):
    recipe = Recipe.of(**RECIPES[seed])
    speak("cs" if seed % 3 == 2 else "en")
    sheets = sheets_of(Assignment(recipe, seed, EACH, notation=NOTATIONS[seed % len(NOTATIONS)]))
    pages = questions_latex(sheets).partition(r"\begin{document}")[2].split(r"\clearpage")
    speak("en")  # for the key's headings
    assert len({mark(page, key, recipe) for page, key in zip(pages, key_of(sheets), strict=True)}) == EACH


def test_no_cell_of_the_key_is_a_formula_or_a_date():
    names = ("=1+1", "@SUM(A1)", '-2;"=3', "1/2", "(5)", "Novák, Jan")
    key = key_of(sheets_of(Assignment(Recipe.of(features=1), 1, 1, names)))
    assert [row["Name"] for row in key] == [*(f"'{name}" for name in names[:-1]), names[-1]]
    assert not any(re.match(r"[=+@]|-\D|\d+/", cell) for row in key for cell in row.values())


def test_the_working_stops_at_what_is_asked():
    def titles(*tasks):
        return [step.title for step in sheets_of(Assignment(Recipe.of(tasks=tasks), 1, 1))[0].working]

    assert titles("estimates") == ["The classes", "Means", "Covariances", "Answer"]
    assert "The boundary" in titles("boundary") and "The boundary" not in titles("class")
    assert "Posteriors" in titles("class") and titles("error")[-1] == "The Bhattacharyya bound"


@pytest.mark.parametrize(("losses", "rule"), [(None, "greatest posterior"), ("varied", "risks R. The least")])
def test_a_sheet_that_asks_only_for_the_error_says_what_the_rule_is(losses, rule):
    assert rule in questions_latex(sheets_of(Assignment(Recipe.of(case=2, losses=losses, tasks=("error",)), 1, 1)))


def test_with_decimal_commas_the_keys_numbers_change_and_its_equations_stay():
    sheets = sheets_of(Assignment(Recipe.of(features=1, tasks=ALL), 1, 3))
    rows = csv.DictReader(io.StringIO(key_csv(sheets, COMMA_CSV).removeprefix("\ufeff")), delimiter=";")
    for row, plain in zip(rows, key_of(sheets), strict=True):
        numeric = {name for name in row if name.startswith("P")}
        assert len(numeric) == 3 and all(row[name] == plain[name].replace(".", ",") != plain[name] for name in numeric)
        assert row.pop("Test point") == plain["Test point"].replace(".", ",")
        assert all(row[name] == plain[name] for name in row.keys() - numeric)


def holds(scene, place):
    ends = np.reshape(scene.viewpoint.view, (2, 2))[: len(place)]
    return bool(np.all((ends[:, 0] < place) & (place < ends[:, 1])))


@pytest.mark.parametrize("choices", [{}, VARIED, {"case": 1, **VARIED}, {"classes": 3}, {"classes": 4, **VARIED}])
def test_in_one_feature_the_figure_holds_every_point_where_the_decision_changes(choices):
    line = np.arange(-200, 200, 0.02)
    for sheet in sheets_of(Assignment(Recipe.of(features=1, **choices), 1, EACH)):
        decisions = sheet.scene.analysis.classifier.decide(line[:, None])
        changes = line[1:][np.diff(decisions) != 0, None]
        assert len(changes) and all(holds(sheet.scene, place) for place in [*changes, sheet.scene.probe])


@pytest.mark.parametrize("shape", ["circle", "ellipse", "hyperbola", "parallel lines", "crossing lines"])
def test_in_two_features_the_figure_holds_the_test_point_each_branch_and_all_of_a_closed_curve(shape):
    regions = {"circle": 2, "ellipse": 2, "hyperbola": 3, "parallel lines": 3}
    for sheet in sheets_of(Assignment(Recipe.of(shape=shape), 1, EACH)):
        scene = sheet.scene
        axes = (np.linspace(low, high, 150) for low, high in np.reshape(scene.viewpoint.view, (2, 2)))
        first = scene.analysis.classifier.decide(np.stack(np.meshgrid(*axes), -1).reshape(-1, 2)).reshape(150, 150) == 0
        rim = np.concatenate([first[0], first[-1], first[:, 0], first[:, -1]])
        assert holds(scene, scene.probe)
        if shape == "crossing lines":  # pixels join the regions at the crossing, so count them round the rim
            assert sum(np.diff(side).sum() for side in (first[0], first[-1], first[:, 0], first[:, -1])) == 4
        else:
            assert ndimage.label(first)[1] + ndimage.label(~first)[1] == regions[shape]
            assert regions[shape] == 3 or len(set(rim)) == 1
