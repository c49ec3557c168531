"""Box's M test, for an analysis."""

from gdengine.estimation.equality_tests import BoxM, equal_matrices_test
from gdengine.problem.analysis import Analysis


def box_m(analysis: Analysis) -> BoxM | None:
    """Box's test. None unless two or more classes are estimated from points and each one's own matrix is regular."""
    if analysis.is_given or len(analysis.active) < 2:
        return None
    estimation = analysis.estimation
    if estimation.rank == 0 or any(estimate.mended for estimate in estimation.separate):
        return None
    return equal_matrices_test(estimation)
