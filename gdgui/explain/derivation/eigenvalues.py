"""The eigenvalues of each Σ in use."""

from collections.abc import Sequence

from gdengine.worked.derivation import ClassWorking, Working
from gdengine.worked.outcomes import eigenvalues
from gdgui.base.i18n import tr
from gdgui.explain.derivation.numbers import column, number, times
from gdgui.explain.derivation.steps import Parts, line
from gdgui.explain.derivation.symbols import Symbols


def eigenvalue_parts(working: Working, classes: Sequence[ClassWorking]) -> Parts:
    symbols, shared = Symbols(working), working.analysis.covariance_model.shared
    yield tr("The square roots of a matrix’s eigenvalues are the half-axes of its contour r = 1.")
    for each in classes[:1] if shared else classes:
        name = symbols.covariance(symbols.own(each.member.index))
        if symbols.dimension == 2 and each.determinant:
            trace = times(number(-float(each.covariance.trace())), r"\lambda")
            yield line(rf"|{name} - \lambda \mathbf{{I}}|", [r"\lambda^{2}", trace, number(each.determinant)], "0")
        yield line(rf"\boldsymbol{{\lambda}}({name})", column(eigenvalues(each)))
