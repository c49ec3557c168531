"""Everything that the classifier computes about one test point."""

from collections.abc import Sequence
from numbers import Integral
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.gaussian import LOG_2PI
from gdengine.core.ties import TIE, tied_for_largest
from gdengine.core.types import REJECT, Floats, ProblemError, lazy
from gdengine.problem.analysis import Analysis

Form = Literal["log", "posterior", "joint", "reduced", "scaled", "risk"]
FORMS: tuple[Form, ...] = ("log", "posterior", "joint", "reduced", "scaled", "risk")
SCALE, SHIFT = 10, 100  # the constants of the form "scaled"
_LARGEST_EXPONENT = 700  # exp overflows soon after


class Reading:
    """The numbers at a point, as arrays over the analysis's members.

    A feature that is None or NaN is missing. All numbers then come from the marginal densities of the known ones.
    See Duda, Hart and Stork, section 2.10.1.

    point      (d,): x, with NaN where a feature is missing
    known      the features that have a value, and `missing` the others
    posterior  (c,): P(ωᵢ|x)
    risks      (c,): R(ωᵢ|x) = Σₖ λₖᵢ P(ωₖ|x)
    decision   the member that is decided, or REJECT
    tied       the decisions that share the least risk, `decision` first and REJECT last; empty without a tie
    """

    def __init__(self, analysis: Analysis, point: ArrayLike | Sequence[float | None]) -> None:
        self.point: Floats = np.asarray(point, dtype=np.float64)
        self.known: tuple[int, ...] = tuple(np.flatnonzero(~np.isnan(self.point)).tolist())
        self.missing: tuple[int, ...] = tuple(np.flatnonzero(np.isnan(self.point)).tolist())
        if not self.known:
            raise ProblemError("missing", "the probe needs a value for at least one feature")
        self._analysis = analysis
        self._classifier = analysis.classifier.marginal(self.known) if self.missing else analysis.classifier
        self._x = self.point[list(self.known)]
        self._row = self._x[None]
        self.posterior: Floats = self._classifier.posterior(self._row)[0]
        self.risks: Floats = self.posterior @ self._classifier.losses
        best = np.flatnonzero(self._classifier.best_decisions(self._row)[0]).tolist()
        decisions = tuple(REJECT if each == len(self._classifier) else each for each in best)
        self.decision: int = decisions[0]
        self.tied: tuple[int, ...] = decisions if len(decisions) > 1 else ()

    @lazy
    def largest(self) -> tuple[int, ...]:
        """The members with the largest gᵢ, whatever the losses: one, or several on a tie."""
        return tuple(np.flatnonzero(tied_for_largest(self.log_odds[:, None])).tolist())

    @property
    def overruled(self) -> bool:
        """Whether the losses or the reject option lead to a decision that does not have the largest gᵢ."""
        return self.decision not in self.largest

    @lazy
    def log_odds(self) -> Floats:
        """(c,): gᵢ less the largest of them, accurate at any distance."""
        return np.asarray(self._classifier.log_odds(self._row)[0])

    @property
    def log_densities(self) -> Floats:
        """(c,): ln p(x|ωᵢ)."""
        return np.asarray(self.terms[:, :-1].sum(axis=1))

    @lazy
    def filled(self) -> "Reading":
        """The reading with each missing feature set to its mean over all classes, Σ P(ωᵢ) μᵢ. It is not Bayes' rule."""
        if not self.missing:
            return self
        whole = self._analysis.classifier
        return Reading(self._analysis, np.where(np.isnan(self.point), whole.priors @ whole.means, self.point))

    def nearest_to_means(self, matrix: ArrayLike | None = None) -> Floats:
        """(c, d): for each mean, the nearest point with the known features' values, by ‖matrix (x − μᵢ)‖."""
        means, missing = self._analysis.classifier.means, list(self.missing)
        points = np.where(np.isnan(self.point), means, self.point)
        if missing and matrix is not None:
            metric = np.asarray(matrix, dtype=np.float64)
            points[:, missing] -= np.linalg.lstsq(metric[:, missing], metric @ (points - means).T, rcond=None)[0].T
        return points

    @lazy
    def squared_mahalanobis(self) -> Floats:
        """(c,): rᵢ² = (x − μᵢ)ᵀ Σᵢ⁻¹ (x − μᵢ)."""
        return np.array([each.squared_distance(self._x) for each in self._classifier.gaussians])

    @property
    def mahalanobis(self) -> Floats:
        """(c,): rᵢ."""
        return np.sqrt(self.squared_mahalanobis)

    @property
    def euclidean(self) -> Floats:
        """(c,): ‖x − μᵢ‖."""
        return np.asarray(np.linalg.norm(self._x - self._classifier.means, axis=1))

    @lazy
    def terms(self) -> Floats:
        """(c, 4): −½r², −(d/2) ln 2π, −½ ln|Σᵢ| and ln P(ωᵢ), which sum to gᵢ."""
        fixed = [(-0.5 * each.rank * LOG_2PI, -0.5 * each.log_det) for each in self._classifier.gaussians]
        return np.column_stack([-0.5 * self.squared_mahalanobis, fixed, np.log(self._classifier.priors)])

    def discriminants(self, form: Form) -> Floats:
        """(c,): gᵢ in one of its equivalent forms.

        "log" is ln p(x|ωᵢ) + ln P(ωᵢ) and "joint" its exponential. "reduced" drops the terms that the case
        makes common to all classes. "risk" is −Σₖ λₖᵢ p(x|ωₖ) P(ωₖ), equivalent only under the 0–1 loss.
        """
        if form not in FORMS:
            raise ProblemError("form", f"the form must be one of {', '.join(FORMS)}, not {form!r}")
        logs: Floats = self.terms.sum(axis=1)
        if form == "posterior":
            return self.posterior
        if form in ("joint", "risk"):
            joint = np.exp(np.minimum(logs, _LARGEST_EXPONENT))
            return joint if form == "joint" else -joint @ self._classifier.losses
        if form == "reduced":
            if not self._analysis.covariance_model.shared:
                return logs - self.terms[:, 1]
            weights = self._classifier.means @ self._classifier.gaussians[0].precision
            return np.asarray((weights * (self._x - self._classifier.means / 2)).sum(axis=1) + self.terms[:, 3])
        return SCALE * logs + SHIFT if form == "scaled" else logs

    def dichotomizer(self, first: int, second: int) -> tuple[float, float]:
        """g₁ − g₂ as a difference of posteriors, and as the log-likelihood ratio plus the log prior odds.

        Both are exactly 0 where the two classes tie.
        """
        count = len(self._classifier)
        for position in (first, second):
            if isinstance(position, bool) or not isinstance(position, Integral) or not 0 <= int(position) < count:
                raise ProblemError("class", f"a class's position must be from 0 to {count - 1}, not {position!r}")
        log_ratio = self.log_odds[first] - self.log_odds[second]
        if abs(log_ratio) <= TIE:
            return 0.0, 0.0
        return float(self.posterior[first] - self.posterior[second]), float(log_ratio)
