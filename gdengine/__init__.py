"""Gaussian discriminant functions in any number of features. Start with `fit` or `given`.

The sections that docstrings cite are those of Duda, Hart and Stork, *Pattern Classification*, second edition.
"""

from gdengine.api.model import Model, fit, given
from gdengine.core.types import ProblemError

__all__ = ["Model", "ProblemError", "fit", "given"]
