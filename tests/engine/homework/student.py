"""A student who works an exercise without the engine, perhaps with one slip, and writes it down in several ways."""

import math
from fractions import Fraction
from itertools import combinations

import numpy as np
from scipy.optimize import brentq
from scipy.special import ndtr

SPELLINGS = ("exact", "rounded", "czech", "rearranged", "squares")
HALF = Fraction(1, 2)
LOWERED = str.maketrans("1234", "₁₂₃₄")


def fractions(values):
    return np.vectorize(lambda value: Fraction(value).limit_denominator(1000), otypes=[object])(values)


def determinant(matrix):
    if not len(matrix):
        return Fraction(1)
    return sum((-1) ** k * matrix[0, k] * determinant(np.delete(matrix[1:], k, 1)) for k in range(len(matrix)))


def inverse(matrix):
    size = range(len(matrix))
    minors = [[(-1) ** (i + j) * determinant(np.delete(np.delete(matrix, j, 0), i, 1)) for j in size] for i in size]
    return np.array(minors) / determinant(matrix)


def estimates(problem, slip):
    if problem.source == "given":
        return [fractions(c.given.mean) for c in problem.classes], [
            fractions(c.given.covariance) for c in problem.classes
        ]
    classes = [fractions(each.points.values) for each in problem.classes]
    means = [points.sum(axis=0) / len(points) for points in classes]
    scatters = [(points - mean).T @ (points - mean) for points, mean in zip(classes, means, strict=True)]
    divisors = [len(points) - (slip == "divisor") for points in classes]
    own = [scatter / divisor for scatter, divisor in zip(scatters, divisors, strict=True)]
    if problem.case == 3:
        return means, own
    shared = {"not_pooled": own[0], "unweighted": sum(own) / len(own)}.get(slip, sum(scatters) / sum(divisors))
    if problem.case == 1:
        shared = shared.trace() / len(shared) * np.eye(len(shared), dtype=int)
    return means, [shared] * len(classes)


class Work:
    """A boundary is (form, ratio): (x, 1)ᵀ form (x, 1) + ½ ln ratio = 0, all in fractions."""

    def __init__(self, variant, slip=None):
        problem, self.slip = variant.problem, slip
        self.problem, self.d, count = problem, problem.dimension, len(problem.classes)
        self.means, self.matrices = estimates(problem, slip)
        if slip == "deviation":
            self.matrices = [fractions(np.sqrt(each.astype(float))) for each in self.matrices]
        weights = fractions([each.weight for each in problem.classes])
        self.priors = weights / weights.sum()
        losses = fractions(problem.losses or 1 - np.eye(count))
        self.losses = {"transposed_losses": losses.T, "no_losses": fractions(1 - np.eye(count))}.get(slip, losses)
        self.forms, self.ratios = zip(*map(self.discriminant, range(count)), strict=True)
        self.boundaries = {pair: self.boundary(*pair) for pair in combinations(range(count), 2)}
        point = np.append(fractions(variant.test_point), 1)
        halves = [float(point @ form @ point) for form in self.forms]
        if slip == "distance":
            halves = [-math.sqrt(-2 * each) / 2 for each in halves]
        joints = np.exp(halves) * np.sqrt(np.array(self.ratios, dtype=float))
        self.posteriors = joints / joints.sum()
        self.decision = int((self.posteriors @ self.losses.astype(float)).argmin()) + 1

    def discriminant(self, i):
        centring = np.column_stack([np.eye(self.d, dtype=int), -self.means[i]])
        precision = self.matrices[i] if self.slip == "not_inverted" else inverse(self.matrices[i])
        prior = self.priors[i] ** {"no_prior": 0, "reversed_sign": -2}.get(self.slip, 2)
        volume = 1 if self.slip == "no_determinant" else determinant(self.matrices[i])
        return -centring.T @ precision @ centring * (1 if self.slip == "no_half" else HALF), prior / volume

    def boundary(self, i, j):
        regrets = (self.losses[i, j] - self.losses[i, i]) / (self.losses[j, i] - self.losses[j, j])
        return self.forms[i] - self.forms[j], self.ratios[i] / self.ratios[j] * regrets**2

    def error(self):
        means, matrices = np.array(self.means, dtype=float), np.array(self.matrices, dtype=float)
        priors = self.priors.astype(float)
        if self.problem.case == 3 and self.d > 1:
            apart, average = means[0] - means[1], matrices.mean(axis=0)
            ratio = np.linalg.det(average) / math.sqrt(np.linalg.det(matrices).prod())
            return math.sqrt(priors.prod() / ratio) * math.exp(-apart @ np.linalg.solve(average, apart) / 8)
        form = numeric(*self.boundaries[0, 1])
        way = np.ones(1) if self.d == 1 else 2 * form[-1, :-1]
        line = np.poly1d([form[0, 0], 2 * form[0, 1], form[1, 1]] if self.d == 1 else [1, form[-1, -1]])
        grid = np.linspace(-400.01, 400, 8001)
        changes = np.flatnonzero(np.diff(line(grid) > 0))
        ends = np.array([grid[0], *(brentq(line, grid[k], grid[k + 1]) for k in changes), grid[-1]])
        losers = (line((ends[1:] + ends[:-1]) / 2) > 0).astype(int)
        masses = np.diff(ndtr((ends - (means @ way)[:, None]) / np.sqrt(matrices @ way @ way)[:, None]))
        return sum(priors[loser] * masses[loser, k] for k, loser in enumerate(losers))

    def sheet(self, spelling):
        answers = {}
        if self.problem.source == "points":
            answers |= {f"mean{i}": rows_text([mean], spelling) for i, mean in enumerate(self.means, 1)}
            if self.problem.case == 3:
                answers |= {f"covariance{i}": rows_text(each, spelling) for i, each in enumerate(self.matrices, 1)}
            elif self.problem.case == 2:
                answers["covariance"] = rows_text(self.matrices[0], spelling)
            else:
                answers["variance"] = number_text(self.matrices[0][0, 0], spelling)
        for (i, j), boundary in self.boundaries.items():
            answers["boundary" if j == 1 else f"boundary{i + 1}_{j + 1}"] = equation_text(*boundary, spelling)
        for i, posterior in enumerate(self.posteriors if len(self.means) > 2 else self.posteriors[:1], 1):
            answers[f"posterior{i}"] = probability_text(posterior, spelling)
        word = {"exact": "{}", "rounded": "w{}", "czech": "třída {}", "rearranged": "omega_{}", "squares": "ω{}"}
        answers["decision"] = word[spelling].format(self.decision)
        if len(self.means) == 2:
            answers["error"] = probability_text(self.error(), spelling)
        return {name: dressed(text, spelling) for name, text in answers.items()}


def numeric(form, ratio):
    form = form.astype(float)
    form[-1, -1] += math.log(ratio) / 2
    return form


def dressed(text, spelling):
    if spelling == "czech":
        return text.replace(".", ",").replace("-", "−")
    if spelling == "squares":
        for plain, pretty in {"x1": "x₁", "x2": "x₂", "x3": "x₃", "^2": "²", "*": "·", "-": "−"}.items():
            text = text.replace(plain, pretty)
    return text


def number_text(value, spelling):
    return {"rounded": f"{float(value):.2f}", "czech": f"{float(value):.3g}"}.get(spelling, str(value))


def probability_text(value, spelling):
    forms = {"rounded": f"{value:.2f}", "czech": f"{100 * value:.1f} %", "rearranged": f"{value:.2e}"}
    return forms.get(spelling, f"1/(1 + {1 / value - 1:.4f})" if spelling == "squares" else f"{value:.5f}")


def rows_text(rows, spelling):
    cells = [[number_text(value, spelling) for value in row] for row in rows]
    if spelling == "rounded":
        return "[" + ", ".join(f"[{', '.join(row)}]" for row in cells) + "]"
    if spelling == "czech":
        return "(" + "; ".join(" ".join(row) for row in cells) + ")"
    if spelling == "rearranged":
        return "1/6 * [" + "; ".join(",".join(str(6 * value) for value in row) for row in rows) + "]"
    return "; ".join(", ".join(row) for row in cells)


def terms_of(form):
    d = len(form) - 1
    names = ["x"] if d == 1 else [f"x{k + 1}" for k in range(d)]
    terms = {f"{names[k]}^2": form[k, k] for k in range(d)}
    terms |= {names[a] + names[b]: 2 * form[a, b] for a, b in combinations(range(d), 2)}
    return {name: value for name, value in (terms | dict(zip(names, 2 * form[-1], strict=False))).items() if value}


def equation_text(form, ratio, spelling):
    terms, constant = terms_of(form), form[-1, -1]
    if spelling == "exact":
        return " + ".join(f"{value}*{name}" for name, value in terms.items()) + f" + {constant} + 1/2 ln({ratio}) = 0"
    if spelling == "rearranged":
        left = " ".join(f"{'-' if value > 0 else '+'} {abs(12 * value)}{name}" for name, value in terms.items())
        return f"{12 * constant} + 6 ln {ratio.numerator} = {left} + 12ln(sqrt({ratio.denominator}))"
    if spelling == "squares":
        pieces = []
        for name in [name for name in terms if name.endswith("^2")]:
            curvature, slope = terms.pop(name), terms.pop(name[:-2], 0)
            pieces.append(f"({curvature})({name[:-2]} + {slope / curvature / 2})^2")
            constant -= slope**2 / curvature / 4
        pieces += [f"({value}){name}" for name, value in terms.items()]
        return f"{' + '.join(pieces)} = {-constant} - ½ ln({ratio})"
    form = numeric(form, ratio)
    if spelling == "rounded":
        return " ".join(f"{value:+.2f}{name}" for name, value in terms_of(form).items()) + f" = {-form[-1, -1]:.2f}"
    if len(form) == 2:
        roots = np.roots([form[0, 0], 2 * form[0, 1], form[1, 1]])
        return "; ".join(f"{root:.2f}" for root in roots) if np.isreal(roots).all() else "žádná"
    *others, (subject, factor) = terms_of(form).items()
    return f"{subject} = {-form[-1, -1] / factor:.4g} " + " ".join(f"{-v / factor:+.3g} {name}" for name, v in others)
