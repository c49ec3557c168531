"""An exercise worked by every method at once. Arrays have a row for each of METHODS, and NaN where it fails."""

from functools import cache

import numpy as np

from gdengine.core.gaussian import SINGULAR
from gdengine.core.ties import TIE
from gdengine.core.types import Floats, Mask, lazy
from gdengine.homework.equation import Equation
from gdengine.homework.facts import Facts
from gdengine.homework.parts import Kind, Part
from gdengine.homework.slips import METHODS, ROUNDED

_TWO_DIGITS = 0.1  # a smaller number that is rounded to two decimals loses too much
_DUST = 1e-11  # what is left, relatively, when equal terms cancel


@cache
def _setting(name: str) -> Floats:
    """(m, 1): one number of each method."""
    return np.array([[getattr(method, name)] for method in METHODS], dtype=float)


class Solutions:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts

    def answers(self, part: Part) -> Floats:
        """(m, …): a mean, a matrix, a boundary's form, a probability (1,), or 1 for each of the best decisions."""
        match part.kind:
            case Kind.MEAN:
                return np.tile(self.facts.means[part.positions], (len(METHODS), 1))
            case Kind.VARIANCE | Kind.COVARIANCE:
                return self._matrices[:, part.positions[0] if part.positions else 0]
            case Kind.BOUNDARY:
                return self._boundaries(*part.positions)
            case Kind.POSTERIOR:
                return self._posteriors[:, list(part.positions)]
            case Kind.DECISION:
                return self.decisions(self._posteriors).astype(float)
            case Kind.ERROR:
                return self._errors[:, None]
            case Kind.BOUND:
                return self._bounds[:, None]

    def decisions(self, posteriors: Floats) -> Mask:
        """(c,) or (m, c) → (m, decisions): those of least risk."""
        risks = (posteriors[..., None] * self._costs).sum(axis=1)
        return np.asarray(risks <= risks.min(axis=1, keepdims=True) * (1 + 2 * TIE))

    def error_of(self, boundary: Equation, row: int) -> float:
        """Of deciding the first of two classes where the left side is positive, by one method's densities."""
        method, covariances = METHODS[row], self._covariances[row]
        if not (self._is_regular[row] and np.isfinite(boundary.form).all()):
            return np.nan
        first, second = (
            boundary.positive_mass(mean, covariance, 2 if method.confuses_squares else 1)
            for mean, covariance in zip(self.facts.means, covariances, strict=True)
        )
        priors = self.facts.priors if method.prior else (0.5, 0.5)
        return float(priors[0] * (1 - first) + priors[1] * second)

    @lazy
    def _matrices(self) -> Floats:
        """(m, c, d, d)."""
        by_way = {way: self.facts.matrices(way) for way in {method.matrices for method in METHODS}}
        return np.array([by_way[method.matrices] for method in METHODS])

    @lazy
    def _padded(self) -> Floats:
        """A constant feature gets the variance 1 in every class, which changes no comparison."""
        return self._matrices + np.diag(~self.facts.varying)

    @lazy
    def _is_regular(self) -> Mask:
        deviations = np.sqrt(self._padded.diagonal(axis1=-2, axis2=-1))
        correlations = self._padded / deviations[..., None] / deviations[..., None, :]
        correlations[~np.isfinite(correlations)] = 0
        return np.asarray((np.linalg.eigvalsh(correlations)[..., 0] > SINGULAR).all(axis=1))

    @lazy
    def _covariances(self) -> Floats:
        """With I in the place of matrices that have no inverse."""
        return np.where(self._is_regular[:, None, None, None], self._padded, np.eye(len(self.facts.varying)))

    @lazy
    def _precisions(self) -> Floats:
        inverses = np.linalg.inv(self._covariances)
        rounded = inverses[ROUNDED].round(2)
        if rounded.diagonal(axis1=1, axis2=2).min() >= _TWO_DIGITS:
            inverses[ROUNDED] = rounded
        return np.where(_setting("inverts")[..., None, None], inverses, self._covariances)

    @lazy
    def _log_dets(self) -> Floats:
        return np.where(self._is_regular[:, None], np.linalg.slogdet(self._covariances).logabsdet, np.nan)

    @lazy
    def _peaks(self) -> Floats:
        """(m, c): each gᵢ at its own mean."""
        return np.asarray(_setting("prior") * np.log(self.facts.priors) - _setting("determinant") * self._log_dets)

    @lazy
    def _costs(self) -> Floats:
        right, count = self.facts.costs, len(self.facts.priors)
        rejecting = right[:, count:]
        by_way = {
            "right": right,
            "transposed": np.hstack([right[:, :count].T, rejecting]),
            "none": np.hstack([1 - np.eye(count), rejecting]),
        }
        return np.array([by_way[method.losses] for method in METHODS])

    @lazy
    def _forms(self) -> Floats:
        """(m, c, d + 1, d + 1): gᵢ as a quadratic form of (x, 1)."""
        count, size = self.facts.means.shape
        centring = np.concatenate([np.tile(np.eye(size), (count, 1, 1)), -self.facts.means[..., None]], axis=2)
        forms = -_setting("distance")[..., None, None] * (centring.transpose(0, 2, 1) @ self._precisions @ centring)
        forms[..., -1, -1] += self._peaks
        return np.asarray(forms)

    def _boundaries(self, first: int, second: int) -> Floats:
        one, other, costs = self._forms[:, first], self._forms[:, second], self._costs
        forms = np.where(np.abs(one - other) < _DUST * np.abs(one), 0, one - other)
        regrets = costs[:, first, second] - costs[:, first, first], costs[:, second, first] - costs[:, second, second]
        forms[:, -1, -1] += np.log(regrets[0]) - np.log(regrets[1])
        forms[:, -1, -1] *= _setting("constant")[:, 0]
        forms[~np.isfinite(forms).all(axis=(1, 2))] = np.nan
        return np.asarray(forms * _setting("orientation")[..., None])

    @lazy
    def _posteriors(self) -> Floats:
        assert self.facts.test_point is not None
        offsets = self.facts.test_point - self.facts.means
        squares = np.einsum("ca,mcab,cb->mc", offsets, self._precisions, offsets)
        distances = np.where(_setting("confuses_squares"), np.sqrt(squares), squares)
        scores = _setting("orientation") * (self._peaks - _setting("distance") * distances)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    @lazy
    def _errors(self) -> Floats:
        return np.array([self.error_of(Equation(form), row) for row, form in enumerate(self._boundaries(0, 1))])

    @lazy
    def _bounds(self) -> Floats:
        """√(P₁P₂) exp −k, with k = ⅛ Δᵀ M⁻¹ Δ + ½ ln(|M| / √(|Σ₁||Σ₂|)) and M the average matrix."""
        average, apart = self._covariances.mean(axis=1), self.facts.means[0] - self.facts.means[1]
        squares = np.where(_setting("inverts")[..., None], np.linalg.inv(average), average) @ apart @ apart
        distances = np.where(_setting("confuses_squares")[:, 0], np.sqrt(squares), squares)
        unlike = np.linalg.slogdet(average).logabsdet - self._log_dets.mean(axis=1)
        exponents = _setting("distance")[:, 0] * distances / 4 + _setting("determinant")[:, 0] * unlike
        return np.asarray(
            np.where(_setting("prior")[:, 0], np.sqrt(self.facts.priors.prod()), 0.5) * np.exp(-exponents)
        )
