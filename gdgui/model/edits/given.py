"""Edits that give the classes Gaussians of their own."""

from dataclasses import replace

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.problem import changes
from gdgui.model.scene import Scene

# New given Gaussians appear at these fractions of the view.
_PLACES = ((0.33, 0.62), (0.67, 0.38), (0.3, 0.25), (0.72, 0.76), (0.5, 0.5), (0.5, 0.85), (0.5, 0.15))
_SHIFT = 0.12  # to the right, each time that the places have all been used
_DEVIATIONS_IN_VIEW = 12


def use_given(scene: Scene) -> Scene:
    """Switch to given Gaussians. The points stay."""
    return with_all_given(replace(scene, problem=changes.as_given(scene.problem, _handy_deviation(scene))))


def estimates_as_given(scene: Scene) -> Scene:
    return with_all_given(replace(scene, problem=changes.estimates_as_given(scene.problem, _handy_deviation(scene))))


def _handy_deviation(scene: Scene) -> float:
    x0, x1, _, _ = scene.viewpoint.view
    return float(f"{(x1 - x0) / _DEVIATIONS_IN_VIEW:.1g}")


def with_all_given(scene: Scene) -> Scene:
    """Give each class that lacks a Gaussian one in view. It is spherical, unless a forced case shares its Σ."""
    problem, (x0, x1, y0, y1) = scene.problem, scene.viewpoint.view
    deviation, d = _handy_deviation(scene), problem.dimension
    covariance, analysis = np.eye(d) * deviation**2, scene.analysis
    if problem.case != "auto" and analysis.covariance_model.shared and analysis.members:
        covariance = analysis.members[0].gaussian.covariance
    for index, category in enumerate(problem.classes):
        if category.given is None:
            lap, place = divmod(index, len(_PLACES))
            across, up = _PLACES[place]
            mean = np.array([x0 + (x1 - x0) * (across + _SHIFT * lap), y0 + (y1 - y0) * up, 0.0])[:d]
            gaussian = Gaussian(np.round(mean / deviation) * deviation, covariance)
            problem = changes.with_given(problem, index, gaussian)
    return replace(scene, problem=problem)
