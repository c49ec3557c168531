"""Logistic regression as a decision rule."""

from gdengine.logistic.regression import Logistic, has_logistic, logistic_is_quick, logistic_of

__all__ = ["Logistic", "has_logistic", "logistic_is_quick", "logistic_of"]
