"""Features of which one follows from the others, such as a length in centimetres and in inches."""

import numpy as np

from gdengine.core.gaussian import SINGULAR
from gdengine.core.types import Floats, Mask

_THIN = 1e-3  # a correlation matrix's least eigenvalue; it allows for a copy that was rounded


def are_dependent(within: Floats, between: Floats) -> Mask:
    """(m,): which sets of k varying features are dependent, by their scatters (m, k, k) within and between classes.

    A set is dependent if its points lie in a thin layer, and the classes do not differ across it. Two neighbouring
    wavelengths of a spectrum may be as closely correlated, and yet part the classes by their difference.
    """
    total = within + between
    deviations = np.sqrt(total.diagonal(axis1=1, axis2=2))
    scales = deviations[:, :, None] * deviations[:, None, :]
    correlations = total / scales
    # The other eigenvalues multiply to less than e, so the determinant rules out most sets at little cost.
    suspects = np.flatnonzero(np.linalg.det(correlations) < np.e * _THIN)
    values, vectors = np.linalg.eigh(correlations[suspects])
    thickness, normals = values[:, 0], vectors[:, :, 0]
    apart = np.einsum("mi,mij,mj->m", normals, between[suspects] / scales[suspects], normals)
    dependent = np.zeros(len(total), dtype=bool)
    dependent[suspects] = (thickness <= SINGULAR) | ((thickness < _THIN) & (apart < thickness / 2))
    return dependent
