"""The matrix of the whitened plane, and the classes there."""

from collections.abc import Sequence

import numpy as np

from gdengine.problem.analysis import Member
from gdengine.worked.derivation import ClassWorking, Working
from gdengine.worked.whitening import whitened, whitening
from gdgui.base.i18n import tr
from gdgui.explain.derivation.numbers import column, matrix
from gdgui.explain.derivation.steps import Parts, line
from gdgui.explain.derivation.symbols import Symbols, T

_A, _PHI, _LAMBDA = r"\mathbf{A}", r"\mathbf{\Phi}", r"\mathbf{\Lambda}"


def whitening_parts(working: Working, chosen: Member, classes: Sequence[ClassWorking]) -> Parts:
    symbols, found = Symbols(working), whitening(chosen.gaussian)
    is_shared = working.analysis.covariance_model.has_one_matrix
    name = symbols.covariance(symbols.own(chosen.index))
    yield tr("The columns of Φ are the matrix’s eigenvectors, and Λ holds its eigenvalues.")
    yield line(name, f"{_PHI} {_LAMBDA} {_PHI}{T}", matrix(chosen.gaussian.covariance))
    yield line(_PHI, matrix(found.eigenvectors))
    yield line(_LAMBDA, matrix(np.diag(found.eigenvalues)))
    yield line(_A, f"{_LAMBDA}^{{-1/2}} {_PHI}{T}", matrix(found.matrix), boxed=True)
    yield tr("The picture shows y = Ax. There this matrix is I, so its Mahalanobis distance is the Euclidean one.")
    yield line(f"{_A} {name} {_A}{T}", r"\mathbf{I}")
    for member in (each.member for each in classes):
        there = whitened(member.gaussian, found.matrix)
        yield line(f"{_A} {symbols.mean(member.index)}", column(there.mean, there.deviations))
        if not is_shared and member.index != chosen.index:
            yield line(f"{_A} {symbols.covariance(member.index)} {_A}{T}", matrix(there.covariance))
