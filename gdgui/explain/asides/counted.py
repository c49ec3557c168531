"""The errors that models are compared by. Like leave-one-out, each is that of the minimum-error rule."""

from dataclasses import replace

from gdengine.analysis import Analysis, analyse
from gdengine.error import errors_of
from gdgui.base.i18n import mark

TRAINING, LEFT_OUT, TEST, TRUE = mark("Training"), mark("Leave-one-out"), mark("Test"), mark("True")


def errors_by_name(analysis: Analysis) -> dict[str, float]:
    """Those that an analysis of points has, by their titles, which are marked for translation."""
    plain = analyse(replace(analysis.problem, losses=None, reject=None))
    errors = errors_of(plain)
    found = {
        TRAINING: errors.training,
        LEFT_OUT: errors.leave_one_out,
        TEST: errors.test.error if errors.test else None,
        TRUE: errors.true_error,
    }
    return {name: error for name, error in found.items() if error is not None}
