"""The short way in for scripts: `fit` labelled points and ask the model."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine import geometry
from gdengine.analysis import Analysis
from gdengine.basics import REJECT, Case, Estimator, Floats, ProblemError, View
from gdengine.box_m import box_m
from gdengine.changes import with_samples
from gdengine.constructions import Construction, construct
from gdengine.covariance_tests import BoxM
from gdengine.error import Errors, errors_of
from gdengine.gaussian import Gaussian
from gdengine.points import Points
from gdengine.probe import Reading
from gdengine.problem import Category, PriorRule, Problem
from gdengine.projection import Columns
from gdengine.quadric import Quadric


@dataclass(frozen=True, eq=False)
class LabelledArc:
    points: Floats  # (n, 2)
    classes: tuple[Any, Any]


@dataclass(frozen=True, eq=False)
class LabelledPartition:
    arcs: list[LabelledArc]
    regions: dict[Any, list[Floats]]  # closed rings, filled even-odd


class Model:
    """A fitted classifier that speaks in the caller's labels. A rejected point has the label None."""

    def __init__(self, analysis: Analysis, labels: NDArray[Any]) -> None:
        self.analysis = analysis
        self._labels = labels[list(analysis.active)]
        self.classes: list[Any] = self._labels.tolist()
        self.case: Case = analysis.case
        self._classifier = analysis.classifier

    def discriminants(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): gᵢ = ln p(x|ωᵢ) + ln P(ωᵢ)."""
        return self._classifier.discriminants(X)

    def posterior(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): P(ωᵢ|x)."""
        return self._classifier.posterior(X)

    def risks(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): the expected loss of each decision."""
        return self._classifier.risks(X)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """(n, d) → (n,): the labels of least risk."""
        labels = self._labels if self._classifier.reject is None else np.array([*self.classes, None], dtype=object)
        return labels.take(self._classifier.decide(X))

    def probe(self, x: ArrayLike) -> Reading:
        return Reading(self.analysis, x)

    def boundary(self, first: Hashable, second: Hashable) -> Quadric:
        return self.analysis.boundary(self.classes.index(first), self.classes.index(second))

    def construction(self, first: Hashable, second: Hashable) -> Construction:
        return construct(self.analysis, self.classes.index(first), self.classes.index(second))

    @property
    def errors(self) -> Errors:
        return errors_of(self.analysis)

    @property
    def box_m(self) -> BoxM | None:
        return box_m(self.analysis)

    def sampled(self, count: int, seed: int = 0) -> "Model":
        """The model estimated from `count` samples of each given Gaussian, which it keeps as the truth."""
        if not self.analysis.is_given or count < 1:
            raise ProblemError("samples", "at least one sample is drawn, and only from given Gaussians")
        return Model(Analysis(with_samples(self.analysis.problem, count, seed)), self._labels)

    def partition(self, view: View, size: tuple[float, float] = (1920, 1080)) -> LabelledPartition:
        """Regions and boundaries inside (x0, x1, y0, y1), true to a quarter of a pixel of an image of `size`."""
        if self._classifier.dimension != 2:
            raise ProblemError("shape", f"a partition needs two features, not {self._classifier.dimension}")
        if not (view[0] < view[1] and view[2] < view[3] and np.isfinite(view).all() and min(size) > 0):
            raise ProblemError("view", "a view needs finite x0 < x1 and y0 < y1, and a positive size")
        found = geometry.partition(self._classifier, view, size)
        label = dict(enumerate(self.classes)) | {REJECT: None}
        arcs = [LabelledArc(arc.points, (label[arc.classes[0]], label[arc.classes[1]])) for arc in found.arcs]
        return LabelledPartition(arcs, {label[position]: rings for position, rings in found.regions.items()})


def fit(
    X: ArrayLike,
    y: ArrayLike,
    case: Case | Literal["auto"] = "auto",
    priors: Literal["counts", "equal"] | Sequence[float] = "counts",
    estimator: Estimator = "ml",
    *,
    losses: ArrayLike | None = None,
    reject: float | None = None,
) -> Model:
    """Estimate a Gaussian for each label of `y` (n,) from the rows of `X` (n, d); rows that hold NaN are skipped.

    Classes keep the order in which they first appear, and so do `priors` and `losses`, whose entry [k][i] is
    the loss of deciding class i when the truth is k. `reject` is the loss of not deciding.
    """
    values, labels = np.asarray(X, dtype=np.float64), np.asarray(y)
    if values.ndim != 2 or labels.shape != values.shape[:1]:
        raise ProblemError("shape", f"X must be (n, d) and y (n,), not {values.shape} and {labels.shape}")
    if (labels != labels).any():
        raise ProblemError("label", "y holds NaN: every row needs a label")
    firsts, classes, waiting = [], [], np.ones(len(labels), dtype=bool)
    while waiting.any():
        firsts.append(int(waiting.argmax()))
        rows = np.flatnonzero(labels == labels[firsts[-1]])
        waiting[rows] = False
        classes.append(Category(str(labels[firsts[-1]]), Points(values.take(rows, axis=0))))
    problem = _problem(classes, values.shape[1], priors, losses)
    analysis = Analysis(replace(problem, case=case, estimator=estimator, reject=reject))
    if not analysis.active:
        raise ProblemError("empty", "X has no complete row")
    return Model(analysis, labels[firsts])


def given(
    means: ArrayLike,
    covariances: ArrayLike,
    priors: Literal["equal"] | Sequence[float] = "equal",
    case: Case | Literal["auto"] = "auto",
    *,
    losses: ArrayLike | None = None,
    reject: float | None = None,
) -> Model:
    """The model of known Gaussians: `means` (c, d) and `covariances` (c, d, d). Its labels are 0, 1, …."""
    centres, matrices = np.asarray(means, dtype=np.float64), np.asarray(covariances, dtype=np.float64)
    if centres.ndim != 2 or not centres.size or matrices.shape[:1] != centres.shape[:1]:
        raise ProblemError(
            "shape", f"means must be (c, d) and covariances (c, d, d), not {centres.shape} and {matrices.shape}"
        )
    width = centres.shape[1]
    classes = [
        Category("", Points.none(width), Gaussian.checked(*each)) for each in zip(centres, matrices, strict=True)
    ]
    problem = replace(_problem(classes, width, priors, losses), source="given", case=case, reject=reject)
    return Model(Analysis(problem), np.arange(len(classes)))


def _problem(
    classes: list[Category], width: int, priors: PriorRule | Sequence[float], losses: ArrayLike | None
) -> Problem:
    matrix = None if losses is None else tuple(map(tuple, np.atleast_2d(np.asarray(losses, dtype=float)).tolist()))
    problem = Problem(tuple(f"x{k + 1}" for k in range(width)), tuple(classes), Columns.first(width), losses=matrix)
    return replace(problem, priors=priors) if isinstance(priors, str) else problem.with_priors(tuple(priors))
