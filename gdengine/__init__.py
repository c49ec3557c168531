"""Gaussian discriminant functions in any number of features."""
