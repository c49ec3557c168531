"""Grid lines that show a sheet's shape. Each is its section by a plane."""

import numpy as np

from gdengine.core.types import Floats

_LEVELS = 0.25 * np.arange(-6, 7) + 1e-7  # These avoid the round numbers on which a sheet itself may lie.
_MERIDIANS = np.pi * (np.arange(6) + 1e-6) / 6
_STRAIGHT = 1e-6  # A curvature under this share of the largest counts as zero.
_ROUND = 40  # the largest ratio of curvatures at which meridians do not bunch up
_NEAR = 1.5  # An axis further from the box's centre has too few meridians in view.


def ruling_planes(form: Floats | None, gradients: Floats) -> Floats:
    """(n, 4): planes (offset, normal) for a sheet with these gradients, and this 4 × 4 form if it is a quadric.

    A shape that closes round an axis gets parallels and meridians, and any other a square net.
    """
    axes = np.eye(3)
    if form is not None and np.abs(form[1:, 1:]).max() > _STRAIGHT:
        curvatures, vectors = np.linalg.eigh(form[1:, 1:])
        curvatures[np.abs(curvatures) < _STRAIGHT * np.abs(curvatures).max()] = 0
        if np.ptp(curvatures) > _STRAIGHT * np.abs(curvatures).max():
            axes = vectors.T
        signs = np.sign(curvatures)
        closed = [k for k in (2, 1, 0) if _is_round(curvatures[k - 1], curvatures[k - 2])]
        if closed:
            pole = min(closed, key=lambda k: round(abs(np.log(curvatures[k - 1] / curvatures[k - 2])), 6))
            around = [pole - 2, pole - 1]
            centre = -(axes[around] @ form[0, 1:]) / curvatures[around]
            if np.abs(centre).max() < _NEAR:
                turns = np.column_stack([np.cos(_MERIDIANS), np.sin(_MERIDIANS)]) * np.sqrt(np.abs(curvatures[around]))
                return np.vstack([_parallel(axes[pole]), np.column_stack([-turns @ centre, turns @ axes[around]])])
        if np.count_nonzero(signs) == 2 and not signs.sum():  # A saddle is best seen as a height over its curved axes.
            straight = axes[signs == 0][0]
            if abs(straight @ form[0, 1:]) > _STRAIGHT:
                return np.vstack([_parallel(axis) for axis in axes[signs != 0]])
    # Planes that a sheet nearly follows would cut it in a few wandering lines.
    order = np.argsort(np.abs(gradients @ axes.T).sum(axis=0))
    return np.vstack([_parallel(axis) for axis in axes[order[:2]]])


def _is_round(one: float, other: float) -> bool:
    return bool(one * other * _ROUND > max(one * one, other * other))


def _parallel(normal: Floats) -> Floats:
    return np.column_stack([_LEVELS, np.tile(normal, (len(_LEVELS), 1))])
