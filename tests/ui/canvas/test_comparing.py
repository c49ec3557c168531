"""Switching the three cases on and off."""

from dataclasses import replace

import numpy as np

from tests.scenes import worked_example


def test_a_point_clicked_at_the_edge_of_the_single_view_stays_in_view(user):
    user.show(worked_example())
    canvas = user.window.stage.canvas
    user.click((canvas.visible_view()[1] - 1, 2))
    points = np.vstack([user.points(0), user.points(1)])
    assert len(points) == 9 and points[:, 0].max() > user.scene.viewpoint.view[1]
    user.run("compare")
    plots = canvas.plots()
    assert len(plots) == 3 and all(plot.frame.shows(plot.to_pixels(points), -3).all() for plot in plots)


def test_free_scales_return_with_the_single_view(user):
    scene = worked_example()
    user.show(replace(scene, viewpoint=replace(scene.viewpoint, equal_scales=False)))
    canvas, switch = user.window.stage.canvas, user.window.commands.actions["equal_scales"]
    user.run("compare")
    assert all(np.isclose(*plot.frame.scale) for plot in canvas.plots()) and switch.isChecked()
    user.run("compare")
    assert not np.isclose(*canvas.plots()[0].frame.scale) and not switch.isChecked()
