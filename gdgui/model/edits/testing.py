"""Edits of the test rows, which record in the origin what became of the rows that a table flags."""

from dataclasses import replace

from gdengine.problem import sampling
from gdgui.model.edits.settings import with_problem
from gdgui.model.origin import LEARNT, WITHHELD
from gdgui.model.scene import Scene


def has_flagged_test_rows(scene: Scene) -> bool:
    """Whether the test rows are those that the table itself sets aside."""
    return scene.origin is not None and scene.origin.test_flag is not None


def remove_test_rows(scene: Scene) -> Scene:
    return replace(with_problem(scene, test=None), origin=scene.origin and scene.origin.with_flag(WITHHELD))


def return_test_rows(scene: Scene) -> Scene:
    problem = sampling.with_test_rows_returned(scene.problem)
    return replace(scene, problem=problem, origin=scene.origin and scene.origin.with_flag(LEARNT))
