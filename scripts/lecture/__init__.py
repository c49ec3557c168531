"""The built-in lecture's scenes in order, each under a name by which tests check its claim."""

from scripts.lecture import decisions, densities, linear, quadratic, worked

LECTURE = decisions.SCENES | densities.SCENES | linear.SCENES | quadratic.SCENES | worked.SCENES
