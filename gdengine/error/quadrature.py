"""Many vector-valued integrals over the angles from 0 to π at once, adaptively."""

from collections.abc import Callable
from functools import cache

import numpy as np

from gdengine.basics import Floats, Indices

_DEEPEST = 24  # halvings
_WIDEST = 200  # more rough panels than this in one integral are rounding noise, which halving cannot cure


@cache
def _rule(order: int) -> tuple[Floats, Floats]:
    """Gauss–Legendre nodes on [0, 1], and weights for the integral and the last two Legendre coefficients."""
    nodes, weights = np.polynomial.legendre.leggauss(order)
    return (nodes + 1) / 2, np.polynomial.legendre.legvander(nodes, order - 1).T[[0, -2, -1]] * weights / 2


def integrate_angles(
    integrand: Callable[[Indices, Floats], Floats],
    breaks: Floats,
    tolerances: Callable[[Floats], Floats],
    order: int,
) -> Floats:
    """(m, w): the integrals of `integrand(which of the m, angles) -> (n, w)`.

    `breaks` (m, b), padded with NaN, holds angles at which an integrand may behave like a square root.
    `tolerances` maps the integrals so far to the (m, w) errors allowed in one panel.
    """
    nodes, weights = _rule(order)
    edges = np.sort(np.hstack([breaks, np.tile([0, np.pi / 2, np.pi], (len(breaks), 1))]), axis=1)
    owners, columns = np.nonzero(np.diff(edges, axis=1) > 1e-12)
    starts, spans = edges[owners, columns], edges[owners, columns + 1] - edges[owners, columns]
    # Panels are parts of [0, 1], which u ↦ 3u² − 2u³ maps onto each span, flattening square roots at its ends.
    lows, width = np.zeros(len(owners)), 1.0
    settled = None
    for _ in range(_DEEPEST):
        u = lows[:, None] + width * nodes
        angles = starts[:, None] + spans[:, None] * u * u * (3 - 2 * u)
        values = integrand(np.repeat(owners, order), angles.ravel()).reshape(len(u), order, -1)
        moments = weights @ (values * (6 * u * (1 - u) * width * spans[:, None])[:, :, None])
        if settled is None:
            settled = np.zeros((len(breaks), values.shape[2]))
        integrals = settled.copy()
        np.add.at(integrals, owners, moments[:, 0])
        rough = (np.abs(moments[:, 1:]).max(axis=1) > tolerances(integrals)[owners]).any(axis=1)
        rough &= (np.bincount(owners[rough], minlength=len(breaks)) <= _WIDEST)[owners]
        if not rough.any():
            break
        np.add.at(settled, owners[~rough], moments[~rough, 0])
        width /= 2
        owners, starts, spans = (np.tile(each[rough], 2) for each in (owners, starts, spans))
        lows = np.concatenate([lows[rough], lows[rough] + width])
    return integrals
