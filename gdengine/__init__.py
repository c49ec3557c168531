"""Gaussian discriminant functions in any number of features. `fit` is the way in; see docs/python.md."""

from gdengine.basics import ProblemError
from gdengine.model import Model, fit, given

__all__ = ["Model", "ProblemError", "fit", "given"]
