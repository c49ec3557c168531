"""What the second lecture's scenes are made from."""

from dataclasses import replace
from typing import Any

from gdengine.core.points import Points
from gdengine.problem.sampling import with_samples
from gdgui.model.edits import with_problem
from gdgui.model.scene import Scene, blank_scene
from scripts.lecture.parts import normal

SAMPLES = "regions boundaries points truth"
VIEW = (-4.6, 4.6, -3.8, 3.8)
WIDE_VIEW = (-6.1, 4.1, -4.2, 5)  # for the many samples of UNEQUAL
UNEQUAL = (normal((-1.2, 0), [[2, 1.2], [1.2, 1.4]]), normal((1.2, 0), [[0.8, -0.4], [-0.4, 1.8]]))


def drawn(scene: Scene, count: int, seed: int) -> Scene:
    """The scene with samples of its given Gaussians. Rounding hides the last bit, so the deck is reproducible."""
    problem = with_samples(scene.problem, count, seed)
    classes = [replace(each, points=Points(each.points.values.round(3))) for each in problem.classes]
    return replace(scene, problem=replace(problem, classes=tuple(classes)))


def without_truth(scene: Scene) -> Scene:
    """The same points, as if they had been measured."""
    classes = tuple(replace(each, given=None) for each in scene.problem.classes)
    return with_problem(scene, classes=classes, sampled=False, draws=())


def text_slide(title: str, text: str, **display: Any) -> Scene:
    return replace(blank_scene(), title=title, text=text, **display)
