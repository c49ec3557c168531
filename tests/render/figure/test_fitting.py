"""A table's points fill its view."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdgui.model.origin import Origin
from gdgui.model.scene import fitted
from gdgui.render.figure.figure import Figure
from gdgui.render.style import Style
from tests.scenes import point_scene, worked_example


def plot_of(scene):
    return Figure().arrange(QRectF(0, 0, 900, 600), scene, Style())[0]


def as_table(scene):
    return fitted(replace(scene, origin=Origin("class")))


@pytest.mark.parametrize("stretch", [(1,), (1, 1), (1, 1.4), (1, 1.9), (1.9, 1), (1, 1, 1)])
def test_a_wide_gaussian_does_not_shrink_the_points(stretch):
    corners = np.random.default_rng(0).integers(0, 2, (40, len(stretch))) * stretch
    plot = plot_of(as_table(point_scene(corners[:20], corners[20:])))
    box = plot.camera.box if plot.dimension == 3 else None
    low, high = (box.low, box.high) if box else np.reshape(plot.frame.view, (2, 2))[: plot.dimension].T
    shares = np.divide(stretch, np.subtract(high, low))
    assert np.less(low, 0).all() and np.greater(high, stretch).all()
    assert shares.max() > 0.75 and shares.min() > 0.35


def test_clicked_points_keep_their_contours_in_view():
    _, _, y0, y1 = worked_example().viewpoint.view
    assert y0 < -2 - 3 * 2**0.5 and y1 > 6 + 3 * 2**0.5


def test_a_worked_example_from_a_file_keeps_equal_scales():
    assert as_table(worked_example()).viewpoint.equal_scales
