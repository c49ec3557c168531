"""Classes in the plane projected on one direction w, and Fisher's criterion J(w) of how well that parts them.

J(w) = wᵀBw / wᵀWw, with B = Σ pᵢ (μᵢ − μ)(μᵢ − μ)ᵀ and W = Σ pᵢ Σᵢ. For points pᵢ = nᵢ/N and Σᵢ divides by nᵢ, so J
is the scatter between the classes over that within them. For given Gaussians pᵢ is the prior. An angle is in radians
from the first feature's axis toward the second's, in the features' own units.
"""

import math
from dataclasses import dataclass

import numpy as np

from gdengine.core.gaussian import SINGULAR, Gaussian
from gdengine.core.types import Floats, lazy, weakly_cached
from gdengine.problem.analysis import Analysis

_CURVE_STEPS = 180
_ROUNDING = 1e-14  # A projected variance this small, against the terms that it sums, is zero.


@dataclass(frozen=True, eq=False)
class ProjectedClass:
    """One class along y = wᵀx."""

    values: Floats  # (n,): its projected points
    mean: float
    deviation: float  # of its own Gaussian, which J rests on; 0 if its points coincide along w


@dataclass(frozen=True, eq=False)
class Direction:
    """The classes, in the order of `analysis.members`, projected on a unit vector."""

    angle: float
    w: Floats  # (2,): (cos, sin) of the angle
    classes: tuple[ProjectedClass, ...]
    score: float  # J(w); infinite if each class projects to a single place and these differ
    # For two classes (m₁ − m₂)²/(s₁² + s₂²), where s² is a scatter, so that J is n₁n₂/N times this.
    # For given Gaussians s² is a variance, and under equal priors J is half of it.
    textbook_score: float | None


@dataclass(frozen=True, eq=False)
class ScoreCurve:
    """J at rising angles from 0 to π, the best among them. It repeats after π."""

    angles: Floats
    scores: Floats


class Directions:
    """Every direction through two or more classes in two features. `centre` (2,) is their overall mean μ."""

    def __init__(self, analysis: Analysis) -> None:
        self._members = members = analysis.members
        if analysis.is_given:
            self._spreads = np.array([each.own.covariance for each in members])
            shares = analysis.priors
            self.within: Floats = np.tensordot(shares, self._spreads, 1)
        else:
            self._spreads = np.array([each.sample.scatter for each in members])
            shares = analysis.estimation.counts / analysis.estimation.total
            self.within = self._spreads.sum(axis=0) / analysis.estimation.total
        offsets = np.array([each.own.mean - members[0].own.mean for each in members])
        self.centre: Floats = members[0].own.mean + shares @ offsets
        offsets -= shares @ offsets
        self.between: Floats = (offsets.T * shares) @ offsets

    def at(self, angle: float) -> Direction:
        """The projection on (cos angle, sin angle)."""
        w = _unit_vectors(np.array([angle]))
        classes = tuple(
            ProjectedClass(
                each.sample.values @ w[0],
                float(each.own.mean @ w[0]),
                math.sqrt(_along(each.own.covariance, w)[0]),
            )
            for each in self._members
        )
        textbook = None
        if len(classes) == 2:
            apart = self._members[0].own.mean - self._members[1].own.mean
            textbook = float(_ratios(np.outer(apart, apart), self._spreads.sum(axis=0), w)[0])
        return Direction(angle, w[0], classes, float(_ratios(self.between, self.within, w)[0]), textbook)

    @lazy
    def best(self) -> Direction:
        """The direction of the largest J, at an angle from 0 to π. For two classes w ∝ W⁻¹(μ₁ − μ₂)."""
        if not self.between.any():
            return self.at(0.0)
        whitener = self._whitener
        leading = np.linalg.eigh(whitener @ self.between @ whitener.T).eigenvectors[:, -1]
        return self.at(float(_angles(leading @ whitener)))

    @lazy
    def curve(self) -> ScoreCurve:
        """J over all angles."""
        angles = np.linspace(0, np.pi, _CURVE_STEPS + 1)
        if len(self._whitener) == 2:
            # Thin classes, or unlike units, make the peak narrow. Even steps after whitening resolve it.
            angles = np.union1d(angles, _angles(_unit_vectors(angles) @ self._whitener))
        angles = np.union1d(angles, [self.best.angle])
        return ScoreCurve(angles, _ratios(self.between, self.within, _unit_vectors(angles)))

    @lazy
    def _whitener(self) -> Floats:
        """The whitener of B + W. B has the same best direction against that as against W, even if W is singular."""
        total = Gaussian(self.centre, self.between + self.within)
        if total.thinness > SINGULAR:
            return total.whitener
        along_the_line = total.axes[:1]  # All points lie on it, so J is the same at almost every angle.
        return along_the_line / (along_the_line**2).sum()


@weakly_cached
def directions_of(analysis: Analysis) -> Directions | None:
    """The cached `Directions` of an analysis; None unless it has two features and at least two classes.

    See Duda, Hart and Stork, section 3.8.2.

    Examples
    --------
    >>> from gdengine import given
    >>> model = given([[0, 0], [2, 2]], [np.eye(2), np.eye(2)])
    >>> round(math.degrees(directions_of(model.analysis).best.angle))
    45
    """
    return Directions(analysis) if analysis.problem.dimension == 2 and len(analysis.active) >= 2 else None


def _unit_vectors(angles: Floats) -> Floats:
    vectors = np.column_stack([np.cos(angles), np.sin(angles)])
    # The floats nearest to π/2 and π stand for the axes themselves.
    return np.where(np.abs(vectors) < np.spacing(np.abs(angles))[:, None], 0.0, vectors)


def _angles(vectors: Floats) -> Floats:
    return np.asarray(np.arctan2(vectors[..., 1], vectors[..., 0]) % np.pi)


def _along(matrix: Floats, vectors: Floats) -> Floats:
    """(2, 2) and (m, 2) → (m,): wᵀ·matrix·w."""
    values = ((vectors @ matrix) * vectors).sum(axis=1)
    return np.where(values > _ROUNDING * (vectors**2 @ matrix.diagonal()), values, 0.0)


def _ratios(above: Floats, below: Floats, vectors: Floats) -> Floats:
    top, bottom = _along(above, vectors), _along(below, vectors)
    return np.divide(top, bottom, out=np.where(top > 0, np.inf, 0.0), where=bottom > 0)
