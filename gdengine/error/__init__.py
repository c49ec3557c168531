"""How often a classifier errs: the exact integrals, their bounds, counts on the points and the ROC curve."""

from gdengine.error.counts import Counts
from gdengine.error.headline import (
    Basis,
    Headline,
    basis_of,
    errors_are_quick,
    first_line_is_quick,
    headline_is_quick,
    headline_of,
    needs_left_out,
    rough_headline_of,
)
from gdengine.error.judgement import SKIPPED, Judgement
from gdengine.error.roc import Roc
from gdengine.error.summary import Errors, errors_of
