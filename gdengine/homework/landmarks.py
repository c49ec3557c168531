"""The places that the figure of a solved exercise must show."""

from itertools import combinations

import numpy as np

from gdengine.core.quadric import Quadric
from gdengine.core.types import Floats
from gdengine.homework.variants import GRID
from gdengine.problem.analysis import Analysis


def landmarks(analysis: Analysis) -> Floats:
    """(n, d): in one feature, every point where the decision changes; in two, where the boundaries turn or cross."""
    d = analysis.problem.dimension
    found = [np.empty((0, d))]
    for pair in combinations(range(len(analysis.members)), 2) if d < 3 else ():
        places = _vertices(analysis.boundary(*pair))
        if d == 2 and len(analysis.members) > 2:  # far curves would shrink the classes to specks
            places = places[np.abs(places).max(axis=1) <= GRID]
        if len(places):  # those inside a third class's region bound nothing
            found.append(places[np.isin(analysis.classifier.decide(places), pair)])
    return np.vstack(found)


def _vertices(boundary: Quadric) -> Floats:
    """(n, d): a point on each branch, or the points at which a closed boundary touches the box around it."""
    form = boundary.canonical
    axes = np.linalg.inv(form.to_axes).T
    if form.slopes.any():
        return np.array([form.centre - form.level * form.slopes / (form.slopes @ form.slopes) @ axes])
    if boundary.kind == "crossing":
        return np.array([form.centre])
    is_cut = form.level * form.curvatures < 0
    radii = np.sqrt(-form.level / form.curvatures[is_cut])[:, None] * axes[is_cut]
    if is_cut.all():
        matrix = radii.T @ radii
        radii = matrix / np.sqrt(matrix.diagonal())[:, None]
    return np.vstack([form.centre - radii, form.centre + radii])
