"""The shortcut for fewer points than features gives the densities of the covariance models themselves."""

import numpy as np
import pytest

from gdengine.core.points import Sample
from gdengine.core.types import frozen
from gdengine.estimation.auto import CANDIDATES
from gdengine.estimation.covariance import Separate, Shared
from gdengine.estimation.matrices import Estimation
from gdengine.estimation.wide import WideScores

MODELS = (*CANDIDATES, Shared(0.3), Shared(0.3, 0.4), Shared(1), Separate(1), Separate(1, 0.5))


@pytest.mark.parametrize("estimator", ["ml", "unbiased"])
@pytest.mark.parametrize("counts", [(5, 7, 4), (1, 2, 6), (1, 1, 1)])
@pytest.mark.parametrize("flat", ["nowhere", "in one class", "in each class", "everywhere"])
def test_densities_are_those_of_the_full_matrices(estimator, counts, flat):
    generator = np.random.default_rng(0)
    units = 10 ** generator.uniform(-2, 2, 25)
    *groups, points = (generator.normal(size=(count, 25)) * units for count in (*counts, 9))
    for k, group in enumerate(groups):
        if flat in ("in each class", "everywhere") or (flat == "in one class" and k == 2):
            group[:, 3] = 0 if flat == "everywhere" else k * units[3]
    estimation = Estimation([Sample(frozen(group)) for group in groups], estimator)
    wide = WideScores(estimation, points)
    for model in MODELS:
        expected = [each.gaussian.log_density(points) for each in model.estimate(estimation)]
        assert wide.log_densities(model) - estimation.rank / 2 * np.log(2 * np.pi) == pytest.approx(np.array(expected))
