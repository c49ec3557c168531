"""Edits that draw samples or hold rows out."""

from dataclasses import replace

from gdengine.problem import sampling
from gdgui.model.edits.features import with_picture_changed, with_projection
from gdgui.model.edits.settings import with_layer, with_problem
from gdgui.model.edits.testing import has_flagged_test_rows, remove_test_rows
from gdgui.model.scene import Scene


def draw_samples(scene: Scene, count: int, seed: int) -> Scene:
    problem = sampling.with_samples(scene.problem, count, seed)
    return replace(scene, problem=problem, layers=scene.layers | {"points", "truth"})


def draw_again(scene: Scene) -> Scene:
    # After the first redraw, earlier boundaries that the user has hidden stay hidden.
    first = len(scene.problem.draws) < 2
    again = replace(scene, problem=sampling.drawn_again(scene.problem))
    return with_layer(again, "ghosts", True) if first else again


def forget_draws(scene: Scene) -> Scene:
    """Forget the draws before the present one, and so their boundaries."""
    return with_problem(scene, draws=scene.problem.draws[-1:])


def hold_out(scene: Scene, share: float, seed: int) -> Scene:
    """Hold out test rows, and choose the best features of the scene and its steps again from the other rows.

    Rows that the table flags for testing are dropped first, since a new split would learn from most of them.
    """
    if has_flagged_test_rows(scene):
        scene = remove_test_rows(scene)
    problem = sampling.with_hold_out(scene.problem, share, seed)
    steps = tuple(
        replace(each, projection=each.projection and each.projection.relearnt(problem, scene.problem))
        for each in scene.steps
    )
    held = replace(scene, problem=replace(problem, projection=scene.problem.projection), steps=steps)
    return with_layer(with_projection(with_picture_changed(scene, held), problem.projection), "test", True)
