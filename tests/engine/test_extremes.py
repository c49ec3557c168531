"""Problems at the edge of what floats and features can hold."""

import numpy as np
import pytest

from gdengine.error import errors_of
from gdengine.geometry.risks import RiskLines
from gdengine.space.box import box_around
from gdengine.space.surface import Surface
from gdgui.model.scene import fitted
from gdgui.model.validity import is_drawable
from tests.engine.builders import given, normal
from tests.scenes import given_scene, point_scene


@pytest.fixture
def few_cells(monkeypatch):
    """Fails as soon as the risks are wanted at more points than fit in modest memory."""
    decide = RiskLines.decide

    def bounded(self, line, t):
        assert len(t) < 150_000
        return decide(self, line, t)

    monkeypatch.setattr(RiskLines, "decide", bounded)


def test_risks_that_cannot_be_told_apart_are_not_split_for_ever(few_cells):
    clouds = [[3e9, -3e40]], [[2, 1], [0, 3]], [[-3e-9, 0], [0, -3e40], [-1e-9, 1e40], [-1e-9, -1e40]]
    scene = point_scene(*clouds, case=3, losses=((0, 1, 1), (1, 0, 1), (0.5, 1, 0)))
    assert errors_of(scene.analysis).confusion == pytest.approx(np.eye(3, 4), abs=1e-7)


def test_rounding_noise_in_the_risks_is_not_traced(few_cells):
    moments = [
        ([-0.96794337, 1.65573246], [7.85459177e-20, 7.21243259e15]),
        ([1.52607449e49, 5.43616823e48], [2.62421968e-29, 3.1757008e11]),
        ([6.5484198e8, -1.65549067e7], [1.62840822, 0.10671512]),
        ([0, 0], [3.4258556, 27.06893424]),
    ]
    analysis = given([normal(mean, np.diag(variances)) for mean, variances in moments], reject=0.1)
    assert errors_of(analysis).confusion == pytest.approx(np.eye(4, 5), abs=1e-7)  # the classes hardly overlap


def test_there_is_no_surface_under_general_losses_when_all_three_features_are_constant():
    analysis = point_scene(*[[[1, 2, 3]]] * 3, reject=0.4).analysis
    assert len(Surface(analysis.classifier, box_around(analysis, True), 45).mesh.triangles) == 0


@pytest.mark.parametrize(
    "scene",
    [
        point_scene([[1e49, 0], [1e49, 1]]),
        point_scene([[0, 0], [1e-300, 1e-300]]),
        given_scene(([-1e49, 0], np.eye(2))),
    ],
)
def test_a_fitted_view_is_never_too_narrow_to_draw(scene):
    viewpoint, (x, y) = fitted(scene).viewpoint, scene.analysis.members[0].gaussian.mean
    x0, x1, y0, y1 = viewpoint.view
    assert is_drawable(viewpoint) and x0 < x < x1 and y0 < y < y1
