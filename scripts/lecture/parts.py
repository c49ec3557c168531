"""What the lecture's scenes are made from."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdengine.core.gaussian import Gaussian
from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.core.types import Case
from gdengine.problem import Category, Problem
from gdgui.explain.derivation.symbols import T
from gdgui.model.scene import Scene, Step, Viewpoint, default_look

PICTURE = "regions boundaries contours means"
DECISION = ("regions", "boundaries")


def normal(mean: ArrayLike, covariance: ArrayLike) -> Category:
    """The covariance is a matrix, a diagonal, or one variance for all features."""
    centre, spread = np.atleast_1d(np.asarray(mean, dtype=float)), np.asarray(covariance, dtype=float)
    matrix = spread if spread.ndim == 2 else np.eye(len(centre)) * spread
    return Category("", Points.none(len(centre)), Gaussian.checked(centre, matrix))


def cloud(points: ArrayLike) -> Category:
    return Category("", Points(np.asarray(points, dtype=float)))


def sampled(category: Category, count: int, seed: int) -> Category:
    """NumPy promises this generator's stream for ever, and rounding hides the last bit, so the deck is reproducible."""
    assert category.given is not None
    noise = np.random.RandomState(seed).standard_normal((count, category.given.dimension))
    points = category.given.mean + noise @ np.linalg.cholesky(category.given.covariance).T
    return replace(category, points=Points(points.round(2)))


def in_bold(latex: str) -> str:
    """Vectors and matrices as the derivation writes them. x₁, x₂ and the thresholds w₀ and wᵢ₀ are numbers."""
    latex = re.sub(
        r"(?<![a-ce-z])x(?![a-z]|_[12])|\bw(?![a-z]|_0|_\{i0)|\b[WI](?![a-z])|\\Sigma", r"\\mathbf{\g<0>}", latex
    )
    return latex.replace(r"\mu", r"\boldsymbol{\mu}").replace("^T", T)


def scene(
    title: str,
    caption: str,
    formula: str,
    classes: Sequence[Category],
    case: Case,
    view: Sequence[float],
    layers: str = PICTURE,
    steps: Sequence[Step] = (),
    camera: tuple[float, float, float] = Viewpoint().camera,
    **display: Any,
) -> Scene:
    """The case is pinned and the priors are equal, so that editing a scene changes neither by surprise."""
    used = tuple(range(classes[0].points.values.shape[1]))
    source: Any = "points" if len(classes[0].points) else "given"
    problem = Problem(tuple(f"x{k + 1}" for k in used), tuple(classes), Columns(used), source, case, priors="equal")
    written = in_bold if len(used) > 1 else str
    x0, x1, y0, y1 = map(float, (*view, 0, 1)[:4])
    return Scene(
        replace(problem, sampled="truth" in layers),
        tuple(default_look(index) for index in range(len(classes))),
        frozenset(layers.split()),
        title=title,
        caption=caption,
        formula=written(formula),
        steps=tuple(replace(step, formula=written(step.formula)) for step in steps),
        viewpoint=Viewpoint((x0, x1, y0, y1), camera=camera),
        **display,
    )


def sweep(prior: float, caption: str = "") -> Step:
    return Step(priors=(prior, round(1 - prior, 12)), caption=caption)
