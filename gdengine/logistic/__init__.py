"""Logistic regression as a decision rule."""

from gdengine.logistic.regression import LOGISTIC, Logistic, logistic_of
