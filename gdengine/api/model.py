"""`fit`, `given` and the `Model` that they return."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdengine import geometry
from gdengine.api import inputs
from gdengine.api.judging import LabelledJudgement, judge_labelled
from gdengine.api.printing import error_in_words
from gdengine.classifier import DecisionRule
from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.quadric import Quadric
from gdengine.core.types import REJECT, Case, Criterion, Estimator, Floats, ProblemError, View
from gdengine.error import Errors, Headline, errors_of, headline_of
from gdengine.estimation.equality_tests import BoxM
from gdengine.logistic import Logistic, logistic_of
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis
from gdengine.problem.fisher import FisherAxes, FisherMap
from gdengine.problem.sampling import with_samples
from gdengine.worked.constructions import Construction, construct
from gdengine.worked.probe import Reading

Weights = Sequence[float] | Mapping[Any, float]

_MOST_PRINTED = 6  # classes whose labels and priors a model prints


@dataclass(frozen=True, eq=False)
class LabelledArc:
    """A piece of a boundary."""

    points: Floats  # (n, 2)
    classes: tuple[Any, Any]  # the labels on its two sides


@dataclass(frozen=True, eq=False)
class LabelledPartition:
    """The decision regions inside a view, and the boundaries between them."""

    arcs: list[LabelledArc]
    regions: dict[Any, list[Floats]]  # closed rings, filled even-odd


class Model:
    """A Gaussian classifier that names classes by the caller's labels. `fit` and `given` make one.

    Its methods take points `X` of shape (n, d). If it was fitted on a data frame, the columns of later data frames
    are found by their names.

    Attributes
    ----------
    classes : list
        The c labels, in the order of the columns of `discriminants`, `posterior` and `risks`.
    case, shrink, diagonal
        The covariance model in use, as in `fit`.
    analysis : Analysis
        All that was computed, such as each class's prior and Gaussian in `analysis.members`.

    Examples
    --------
    >>> model = fit([[0], [2], [4], [6]], ["A", "A", "B", "B"], reject=0.2)
    >>> model
    <Model: case 1, 1 feature, priors {'A': 0.5, 'B': 0.5}, reject=0.2; 0 of 4 training points wrong>
    >>> model.predict([[1], [3]]).tolist(), model.posterior([[3]]).tolist()
    (['A', None], [[0.5, 0.5]])
    >>> model.discriminants([[1]]).round(2).tolist(), model.risks([[3]]).tolist()
    ([[-1.61, -9.61]], [[0.5, 0.5]])
    >>> model.probe([1]).mahalanobis.tolist(), model.construction("A", "B").midpoint.tolist()
    ([0.0, 4.0], [3.0])
    >>> model.headline.counts.wrong, round(model.errors.bayes, 4)
    (0, 0.0228)
    """

    def __init__(self, analysis: Analysis, labels: NDArray[Any], names: tuple[Hashable, ...] | None = None) -> None:
        self.analysis = analysis
        self._all_labels = labels  # including the classes that take no part
        self._labels, self._names = labels[list(analysis.active)], names
        self.classes: list[Any] = self._labels.tolist()
        self.case: Case = analysis.case
        self.shrink, self.diagonal = analysis.covariance_model.shrink, analysis.covariance_model.diagonal
        self._classifier = analysis.classifier

    def __repr__(self) -> str:
        rule = self._classifier
        priors = {label: float(f"{prior:.3g}") for label, prior in zip(self.classes, rule.priors, strict=True)}
        parts = [f"case {self.case}", f"{rule.dimension} feature{'s' if rule.dimension > 1 else ''}"]
        parts.append(f"priors {priors}" if len(priors) <= _MOST_PRINTED else f"{len(priors)} classes")
        parts += [f"{name}={value:g}" for name in ("shrink", "diagonal") if (value := getattr(self, name))]
        if self.analysis.problem.losses is not None:
            parts.append("custom losses")
        if rule.reject is not None:
            parts.append(f"reject={rule.reject:g}")
        return f"<Model: {'; '.join(filter(None, [', '.join(parts), error_in_words(self.analysis)]))}>"

    @property
    def named_problem(self) -> Problem:
        """The problem, with the labels as its classes' names and a data frame's columns as its features'."""
        problem, labels = self.analysis.problem, self._all_labels
        classes = tuple(replace(each, name=str(label)) for each, label in zip(problem.classes, labels, strict=True))
        return replace(problem, classes=classes, features=tuple(map(str, self._names or problem.features)))

    def discriminants(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): gᵢ = ln p(x|ωᵢ) + ln P(ωᵢ). See Duda, Hart and Stork, section 2.4."""
        return self._classifier.discriminants(self._points(X))

    def posterior(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): P(ωᵢ|x) = exp gᵢ / Σₖ exp gₖ."""
        return self._classifier.posterior(self._points(X))

    def risks(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): the expected losses R(ωᵢ|x) = Σₖ λₖᵢ P(ωₖ|x). See Duda, Hart and Stork, section 2.2."""
        return self._classifier.risks(self._points(X))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """(n, d) → (n,): the labels of least risk, or None where a point is rejected. The first class takes a tie."""
        labels = self._labels if self._classifier.reject is None else np.array([*self.classes, None], dtype=object)
        return labels.take(self._classifier.decide(self._points(X)))

    def probe(self, x: ArrayLike | Sequence[float | None]) -> Reading:
        """All that is computed about one point (d,): its scores, distances, posteriors, risks and decision.

        A feature that is None or NaN is missing, and is integrated out of each class's density. `filled` then tells
        what its mean over all classes would give in its place. See Duda, Hart and Stork, section 2.10.1.

        Examples
        --------
        >>> model = given([[0, 0], [2, 6]], [np.eye(2), np.diag([1, 9])])
        >>> reading = model.probe([0.5, None])
        >>> reading.decision, reading.posterior.round(3).tolist()
        (0, [0.731, 0.269])
        >>> reading.filled.point.tolist(), reading.filled.decision
        ([0.5, 3.0], 1)
        """
        point, dimension = inputs.in_fitted_order(x, self._names), self._classifier.dimension
        if point.shape != (dimension,):
            raise ProblemError("shape", f"the probe must be one point of shape ({dimension},), not {point.shape}")
        return Reading(self.analysis, point)

    def boundary(self, first: Hashable, second: Hashable) -> Quadric:
        """The quadric g₁ − g₂ = xᵀWx + wᵀx + w₀ = 0 between two labels. See Duda, Hart and Stork, section 2.6.

        Examples
        --------
        >>> given([[0, 0], [1, 0]], [np.eye(2), 4 * np.eye(2)]).boundary(0, 1).shape
        'circle'
        """
        return self.analysis.boundary(*self._pair(first, second))

    def construction(self, first: Hashable, second: Hashable) -> Construction:
        """The two classes' midpoint; x₀, w and the angle of a flat boundary wᵀ(x − x₀) = 0; a parabola's vertex."""
        return construct(self.analysis, *self._pair(first, second))

    @property
    def headline(self) -> Headline | None:
        """The error to read first: exact for given Gaussians, true for samples of them, otherwise counted."""
        return headline_of(self.analysis)

    @property
    def errors(self) -> Errors:
        """The counted and the computed errors, their bounds and the ROC curve, each found when it is first read."""
        return errors_of(self.analysis)

    def judge(self, X: ArrayLike, y: ArrayLike | None = None, *, logistic: bool = False) -> LabelledJudgement:
        """The decisions about test rows and, given their labels, the mistakes.

        Parameters
        ----------
        y : array-like of shape (n,), optional
            The true labels. One that training never saw counts as wrong, and a class with the prior 0 is not judged.
        logistic : bool
            Whether the logistic regression decides instead of the Gaussians.

        Examples
        --------
        >>> fit([[0], [2], [4], [6]], ["A", "A", "B", "B"]).judge([[1], [5]], ["A", "A"]).error
        0.5
        """
        rule: DecisionRule = self._classifier
        if logistic:
            if self.logistic is None:
                raise ProblemError("logistic", "logistic regression needs the points of two classes or more")
            rule = self.logistic.rule
        inputs.check_row_order(X, y)
        return judge_labelled(self.analysis.problem, rule, self._all_labels.tolist(), Points(self._points(X)), y)

    @property
    def fisher(self) -> FisherMap | None:
        """Fisher's min(c − 1, d) `axes`, their `shares` of the separation, and `project`. None for a single class.

        See Duda, Hart and Stork, section 3.8.3.
        """
        return separating_axes(self.analysis)

    @property
    def logistic(self) -> Logistic | None:
        """Logistic regression on the same points: gᵢ = wᵢᵀx + wᵢ₀. None for given Gaussians or a single class."""
        return logistic_of(self.analysis)

    @property
    def box_m(self) -> BoxM | None:
        """Box's test of equal matrices. None unless two or more classes are estimated, each with a regular one."""
        return self.analysis.box_m

    def sampled(self, count: int, seed: int = 0) -> "Model":
        """The model estimated from `count` samples of each given Gaussian, which it keeps as the truth.

        Examples
        --------
        >>> errors = given([[0], [2]], [[[1]], [[1]]]).sampled(30, seed=1).errors
        >>> errors.true_error > errors.true_bayes
        True
        """
        if not self.analysis.is_given:
            raise ProblemError("samples", "samples are drawn only from given Gaussians; see gdengine.given")
        count, seed = inputs.whole_number(count, "count", 1), inputs.whole_number(seed, "seed", 0)
        return Model(Analysis(with_samples(self.analysis.problem, count, seed)), self._all_labels, self._names)

    def partition(self, view: View, size: tuple[float, float] = (1920, 1080)) -> LabelledPartition:
        """The regions and boundaries of two features, accurate to a quarter of a pixel.

        Parameters
        ----------
        view : (x0, x1, y0, y1)
            The part of the plane to cover.
        size : (width, height)
            The size in pixels at which the view is shown.

        Examples
        --------
        >>> (arc,) = given([[0, 0], [2, 0]], [np.eye(2), np.eye(2)]).partition((-3, 5, -3, 3)).arcs
        >>> arc.classes, np.allclose(arc.points[:, 0], 1)
        ((0, 1), True)
        """
        if self._classifier.dimension != 2:
            raise ProblemError("shape", f"a partition needs two features, not {self._classifier.dimension}")
        edges, sides = inputs.numbers(view, "view"), inputs.numbers(size, "size")
        if edges.shape != (4,) or not (np.isfinite(edges).all() and (edges[::2] < edges[1::2]).all()):
            raise ProblemError("view", "a view is (x0, x1, y0, y1), with finite x0 < x1 and y0 < y1")
        if sides.shape != (2,) or not (np.isfinite(sides).all() and sides.min() > 0):
            raise ProblemError("view", "the size of a view is a positive (width, height) in pixels")
        found = geometry.partition(self._classifier, tuple(edges.tolist()), tuple(sides.tolist()))
        label = dict(enumerate(self.classes)) | {REJECT: None}
        arcs = [LabelledArc(arc.points, (label[arc.classes[0]], label[arc.classes[1]])) for arc in found.arcs]
        return LabelledPartition(arcs, {label[position]: rings for position, rings in found.regions.items()})

    def _points(self, points: ArrayLike) -> Floats:
        return inputs.in_fitted_order(points, self._names)

    def _pair(self, first: Hashable, second: Hashable) -> tuple[int, int]:
        for label in (first, second):
            if not isinstance(label, Hashable) or label not in set(self.classes):
                raise ProblemError("label", f"no class with points is called {label!r}; there are {self.classes}")
        if first == second:
            raise ProblemError("label", f"a boundary needs two different classes, not {first!r} twice")
        return self.classes.index(first), self.classes.index(second)


def separating_axes(analysis: Analysis) -> FisherMap | None:
    """All the axes that the classes' means fix, in the features in use. None for a single class."""
    columns = analysis.problem.projection.columns
    count = min(len(analysis.active) - 1, len(columns))
    return FisherAxes(columns, count).coordinates(analysis.problem) if count > 0 else None


def fit(
    X: ArrayLike,
    y: ArrayLike,
    case: Case | Literal["auto"] = "auto",
    priors: Literal["counts", "equal"] | Weights = "counts",
    estimator: Estimator = "ml",
    *,
    losses: ArrayLike | None = None,
    reject: float | None = None,
    criterion: Criterion | None = None,
    shrink: float | None = None,
    diagonal: float | None = None,
) -> Model:
    """Estimate a Gaussian for each class. See Duda, Hart and Stork, sections 2.6 and 3.2.

    Parameters
    ----------
    X : array-like of shape (n, d)
        The points. A row that lacks a value is skipped.
    y : array-like of shape (n,)
        Their labels. Classes keep the order in which they first appear.
    case : {1, 2, 3, "auto"}
        The covariance matrices: σ²I, one shared matrix, or one for each class.
    priors : {"counts", "equal"} or weights
        Weights are listed in the classes' order, or keyed by label. A weight of 0 leaves its class out.
    estimator : {"ml", "unbiased"}
        Whether a class's scatter is divided by n or by n − 1.
    losses : array-like of shape (c, c), optional
        `losses[k][i]` is the loss of deciding class i when the truth is k. It too may be keyed by label.
    reject : float, optional
        The loss of not deciding.
    criterion : {"exercise", "bic", "errors"}, optional
        How the case "auto" is chosen. By default the data decide.
    shrink, diagonal : float from 0 to 1, optional
        `shrink` moves the matrices toward the next simpler case's, and `diagonal` then multiplies their entries off
        the diagonal by 1 − diagonal. Both are 0 unless they are given or the criterion "errors" tunes them.

    Examples
    --------
    >>> X = [[2, 6], [3, 4], [3, 8], [4, 6], [1, -2], [3, 0], [3, -4], [5, -2]]
    >>> model = fit(X, ["A"] * 4 + ["B"] * 4)
    >>> model.case, model.boundary("A", "B").shape, model.predict([[3, 2]]).tolist()
    (3, 'parabola', ['A'])
    """
    values, labels, names = inputs.numbers(X, "X"), inputs.labels_of(y), inputs.column_names(X)
    if values.ndim != 2 or labels.shape != values.shape[:1]:
        raise ProblemError("shape", f"X must be (n, d) and y (n,), not {values.shape} and {labels.shape}")
    inputs.check_row_order(X, y)
    groups = inputs.rows_by_label(labels)
    distinct = labels[[rows[0] for rows in groups]]
    classes = tuple(Category(str(labels[rows[0]]), Points(values.take(rows, axis=0))) for rows in groups)
    problem = _problem(classes, values.shape[1], case=_plain(case), estimator=estimator, criterion=criterion)
    if shrink is not None:
        problem = replace(problem, shrink=inputs.number(shrink, "shrink"))
    if diagonal is not None:
        problem = replace(problem, diagonal=inputs.number(diagonal, "diagonal"))
    analysis = Analysis(_with_costs(problem, distinct.tolist(), priors, losses, reject))
    if not analysis.active:
        raise ProblemError("empty", "X has no complete row")
    return Model(analysis, distinct, names)


def given(
    means: ArrayLike,
    covariances: ArrayLike,
    priors: Literal["equal"] | Weights = "equal",
    case: Case | Literal["auto"] = "auto",
    *,
    losses: ArrayLike | None = None,
    reject: float | None = None,
) -> Model:
    """The model of known Gaussians, whose labels are 0, 1, …. See Duda, Hart and Stork, section 2.6.

    Parameters
    ----------
    means : array-like of shape (c, d)
    covariances : array-like of shape (c, d, d)
        Symmetric, positive definite matrices.
    priors, case, losses, reject
        As in `fit`. The case "auto" is the simplest one that the matrices satisfy exactly.

    Examples
    --------
    >>> round(given([[0, 0], [2, 0]], [np.eye(2), np.eye(2)]).errors.bayes, 4)
    0.1587
    """
    centres, matrices = inputs.numbers(means, "means"), inputs.numbers(covariances, "covariances")
    if centres.ndim != 2 or not centres.size or matrices.shape[:1] != centres.shape[:1]:
        raise ProblemError(
            "shape", f"means must be (c, d) and covariances (c, d, d), not {centres.shape} and {matrices.shape}"
        )
    count, width = centres.shape
    pairs = zip(centres, matrices, strict=True)
    classes = tuple(Category("", Points.none(width), Gaussian.checked(*each)) for each in pairs)
    problem = _problem(classes, width, source="given", case=_plain(case))
    analysis = Analysis(_with_costs(problem, range(count), priors, losses, reject))
    return Model(analysis, np.arange(count), inputs.column_names(means))


def _plain(option: Any) -> Any:
    return option.item() if isinstance(option, np.generic) else option


def _problem(classes: tuple[Category, ...], width: int, **options: Any) -> Problem:
    return Problem(tuple(f"x{k + 1}" for k in range(width)), classes, Columns.first(width), **options)


def _with_costs(problem: Problem, labels: Sequence[Hashable], priors: Any, losses: Any, reject: Any) -> Problem:
    """The problem with the caller's priors, losses and reject option."""
    if losses is not None:
        matrix = inputs.numbers(inputs.by_class(losses, labels, "losses"), "losses")
        if matrix.ndim != 2:
            raise ProblemError("shape", "the loss matrix must have a row and a column for each class")
        problem = replace(problem, losses=tuple(map(tuple, matrix.tolist())))
    if reject is not None:
        problem = replace(problem, reject=inputs.number(reject, "reject"))
    rules = ("equal",) if problem.source == "given" else ("counts", "equal")
    if isinstance(priors, str) and priors in rules:
        return replace(problem, priors="equal" if priors == "equal" else "counts")
    weights = None if isinstance(priors, str) else inputs.numbers(inputs.by_class(priors, labels, "priors"), "priors")
    if weights is None or weights.ndim != 1:
        raise ProblemError("prior", f"priors must be one of {rules}, or a weight for each class, not {priors!r}")
    return problem.with_priors(tuple(weights.tolist()))
