"""Edits of one setting: a layer, a prior, a loss, the probe."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdengine.problem import NotationName, Problem, changes
from gdengine.problem.definition import RivalSetting
from gdgui.model.rivals import RIVALS, Rival
from gdgui.model.scene import Scene


def with_problem(scene: Scene, **fields: Any) -> Scene:
    return replace(scene, problem=replace(scene.problem, **fields))


def with_notation(scene: Scene, notation: NotationName) -> Scene:
    return scene if scene.problem.notation == notation else with_problem(scene, notation=notation)


def with_category(scene: Scene, index: int, **fields: Any) -> Scene:
    return replace(scene, problem=scene.problem.with_class(index, replace(scene.problem.classes[index], **fields)))


def with_layer(scene: Scene, layer: str, shown: bool) -> Scene:
    return replace(scene, layers=scene.layers | {layer} if shown else scene.layers - {layer})


def with_prior(scene: Scene, index: int, prior: float, kept: Sequence[int] = ()) -> Scene:
    return replace(scene, problem=changes.with_prior(scene.problem, index, prior, kept))


def with_probe(scene: Scene, point: ArrayLike | Sequence[float | None]) -> Scene:
    """None or NaN stands for a missing feature. With every feature missing, there is no probe."""
    probe = tuple(None if np.isnan(value) else value for value in np.asarray(point, dtype=float).tolist())
    return replace(with_layer(scene, "probe", True), probe=None if set(probe) == {None} else probe)


def with_probe_moved(scene: Scene, point: ArrayLike) -> Scene:
    """The probe at another place. A feature that it lacks stays missing."""
    is_missing = np.isnan(np.array(scene.probe or 0.0, dtype=float))
    return with_probe(scene, np.where(is_missing, np.nan, point))


def with_loss(scene: Scene, truth: int, decision: int, loss: float) -> Scene:
    rows = [list(row) for row in loss_matrix(scene.problem)]
    rows[truth][decision] = loss
    return with_losses(scene, tuple(map(tuple, rows)))


def with_losses(scene: Scene, losses: tuple[tuple[float, ...], ...]) -> Scene:
    return with_problem(scene, losses=None if losses == loss_matrix(replace(scene.problem, losses=None)) else losses)


def loss_matrix(problem: Problem) -> tuple[tuple[float, ...], ...]:
    classes = range(len(problem.classes))
    return problem.losses or tuple(tuple(float(k != i) for i in classes) for k in classes)


def with_naive_bayes(scene: Scene, on: bool) -> Scene:
    """Turn naive Bayes on or off. Turning it off leaves G unset, unless Auto would then tune it."""
    if on:
        return with_problem(scene, diagonal=1.0)
    tuned = scene.problem.case == "auto" and scene.analysis.criterion == "errors"
    return with_problem(scene, diagonal=0.0 if tuned else None)


def with_rival(scene: Scene, rival: Rival, value: int | str | None = None) -> Scene:
    """Compare with a rival and, if a value is given, change its setting."""
    if rival.setting and value is not None:
        scene = with_rival_settings(scene, (RivalSetting(rival.setting.name, value),))
    return with_layer(scene, rival.name, True)


def with_rival_settings(scene: Scene, settings: tuple[RivalSetting, ...]) -> Scene:
    """The scene with these settings changed, and the others kept."""
    values = dict(scene.problem.rival_settings) | dict(settings)
    return with_problem(scene, rival_settings=tuple(RivalSetting(name, values[name]) for name in sorted(values)))


def with_only_rival(scene: Scene, rival: Rival | None) -> Scene:
    """Compare with this rival alone, or with none. A slide's table of a rival's errors follows the choice."""
    names = {each.name for each in RIVALS}
    if scene.aside in names:
        scene = replace(scene, aside=rival.name if rival else "formula")
    return replace(scene, layers=scene.layers - names | ({rival.name} if rival else set()))
