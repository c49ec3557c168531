"""The numbers from which an exercise is worked: the true ones, or with a student's own estimates."""

from dataclasses import dataclass, replace

import numpy as np

from gdengine.core.types import Case, Floats, Mask
from gdengine.homework.slips import Matrices
from gdengine.problem.analysis import Analysis


@dataclass(frozen=True, eq=False)
class Facts:
    """Of c classes in d features."""

    means: Floats  # (c, d)
    covariances: Floats  # (c, d, d), as they are used
    priors: Floats  # (c,)
    costs: Floats  # the losses, and a column for rejecting if that is an option
    test_point: Floats | None
    case: Case
    varying: Mask  # (d,): the features that count
    counts: Floats | None = None  # (c,), where the Gaussians are estimated
    scatters: Floats | None = None  # (c, d, d), about `means`
    lost: int = 0  # 1 for the unbiased estimates

    @classmethod
    def of(cls, analysis: Analysis, test_point: tuple[float, ...] | None) -> "Facts":
        members = analysis.members
        facts = cls(
            np.array([each.gaussian.mean for each in members]),
            np.array([each.gaussian.covariance for each in members]),
            analysis.priors,
            analysis.classifier.costs,
            None if test_point is None else np.array(test_point, dtype=float),
            analysis.case,
            members[0].gaussian.varying,
        )
        if analysis.is_given:
            return facts
        estimation, scatters = analysis.estimation, np.array([each.sample.scatter for each in members])
        lost = int(estimation.estimator == "unbiased")
        return replace(facts, counts=estimation.counts.astype(float), scatters=scatters, lost=lost)

    def about(self, means: Floats) -> "Facts":
        """With other means, and the matrices that the points have about those."""
        if self.counts is None or self.scatters is None or np.array_equal(means, self.means):
            return self
        moved = replace(self, means=means, scatters=self.scatters + _outers(means - self.means, self.counts))
        return replace(moved, covariances=moved._estimated("right"))

    def matrices(self, way: Matrices) -> Floats:
        """(c, d, d): the matrices that a slip puts in the place of `covariances`, or NaN where it cannot be made."""
        identity = np.eye(self.means.shape[1])
        if way == "right":
            return self.covariances
        if way == "mirrored":
            return self.covariances * (2 * identity - 1)
        if way in ("roots", "squares"):  # only a variance that stands alone is mistaken for σ
            is_diagonal = not (self.covariances * (1 - identity)).any()
            return np.abs(self.covariances) ** (0.5 if way == "roots" else 2) if is_diagonal else self._impossible
        return self._estimated(way)

    @property
    def _impossible(self) -> Floats:
        return np.full_like(self.covariances, np.nan)

    def _estimated(self, way: Matrices) -> Floats:
        if self.counts is None or self.scatters is None:
            return self._impossible
        lost = 1 - self.lost if way == "divisor" else self.lost
        own = self.scatters / np.maximum(self.counts - lost, 1)[:, None, None]
        if self.case == 3:
            return {"right": own, "divisor": own, "scatter": self.scatters}.get(way, self._impossible)
        scatter, total = self.scatters.sum(axis=0), self.counts.sum()
        match way:
            case "scatter":
                matrix = scatter
            case "own":
                matrix = own
            case "first" | "last":
                matrix = own[0 if way == "first" else -1]
            case "unweighted":
                matrix = own.mean(axis=0)
            case "total":  # of all points about their one mean
                between = _outers(self.means - self.counts @ self.means / total, self.counts).sum(axis=0)
                matrix = (scatter + between) / max(total - lost, 1)
            case _:
                matrix = scatter / max(total - lost * len(own), 1)
        if self.case == 1:
            variance = matrix.trace(axis1=-2, axis2=-1) / max(self.varying.sum(), 1)
            matrix = np.multiply.outer(variance, np.diag(self.varying))
        return matrix + np.zeros_like(own)


def _outers(offsets: Floats, counts: Floats) -> Floats:
    return np.asarray(counts[:, None, None] * offsets[:, :, None] * offsets[:, None, :])
