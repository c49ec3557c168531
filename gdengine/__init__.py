"""Gaussian discriminant functions in any number of features. `fit` is the way in; see docs/python.md."""

from gdengine.api.model import Model, fit, given
from gdengine.core.types import ProblemError

__all__ = ["Model", "ProblemError", "fit", "given"]
