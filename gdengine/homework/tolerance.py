"""How far an answer is from each of several candidates. A misfit is measured in tolerances, so up to 1 it fits."""

import numpy as np

from gdengine.core.types import Floats, Mask
from gdengine.homework.equation import Equation
from gdengine.homework.facts import Facts
from gdengine.homework.parts import Kind, Part
from gdengine.homework.reading import Written

SHARE = 0.02  # of a standard deviation for a mean or a boundary, and of σₐσ_b for an entry of a matrix
CURVATURE_SHARE = 0.05  # of a boundary's quadratic terms, which are small differences of rounded numbers
POSTERIOR = 0.01
ERROR_SHARE = 0.03  # of the error or its bound

_LEAST_CURVATURE = 1e-3  # against the slope: a boundary that bends less may be written as a flat one
_DUST = 1e-9


def tolerances(part: Part, candidates: Floats, facts: Facts) -> Floats:
    """For each number of the candidates (m, …) of a part that is no boundary."""
    match part.kind:
        case Kind.MEAN:
            allowed = SHARE * np.sqrt(facts.covariances[part.positions].diagonal())
        case Kind.VARIANCE | Kind.COVARIANCE:
            deviations = np.sqrt(np.abs(candidates.diagonal(axis1=1, axis2=2)))
            allowed = SHARE * deviations[:, :, None] * deviations[:, None, :]
        case Kind.ERROR | Kind.BOUND:
            allowed = ERROR_SHARE * candidates
        case _:
            allowed = np.array(POSTERIOR)
    return np.asarray(allowed + _DUST * np.abs(candidates) + np.finfo(float).tiny)


def misfits(part: Part, values: Floats, candidates: Floats, facts: Facts) -> Floats:
    """(m,): infinite for a candidate that does not exist."""
    if part.kind == Kind.BOUNDARY:
        found = Frame(part, facts).misfits(values, candidates)
    elif part.kind == Kind.DECISION:
        found = np.where(candidates @ values > 0, 0.0, np.inf)
    else:
        found = (np.abs(values - candidates) / tolerances(part, candidates, facts)).reshape(len(candidates), -1).max(1)
    return np.where(np.isnan(found), np.inf, found)


def rounds_to(part: Part, written: Written, candidates: Floats) -> Mask:
    """(m,): whether a candidate, once rounded as the answer's numbers are, can be the answer."""
    values, rows = written.values.ravel(), candidates.reshape(len(candidates), -1)
    slack = written.slack.ravel() + _DUST * np.abs(values)
    if part.kind != Kind.BOUNDARY:
        return np.asarray((np.abs(rows - values) <= slack).all(axis=1))
    # Each coefficient allows an interval of factors between the two equations. They must share one that is not 0.
    absent = rows == 0
    ends = (values - slack) / rows, (values + slack) / rows
    low = np.where(absent, -np.inf, np.minimum(*ends)).max(axis=1)
    high = np.where(absent, np.inf, np.maximum(*ends)).min(axis=1)
    return np.asarray((low <= high) & (low * high > 0) & ~(absent & (np.abs(values) > slack)).any(axis=1))


class Frame:
    """Coordinates in which two boundaries are compared: standard deviations from the middle between two means."""

    def __init__(self, part: Part, facts: Facts) -> None:
        pair = list(part.positions)
        self.middle: Floats = facts.means[pair].mean(axis=0)
        average = facts.covariances[pair].mean(axis=0) + np.diag(~facts.varying)
        self.deviations: Floats = np.sqrt(average.diagonal())
        self._to_features = np.eye(len(average) + 1)
        self._to_features[:-1] = np.column_stack([np.linalg.cholesky(average), self.middle])

    def root_tolerances(self, roots: Floats) -> Floats:
        return np.asarray(SHARE * np.maximum(self.deviations, np.abs(roots - self.middle)))

    def factors(self, form: Floats, candidates: Floats) -> Floats:
        """(m,): what brings the form closest to each candidate."""
        local = self._local(form)
        return np.asarray((self._local(candidates) * local).sum(axis=(1, 2)) / (local**2).sum())

    def misfits(self, form: Floats, candidates: Floats) -> Floats:
        if len(self.middle) == 1 and (roots := Equation(form).roots):
            others = [Equation(each).roots for each in candidates]
            alike = np.array([each if len(each) == len(roots) else (np.nan,) * len(roots) for each in others])
            return np.asarray((np.abs(alike - roots) / self.root_tolerances(alike)).max(axis=1))
        local = self._local(candidates)
        curvature, slope, _ = _sizes(local)
        off = _sizes(self.factors(form, candidates)[:, None, None] * self._local(form) - local)
        bending = off[0] / (CURVATURE_SHARE * curvature + _LEAST_CURVATURE * slope)
        return np.asarray(np.maximum(bending, np.maximum(off[1], off[2]) / (SHARE * np.hypot(slope, curvature))))

    def are_empty(self, candidates: Floats) -> Mask:
        """(m,): whether no point solves the equation, since its left side keeps one sign."""
        values = np.linalg.eigvalsh(np.nan_to_num(self._local(candidates)))
        return np.asarray(values[:, 0] * values[:, -1] > -_DUST * (values**2).max(axis=1))

    def _local(self, forms: Floats) -> Floats:
        return np.asarray(self._to_features.T @ forms @ self._to_features)


def _sizes(forms: Floats) -> tuple[Floats, Floats, Floats]:
    """(m,) each: of the quadratic terms, of the linear ones, and of the constant."""
    squares = forms**2
    return np.sqrt(squares[:, :-1, :-1].sum((1, 2))), 2 * np.sqrt(squares[:, -1, :-1].sum(1)), np.abs(forms[:, -1, -1])
