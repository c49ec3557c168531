from gdengine.problem.fisher import FisherAxes
from gdgui.model import edits
from tests.scenes import random_scene


def test_fishers_axes_keep_their_features_when_their_number_changes():
    scene = edits.with_projection(random_scene(0, width=5), FisherAxes((0, 2, 4), 2))
    assert edits.with_dimension(scene, 1).problem.projection == FisherAxes((0, 2, 4), 1)
