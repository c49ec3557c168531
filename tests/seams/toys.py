"""A projection and a rival that the app does not have. Importing this module adds each to its table."""

from dataclasses import dataclass

import numpy as np

from gdengine.classifier import DecisionRule
from gdengine.core.projection import Axes, AxisName, LinearMap
from gdengine.problem.axes import AXES
from gdengine.rivals import Learner, Setting
from gdengine.scores import FunctionScores
from gdgui.model.rivals import RIVALS, Rival


class RunningSums(Axes):
    """x₁, x₁ + x₂, and so on."""

    kind = "sums"
    title = "running sums"
    why_not_editable = "A sum cannot be edited."
    learnt = False

    def coordinates(self, problem):
        return LinearMap(self.columns, np.zeros(len(self.columns)), np.tri(self.dimension, len(self.columns)))

    def axis_name(self, coordinates, axis):
        return AxisName("sum {number}")


POWER = Setting("p", default=2, most=9, offered=(1, 2, "max"))


@dataclass
class NearestMean:
    rule: DecisionRule
    means: np.ndarray


def nearest_mean(analysis):
    """By the p-norm, with scores that jump from 0 to −∞."""
    means, power, gaussian = analysis.estimation.means, POWER.of(analysis.problem), analysis.classifier

    def scores(x):
        distances = np.linalg.norm(x[:, None] - means, np.inf if power == "max" else power, axis=2)
        return np.where(distances == distances.min(axis=1, keepdims=True), 0, -np.inf)

    return NearestMean(DecisionRule(FunctionScores(scores, *means.shape), gaussian.losses, gaussian.reject), means)


AXES[RunningSums.kind] = RunningSums
RIVALS.append(
    Rival(
        "nearest",
        Learner(nearest_mean, is_small=lambda analysis: True),
        dashes=(3, 3),
        title="Nearest mean",
        words="nearest mean",
        short="Nearest",
        legend="short dashes: nearest mean",
        chart="The errors of the nearest mean",
        setting=POWER,
        facts=lambda fit: {"means": fit.means},
    )
)
