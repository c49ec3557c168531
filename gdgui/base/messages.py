"""The engine's refusals, as sentences in the user's language."""

from gdengine.basics import LARGEST_VALUE, ProblemError
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr

_REFUSALS = {
    "too_large": mark("Numbers must be finite and at most {limit}."),
    "variance": mark("Σ is impossible: every variance on its diagonal must be positive."),
    "asymmetric": mark("Σ is impossible: it must be symmetric."),
    "indefinite": mark("Σ is impossible: its covariances are too large for its variances (|Σ| must be positive)."),
    "prior": mark("Every prior must be greater than 0 and less than 1."),
    "loss": mark("A loss must be a finite number that is not negative."),
}


def refusal(error: ProblemError | UserError) -> str:
    if isinstance(error, ProblemError) and error.code in _REFUSALS:
        return tr(_REFUSALS[error.code], limit=f"{LARGEST_VALUE:g}")
    return str(error)
