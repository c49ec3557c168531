"""Solves a scene again from the textbook's formulas, and compares every number that its derivation prints."""

import re
from dataclasses import replace

import numpy as np
from scipy.stats import multivariate_normal

from gdgui.explain.derivation import derive
from gdgui.explain.derivation.steps import Line
from tests.explain.derivation.reading import Calculator, Symbolic, sides_of


def to_the_boundary(scene, **options):
    return derive(scene, ("classes", "estimates", "discriminants", "boundary"), **options)


def printed(scene):
    return [" ".join(f"{relation} {side}" for relation, side in sides).strip() for sides in sides_of(derive(scene))]


def sentences(scene):
    return " ".join(part for step in derive(scene) for part in step.parts if isinstance(part, str))


def is_singular(matrix):
    return np.linalg.eigvalsh(matrix)[0] < 1e-10


def covariances(case, shrink, diagonal, own, pooled, clouds, lost):
    """Each class's matrix in use, and every matrix on the way there by (accent, class), the pooled one's being None."""
    d, counts, found = len(pooled), [len(cloud) for cloud in clouds], {("hat", None): pooled}

    def weakened(matrix):
        return (1 - diagonal) * matrix + diagonal * np.diag(np.diag(matrix))

    def toward_round(matrix, share):
        return (1 - share) * matrix + share * np.trace(matrix) / d * np.eye(d)

    share, start = {1: 1, 2: shrink, 3: 0}[case], pooled
    if is_singular(weakened(toward_round(pooled, share))):
        found["D", None] = np.diag(np.vstack(clouds).var(axis=0, ddof=lost))
        start = found["bar", None] = ((sum(counts) - 1) * pooled + found["D", None]) / sum(counts)
    found["tilde", None] = toward_round(start, share)
    common = weakened(found["tilde", None])
    if case < 3:
        found["", None] = start if case == 1 else common
        return [common] * len(own), found | {("", k): matrix for k, matrix in enumerate(own)}
    for k, matrix in enumerate(own):
        found["hat", k], found["tilde", k] = matrix, (1 - shrink) * matrix + shrink * pooled
        found["", k] = found["check", k] = weakened(found["tilde", k])
        if is_singular(found["", k]):
            found["", k] = common if shrink == 1 else ((counts[k] - 1) * found["", k] + common) / counts[k]
    # The pooled Σ without an accent is what singular matrices borrow from, or else what shrinkage moves toward.
    found["", None] = common if any(is_singular(found["check", k]) for k in range(len(own))) else pooled
    return [found["", k] for k in range(len(own))], found


def textbook(scene):
    """What each symbol should be, from the syllabus's formulas and plain numpy; and gᵢ − gⱼ − t from scipy."""
    problem, case = scene.problem, scene.analysis.case
    d, c, lost = problem.dimension, len(problem.classes), int(problem.estimator == "unbiased")
    shrink, diagonal = problem.shrink or 0, problem.diagonal or 0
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
        scatters = [(cloud - mean).T @ (cloud - mean) for cloud, mean in zip(clouds, means, strict=True)]
        own = [each / max(len(cloud) - lost, 1) for cloud, each in zip(clouds, scatters, strict=True)]
        pooled = sum(scatters) / max(sum(map(len, clouds)) - lost * c, 1)
    used, found = covariances(case, shrink, diagonal, own, pooled, clouds, lost)
    known = {"S": shrink, "G": diagonal, r"\sigma^{2}": np.trace(used[0]) / d}
    known["D" if d == 1 else r"\mathbf{D}"] = found.pop(("D", None), None)
    for (accent, k), matrix in found.items():
        known[(rf"\{accent}{{{sigma}}}" if accent else sigma) + ("" if k is None else f"_{{{k + 1}}}") + square] = (
            matrix
        )
    for k, (mean, matrix) in enumerate(zip(means, used, strict=True)):
        i, inverse, determinant = f"_{{{k + 1}}}", np.linalg.inv(matrix), np.linalg.det(matrix)
        constant = -mean @ inverse @ mean / 2 - (case == 3) * np.log(determinant) / 2 + np.log(priors[k])
        name = sigma + i * (case == 3)
        known |= {mu + i: mean, S + i: scatters[k], rf"P(\omega{i})": priors[k]}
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
    values, steps = variables(x, known["t"]), to_the_boundary(scene)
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
    last = to_the_boundary(scene)[-1]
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


def check_the_order(scene):
    """No numbered or accented matrix, S or G stands in a formula before a line has given its value."""
    needs_a_value = re.compile(
        r"\\(?:hat|bar|tilde|check)\{(?:\\mathbf\{\\Sigma\}|\\sigma)\}(?:_\{\d\}|(?!_))"
        r"|\\mathbf\{\\Sigma\}(?:_\{\d\}|(?![_}]))|\\mathbf\{D\}|(?<![\w\\{])[SG](?![\w}])"
    )
    shown = set()
    for (_, name), *others in sides_of(derive(scene)):
        used = {symbol for _, side in others for symbol in needs_a_value.findall(side)}
        if scene.analysis.case == 1:
            used.discard(BOLD[0])  # the general formula's Σ is σ²I
        assert used <= shown, (name, used - shown)
        shown.add(name.removesuffix("^{2}"))
