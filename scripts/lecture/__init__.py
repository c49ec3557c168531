"""The first lecture's scenes in order, each under a name by which tests check its claim."""

from dataclasses import replace

from gdgui.model.scene import Scene
from scripts.lecture import decisions, densities, linear, quadratic, worked
from scripts.lecture.landscapes import LANDSCAPES
from scripts.lecture.notes import NOTES

LECTURE: dict[str, Scene] = {}
for name, scene in (decisions.SCENES | densities.SCENES | linear.SCENES | quadratic.SCENES | worked.SCENES).items():
    LECTURE[name] = replace(scene, notes=NOTES[name])
    if name in LANDSCAPES:
        LECTURE[f"{name} as hills"] = LANDSCAPES[name]
