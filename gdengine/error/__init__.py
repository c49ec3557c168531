"""How often a classifier errs: the exact integrals, their bounds, counts on the points and the ROC curve."""

from gdengine.error.roc import Roc
from gdengine.error.summary import Errors, errors_of

__all__ = ["Errors", "Roc", "errors_of"]
