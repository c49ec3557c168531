"""Everything that decides the mathematics, as one frozen, hashable value."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from gdengine.basics import CASES, CRITERIA, LARGEST_VALUE, Case, Criterion, Estimator, ProblemError
from gdengine.gaussian import Gaussian
from gdengine.points import Points
from gdengine.projection import Projection
from gdengine.selection import Selection

PriorRule = Literal["equal", "counts", "custom"]
Source = Literal["points", "given"]
Losses = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Category:
    """One class ωᵢ. Its points and its given Gaussian span all of the problem's features."""

    name: str  # empty for a class known only by its number
    points: Points
    given: Gaussian | None = None
    weight: float = 1.0  # custom priors are proportional to the weights


@dataclass(frozen=True)
class Problem:
    features: tuple[str, ...]
    classes: tuple[Category, ...]
    projection: Projection  # the coordinates that are fitted and shown
    source: Source = "points"
    case: Case | Literal["auto"] = "auto"
    criterion: Criterion | None = None  # how Auto chooses; None lets the data decide
    kept_criterion: Criterion | None = None  # "exercise" while one's points have only been moved
    priors: PriorRule = "equal"
    estimator: Estimator = "ml"
    losses: Losses | None = None  # losses[k][i]: deciding class i when the truth is k; None is the 0–1 loss
    reject: float | None = None  # the loss of not deciding; None forbids it
    sampled: bool = False  # the points were drawn from the given Gaussians, which are therefore the truth
    unlabelled: int = 0  # rows of the source table that named no class
    held: Selection | None = None  # during a gesture, Auto's choice of a moment ago

    def __post_init__(self) -> None:
        width, count = len(self.features), len(self.classes)
        for name, allowed in (
            ("source", ("points", "given")),
            ("case", ("auto", *CASES)),
            ("criterion", (None, *CRITERIA)),
            ("priors", ("equal", "counts", "custom")),
            ("estimator", ("ml", "unbiased")),
        ):
            value = getattr(self, name)
            if not any(type(value) is type(option) and value == option for option in allowed):  # True is not case 1
                raise ProblemError("option", f"{name} must be one of {allowed}, not {value!r}")
        self.projection.check(width)
        for category in self.classes:
            if category.points.values.shape[1] != width or (category.given and category.given.dimension != width):
                raise ProblemError("shape", f"every class must have {width} features")
            if not 1e-300 <= category.weight <= 1e300:
                raise ProblemError("prior", "every prior must be a positive number")
        if self.losses is not None and [len(row) for row in self.losses] != [count] * count:
            raise ProblemError("shape", "the loss matrix must have a row and a column for each class")
        costs = [*(loss for row in self.losses or () for loss in row), self.reject or 0.0]
        if not all(math.isfinite(cost) and 0 <= cost <= LARGEST_VALUE for cost in costs):
            raise ProblemError("loss", "a loss must be a finite number that is not negative")

    @property
    def dimension(self) -> int:
        return self.projection.dimension

    def with_class(self, index: int, category: Category) -> "Problem":
        """The problem with one class replaced. Once points come or go, the data decide Auto's criterion anew."""
        kept = self.kept_criterion if len(category.points) == len(self.classes[index].points) else None
        classes = (*self.classes[:index], category, *self.classes[index + 1 :])
        return replace(self, classes=classes, kept_criterion=kept)

    def with_priors(self, priors: tuple[float, ...]) -> "Problem":
        """Custom priors, one for each class. They are scaled to sum to one."""
        if len(priors) != len(self.classes):
            raise ProblemError("prior_count", f"{len(priors)} priors were given for {len(self.classes)} classes")
        classes = tuple(replace(each, weight=float(prior)) for each, prior in zip(self.classes, priors, strict=True))
        return replace(self, priors="custom", classes=classes)
