"""Means and covariance matrices from points, and the automatic choice among covariance models."""
