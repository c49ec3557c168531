"""The engine's refusals, as sentences in the user's language."""

from gdengine.core.types import LARGEST_VALUE, ProblemError
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr

_REFUSALS = {
    "too_large": mark("Numbers must be finite and at most {limit}."),
    "variance": mark("Σ is impossible: every variance on its diagonal must be positive."),
    "asymmetric": mark("Σ is impossible: it must be symmetric."),
    "indefinite": mark("Σ is impossible: its covariances are too large for its variances (|Σ| must be positive)."),
    "prior": mark("A prior must be at least 0 and less than 1."),
    "no_prior": mark("At least one class must have a prior greater than 0."),
    "hold_out": mark("The share to hold out must lie between 0 and 1."),
    "hold_out_empty": mark("The classes are too small for this share: it holds no point out."),
    "unlabelled_test": mark("Some test rows have no class, so they cannot be learnt from. Remove the test rows first."),
    "shrink": mark("The shrinkage S must be from 0 to 1."),
    "diagonal": mark("The share G by which covariances are reduced must be from 0 to 1."),
    "no_truth": mark("A learning curve needs the true Gaussians of at least two classes."),
    "false_alarm": mark("The rate of false alarms must be greater than 0 and less than 1."),
    "threshold_classes": mark("A threshold needs exactly two classes."),
    "threshold_reject": mark("A rule that may reject has two thresholds. Turn rejecting off first."),
    "threshold_losses": mark("A threshold needs each wrong decision to cost more than the right one."),
    "threshold_identical": mark("The two classes have the same density, so no threshold parts them."),
    "threshold_unreachable": mark("That threshold needs a prior too close to 0 or 1."),
    "loss": mark("A loss must be a finite number that is not negative."),
}


def refusal(error: ProblemError | UserError) -> str:
    if isinstance(error, UserError):
        return str(error)
    if error.code in _REFUSALS:
        return tr(_REFUSALS[error.code], limit=f"{LARGEST_VALUE:g}")
    return tr(str(error))  # The engine marks some of its own messages for translation.
