"""The intermediate numbers of a derivation by hand, from the sums to the boundary's coefficients.

A feature that is the same at every point is left out of all of them.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import Floats, lazy
from gdengine.estimation.covariance import pooled_by_priors
from gdengine.estimation.matrices import Estimate
from gdengine.estimation.rules import blend, freedom
from gdengine.problem.analysis import Analysis
from gdengine.worked.constant import Constant, Logarithm
from gdengine.worked.equation import Term

_ROUNDING = 1e-12  # as a share of a number's natural scale
_LARGEST_LOG = 600  # The exponential of a larger logarithm could overflow.


def is_same(value: float, printed: float) -> bool:
    """Whether only rounding in the arithmetic tells the two apart."""
    return abs(value - printed) <= _ROUNDING * min(abs(value), 100) + 16 * math.ulp(value)


def simple_fraction(value: float) -> Fraction | None:
    """The fraction of at most three digits over two that the value is, if there is one."""
    if not abs(value) < 1000:
        return None
    fraction = Fraction(value).limit_denominator(99)
    return fraction if abs(fraction.numerator) < 1000 and is_same(value, float(fraction)) else None


def long_fraction(value: float) -> Fraction | None:
    """The fraction of at most five digits over three that the value is. Sums of simple fractions need so many."""
    if not abs(value) < 1e5:
        return None
    fraction = Fraction(value).limit_denominator(999)
    return fraction if abs(fraction.numerator) < 1e5 and is_same(value, float(fraction)) else None


def _exp(logarithm: float) -> float | None:
    return math.exp(logarithm) if abs(logarithm) < _LARGEST_LOG else None


def cleaned(values: Floats, scales: Floats) -> Floats:
    """The values, with exactly zero where only rounding is left against `scales`."""
    return np.asarray(values * (np.abs(values) > _ROUNDING * scales))


def _cleaned_matrix(matrix: Floats) -> Floats:
    roots = np.sqrt(np.abs(matrix.diagonal()))
    return cleaned(matrix, np.outer(roots, roots))


def mean_variance(matrix: Floats) -> float:
    """σ² = trace Σ / d."""
    return float(matrix.trace()) / len(matrix)


def spherical(matrix: Floats) -> Floats:
    """σ²I."""
    return mean_variance(matrix) * np.eye(len(matrix))


@dataclass(frozen=True, eq=False)
class Polynomial:
    """xᵀWx + wᵀx + w₀."""

    W: Floats
    w: Floats
    w0: float

    def terms(self, features: list[int]) -> list[Term]:
        """The terms that hold an x, the squares first. `features` numbers the entries of x."""
        pairs = [(a, b) for a in range(len(features)) for b in range(a + 1, len(features))]
        found = [Term(float(self.W[k, k]), (feature, feature)) for k, feature in enumerate(features)]
        found += [Term(2 * float(self.W[a, b]), (features[a], features[b])) for a, b in pairs]
        found += [Term(float(self.w[k]), (feature,)) for k, feature in enumerate(features)]
        return [term for term in found if term.coefficient]


class Working:
    """The intermediate values that are common to the classes. At least one must take part.

    `shrink` and `diagonal` are the model's, or 0 where a single feature leaves them nothing to change.
    The `missing` features are integrated out of every Gaussian.
    """

    def __init__(self, analysis: Analysis, missing: tuple[int, ...] = ()) -> None:
        self.analysis, self.missing = analysis, missing
        varying = np.flatnonzero(analysis.members[0].gaussian.varying).tolist()
        self.features: list[int] = [feature for feature in varying if feature not in missing]
        model, single = analysis.covariance_model, len(self.features) == 1
        self.shrink = 0.0 if single and model.shared else model.shrink
        self.diagonal = 0.0 if single else model.diagonal

    def cut(self, matrix: Floats) -> Floats:
        """(d, d) → the rows and columns of the features that vary, with rounding errors set to 0."""
        return _cleaned_matrix(matrix[np.ix_(self.features, self.features)])

    def place(self, point: Floats, spread: Floats) -> Floats:
        """(d,) → the entries of the features that vary; one that is mere rounding beside `spread` is 0."""
        return cleaned(point, spread)[self.features]

    @property
    def given_are_equal(self) -> bool:
        """Whether the Gaussians are given with one and the same matrix, so that there is nothing to average."""
        return self.analysis.is_given and self.analysis.selection.model.shared

    @property
    def gaussians_are_true(self) -> bool:
        """Whether the Gaussians in use are the given ones, unchanged by the covariance model."""
        pairs = ((each.gaussian.covariance, each.own.covariance) for each in self.analysis.members)
        return self.analysis.is_given and all(np.allclose(*pair, rtol=_ROUNDING, atol=0) for pair in pairs)

    @property
    def pooled(self) -> Floats:
        """The classes' matrices averaged by their counts or, if they are given, by the priors. It may be singular."""
        analysis = self.analysis
        if analysis.is_given:
            return self.cut(pooled_by_priors([each.own for each in analysis.members], analysis.priors))
        return self.cut(analysis.estimation.pooled)

    @property
    def pooled_divisor(self) -> int:
        """N, or N − c for the unbiased estimator."""
        estimation = self.analysis.estimation
        return int(freedom(estimation.total, estimation.estimator, len(estimation.samples)))

    @property
    def overall_variances(self) -> Floats:
        """The diagonal matrix that regularises a singular pooled one."""
        return self.cut(np.diag(self.analysis.estimation.overall_variances))

    @property
    def regularised_pooled(self) -> Floats:
        """The pooled matrix, regularised with `overall_variances`."""
        return self.cut(self.analysis.estimation.regularised_pooled)

    @lazy
    def regulariser(self) -> Estimate:
        """The matrix that regularises a singular one in case 3: case 2's, under the same `diagonal`."""
        return self.analysis.covariance_model.as_shared.common(self.analysis.estimation)

    def shrunk(self, matrix: Floats, simpler: Floats) -> Floats:
        """(1 − S) matrix + S simpler."""
        return _cleaned_matrix(blend(matrix, simpler, self.shrink))

    def decorrelated(self, matrix: Floats) -> Floats:
        """The matrix with its entries off the diagonal times 1 − G."""
        return Gaussian(np.zeros(len(matrix)), matrix).damped(self.diagonal).covariance


class ClassWorking:
    """One member, from its points to gᵢ without the terms that all classes share."""

    def __init__(self, working: Working, position: int) -> None:
        self.member = member = working.analysis.members[position]
        self._features, gaussian = working.features, member.gaussian
        self._quadratic = not working.analysis.covariance_model.shared
        self.spread = gaussian.deviations[self._features]
        self.mean = working.place(gaussian.mean, gaussian.deviations)
        self.total = self.mean * member.sample.count
        self.divisor = freedom(member.sample.count, working.analysis.problem.estimator)
        self.scatter, self.own = working.cut(member.sample.scatter), working.cut(member.own.covariance)
        self.covariance, self.inverse = working.cut(gaussian.covariance), working.cut(gaussian.precision)
        if working.missing:  # The inverse of a part of Σ is not that part of the inverse.
            gaussian = gaussian.marginal(tuple(working.features))
            self.inverse = _cleaned_matrix(gaussian.precision)
        self.log_determinant, self.determinant = gaussian.log_det, _exp(gaussian.log_det)

    @property
    def points(self) -> Floats:
        """The class's points, a row for each."""
        return self.member.sample.values[:, self._features]

    @property
    def deviations(self) -> Floats:
        """x − μ, a row for each point."""
        return cleaned(self.points - self.mean, self.spread)

    @property
    def adjugate(self) -> Floats:
        """The adjugate of Σ, which must be 2 × 2."""
        (a, b), (c, d) = self.covariance
        return np.array([[d, -b], [-c, a]])

    @lazy
    def mean_term(self) -> float:
        """−½ μᵀΣ⁻¹μ."""
        return float(-0.5 * self.mean @ self.inverse @ self.mean)

    @property
    def weight_sizes(self) -> Floats:
        """The scale of the rounding errors in Σ⁻¹μ: its entries if nothing cancelled, and at least 1 a deviation."""
        return np.asarray(np.abs(self.inverse) @ np.abs(self.mean) + 1 / self.spread)

    @lazy
    def discriminant(self) -> Polynomial:
        """gᵢ: W = −½Σ⁻¹, w = Σ⁻¹μ, w₀ = −½μᵀΣ⁻¹μ − ½ ln|Σ| + ln P. A shared Σ drops W and ln|Σ|."""
        w = cleaned(self.inverse @ self.mean, self.weight_sizes)
        w0 = self.mean_term - 0.5 * self.log_determinant * self._quadratic + math.log(self.member.prior)
        return Polynomial(-0.5 * self.inverse * self._quadratic, w, w0)

    @property
    def constant(self) -> Constant:
        """The discriminant's w₀, with its logarithms unevaluated if all of its parts are fractions."""
        prior, determinant = long_fraction(self.member.prior), long_fraction(self.determinant or 0.0)
        if not (prior and determinant) or long_fraction(self.mean_term) is None:
            return Constant(self.discriminant.w0)
        logarithms = [Logarithm(-0.5, determinant)] * self._quadratic + [Logarithm(1.0, prior)]
        return Constant(self.mean_term, tuple(each for each in logarithms if each.argument != 1))


class PairWorking:
    """gᵢ − gⱼ − t = 0, where t is the threshold that losses set."""

    def __init__(self, working: Working, first: ClassWorking, second: ClassWorking, pair: tuple[int, int]) -> None:
        self.quadric = quadric = working.analysis.boundary(*pair)
        shifts = working.analysis.classifier.shifts
        self.threshold = 0.0 if shifts is None else float(shifts[pair[1]] - shifts[pair[0]])
        self.regrets = (1.0, 1.0) if shifts is None else (math.exp(shifts[pair[0]]), math.exp(shifts[pair[1]]))
        self.odds = first.member.prior / second.member.prior
        one, other, kept = first.discriminant, second.discriminant, working.features
        self.difference = Polynomial(
            cleaned(one.W - other.W, np.abs(one.W) + np.abs(other.W)),
            cleaned(quadric.w[kept], first.weight_sizes + second.weight_sizes),
            0.0 if abs(quadric.w0) <= _ROUNDING else quadric.w0,
        )
        self.apart = cleaned(first.mean - second.mean, first.spread)
        self.squared_length = float(self.apart @ self.apart)
        self.squared_distance = float(self.apart @ first.inverse @ self.apart)  # Mahalanobis
        self._first, self._second = first, second

    @lazy
    def constant(self) -> Constant:
        """The difference's w₀, with its logarithms joined into one if all of its parts are fractions."""
        first, second = self._first, self._second
        plain = Constant(first.mean_term).plus(-second.mean_term).plain
        logarithms = (self.quadric.bias, second.log_determinant - first.log_determinant)
        odds, determinants = (long_fraction(_exp(each) or 0.0) for each in logarithms)
        if not (odds and determinants and self.difference.w0) or long_fraction(plain) is None:
            return Constant(self.difference.w0)
        return Constant.with_half_logarithm(plain, odds**2 * determinants)

    @property
    def lead(self) -> float:
        """For a pair with no boundary: positive if the first class always wins, negative if the second, 0 on a tie."""
        form = self.quadric.canonical
        return form.level or float(form.curvatures.sum())
