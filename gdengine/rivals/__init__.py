"""Classifiers that are learnt from the same points as the Gaussians, to be compared with them."""

from gdengine.rivals.learner import Fit, Learner, Setting, can_learn
