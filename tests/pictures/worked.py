"""The worked example in closed form."""

import numpy as np

MEANS = np.array([[3.0, 6.0], [3.0, -2.0]])
COVARIANCES = np.array([np.diag([0.5, 2.0]), np.diag([2.0, 2.0])])
POOLED = COVARIANCES.mean(axis=0)
VIEW = (-4.5, 11.3, -6.6, 11.4)  # off centre, so that a mirrored picture is a wrong one


def parabola(x):
    return 3.514 - 1.125 * x + 0.1875 * x**2


def joint(points):
    """(n, 2) → (n, classes): p(x|ωᵢ) P(ωᵢ)."""
    variances = COVARIANCES.diagonal(axis1=1, axis2=2)
    squares = ((points[:, None] - MEANS) ** 2 / variances).sum(axis=2)
    return 0.5 * np.exp(-squares / 2) / (2 * np.pi * np.sqrt(variances.prod(axis=1)))
