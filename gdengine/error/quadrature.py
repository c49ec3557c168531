"""Many vector-valued integrals over the angles from 0 to π at once, adaptively.

Each panel is sampled at the nodes of the Gauss–Lobatto rule and expanded in Legendre polynomials. The first
coefficient is the integral; the last two show what the rule misses, and a panel where they are too large is halved.
The panels of all integrals go to the integrand in one call. `scipy.integrate.quad_vec` would call it once for each
angle, and could not give each integral its own breaks.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from gdengine.cancellation import check_cancelled
from gdengine.core.types import Floats, Indices

_NARROWEST = 1e-12  # radians; breaks closer than this are one
_MOST_HALVINGS = 24
_MOST_ROUGH = 200  # more rough panels than this in one integral are rounding noise, which halving cannot cure


@cache
def _rule(order: int) -> tuple[Floats, Floats]:
    """Nodes on [0, 1], and weights for the integral and for the last two Legendre moments, which show its error.

    These are Lobatto's nodes: Gauss's stop short of a panel's ends, and would overlook a kink there.
    """
    legendre = np.polynomial.legendre
    nodes = np.concatenate([[-1], legendre.legroots(legendre.legder(np.eye(order)[-1])).real, [1]])
    moments = np.linalg.inv(legendre.legvander(nodes, order - 1)) / (2 * np.arange(order)[:, None] + 1)
    return (nodes + 1) / 2, moments[[0, -2, -1]]


def integrate_angles(
    integrand: Callable[[Indices, Floats], Floats],
    breaks: Floats,
    tolerances: Callable[[Floats], Floats],
    order: int,
    panels: int,
) -> Floats:
    """(m, w): the integrals of `integrand(which of the m, angles) -> (n, w)`.

    `breaks` (m, b), padded with NaN, holds angles at which an integrand may behave like a square root.
    `tolerances` maps the integrals so far to the (m, w) errors allowed in one panel.
    A panel has `order` nodes, and there are at least `panels` to begin with.
    """
    nodes, weights = _rule(order)
    edges = np.sort(np.hstack([breaks, np.tile(np.linspace(0, np.pi, panels + 1), (len(breaks), 1))]), axis=1)
    owners, columns = np.nonzero(np.diff(edges, axis=1) > _NARROWEST)
    starts, spans = edges[owners, columns], edges[owners, columns + 1] - edges[owners, columns]
    # Panels are parts of [0, 1], which u ↦ 3u² − 2u³ maps onto each span, flattening square roots at its ends.
    lows, width = np.zeros(len(owners)), 1.0
    settled = None
    for _ in range(_MOST_HALVINGS):
        check_cancelled()
        u = lows[:, None] + width * nodes
        angles = starts[:, None] + spans[:, None] * u * u * (3 - 2 * u)
        values = integrand(np.repeat(owners, order), angles.ravel()).reshape(len(u), order, -1)
        moments = weights @ (values * (6 * u * (1 - u) * width * spans[:, None])[:, :, None])
        if settled is None:
            settled = np.zeros((len(breaks), values.shape[2]))
        integrals = settled.copy()
        np.add.at(integrals, owners, moments[:, 0])
        rough = (np.abs(moments[:, 1:]).max(axis=1) > tolerances(integrals)[owners]).any(axis=1)
        rough &= (np.bincount(owners[rough], minlength=len(breaks)) <= _MOST_ROUGH)[owners]
        if not rough.any():
            break
        np.add.at(settled, owners[~rough], moments[~rough, 0])
        width /= 2
        owners, starts, spans = (np.tile(each[rough], 2) for each in (owners, starts, spans))
        lows = np.concatenate([lows[rough], lows[rough] + width])
    return integrals
