"""How an edit of a presented slide becomes an edit of its scene, and how such edits are taken back.

A slide shows its scene after some steps. The edited scene is one that, after those steps, shows the edited slide.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from gdengine.core.types import ProblemError
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.explain.slide_steps import at_step
from gdgui.model import edits
from gdgui.model.ink import all_marks, all_strokes, is_flat, with_marks
from gdgui.model.scene import Scene, Step
from gdgui.model.validity import check_scene
from gdgui.session import slide_data

_TEXT_FIELDS = ("title", "caption", "formula", "text", "notes", "math", "emphasis", "image", "title_slide")
# These are not compared as single values: layers are a set, and marks belong to their picture.
_MERGED_SEPARATELY = ("problem", "layers", "ink", "label_offsets", "other_marks")
# What a step can set, by the name that it has in a step and in `_values`, and how a step spells it.
_STEPPED: dict[str, Callable[[Scene], object]] = {
    "priors": lambda scene: tuple(each.weight for each in scene.problem.classes),
    "losses": lambda scene: edits.loss_matrix(scene.problem),
    "case": lambda scene: scene.problem.case,
    "shrink": lambda scene: scene.problem.shrink,
    "diagonal": lambda scene: scene.problem.diagonal,
    "projection": lambda scene: scene.problem.projection,
    "rival_settings": lambda scene: scene.problem.rival_settings,
    "probe": lambda scene: scene.probe or (),
    "form": lambda scene: scene.form,
    "direction": lambda scene: scene.direction,
    "landscape": lambda scene: scene.landscape or "flat",
    "whitened": lambda scene: "off" if scene.whitened is None else scene.whitened,
}


def with_slide_edit(scene: Scene, position: int, before: Scene, after: Scene) -> Scene:
    """The scene, once its slide after `position` steps has been edited from `before` to `after`."""
    old, after = _values(before), slide_data.with_later_steps_following(position, before, after)
    changes = {name: value for name, value in _values(after).items() if value != old[name]}
    edited = _keeping_steps(scene, position, changes, after) or _starting_from(scene, position, changes, after)
    edited = _with_layers(with_marks(edited, all_marks(after)), position, before, after)
    if "slide_ink" in changes and not is_flat(after):  # That ink fits the picture only as it is turned now.
        edited = _turned_like(edited, after)
    prepared = scene.prepared or scene
    return replace(edited, prepared=None if edited == prepared else prepared)


def as_prepared(scene: Scene) -> Scene:
    """The scene without what was changed while presenting. Its text stays, since that is not edited then."""
    if not scene.prepared:
        return scene
    prepared = edits.with_notation(scene.prepared, scene.problem.notation)
    if len(scene.steps) == len(prepared.steps):
        pairs = zip(prepared.steps, scene.steps, strict=True)
        steps = tuple(replace(old, caption=new.caption, formula=new.formula) for old, new in pairs)
    else:  # Steps were added or removed afterwards.
        steps = scene.steps if scene.looks == prepared.looks else prepared.steps
    return replace(prepared, key=scene.key, steps=steps, **{name: getattr(scene, name) for name in _TEXT_FIELDS})


def reset(scene: Scene) -> Scene:
    """The scene as it was prepared, but with its ink. If the ink is all that has changed, that goes."""
    prepared = as_prepared(scene)
    if all_strokes(scene) == all_strokes(prepared):
        return prepared
    inked = replace(with_marks(_turned_like(prepared, scene), all_marks(scene)), slide_ink=scene.slide_ink)
    inked = edits.with_layer(inked, "ink", "ink" in scene.layers)
    return prepared if inked == scene else replace(inked, prepared=prepared)


def _turned_like(scene: Scene, other: Scene) -> Scene:
    return replace(scene, viewpoint=replace(scene.viewpoint, camera=other.viewpoint.camera))


def _values(scene: Scene) -> dict[str, Any]:
    """The fields of a scene and its problem. The priors are kept apart from the classes, since a step sets them."""
    problem = scene.problem
    values = {each.name: getattr(scene, each.name) for each in fields(Scene) if each.compare}
    values |= {each.name: getattr(problem, each.name) for each in fields(Problem)}
    values["classes"] = tuple(replace(each, weight=1.0) for each in problem.classes)
    values["priors"] = problem.priors, tuple(each.weight for each in problem.classes)
    return {name: value for name, value in values.items() if name not in _MERGED_SEPARATELY}


def _with_values(scene: Scene, changes: dict[str, Any]) -> Scene:
    values = _values(scene) | changes
    values["priors"], weights = values["priors"]
    pairs = zip(values["classes"], weights, strict=True)
    values["classes"] = tuple(replace(each, weight=weight) for each, weight in pairs)
    problem = Problem(**{each.name: values.pop(each.name) for each in fields(Problem)})
    return replace(scene, problem=problem, **values)


def _shows(slide: Scene, changes: dict[str, Any], after: Scene) -> bool:
    """Whether no step has overruled the changes, or stopped working because of them.

    The aside and the shading are left out, since the steps may show them only later.
    """
    values, wanted = _values(slide), _values(after)
    names = {*changes, "priors", "draws"} - {"steps", "aside", "shading"}
    if any(step.data for step in slide.steps):  # Such a step makes its points anew, so they count by value.
        names -= {"classes"}
        if not slide_data.has_same_data(slide.problem, after.problem):
            return False
    return all(values[name] == wanted[name] for name in names)


def _keeping_steps(scene: Scene, position: int, changes: dict[str, Any], after: Scene) -> Scene | None:
    """The scene with each value changed in the step that set it, or else in the scene itself.

    It is None if the changes do not fit the scene as it opens, or if the steps would overrule them.
    """
    # The slide's steps name their pictures as if the scene opened on the slide's, which it may not.
    steps = [replace(new, picture=old.picture) for old, new in zip(scene.steps, after.steps, strict=True)]
    own = dict(changes)
    for name in _STEPPED.keys() & changes.keys() if "classes" not in changes else ():
        setters = [place for place, step in enumerate(scene.steps[:position]) if _sets(step, name)]
        if setters:
            setting: dict[str, Any] = {name: _STEPPED[name](after)}
            steps[setters[-1]] = replace(steps[setters[-1]], **setting)
            del own[name]
    if own.keys() & {"probe", "projection"} and any(step.projection for step in steps[:position]):
        return None  # The scene opens on other features.
    viewpoint = after.viewpoint if "projection" in own else scene.viewpoint
    try:
        if "classes" in own and any(step.data for step in scene.steps[:position]):
            own["classes"], steps = slide_data.before_steps(scene, position, after, steps)
        edited = replace(_with_values(scene, own), steps=tuple(steps), viewpoint=viewpoint)
        edited = edits.with_picture_changed(scene, edited)
        check_scene(with_marks(edited, ()))
    except (ProblemError, UserError):
        return None
    return edited if _shows(at_step(edited, position), changes, after) else None


def _sets(step: Step, name: str) -> bool:
    """Whether a step sets a value. One that shows other features also sets the probe."""
    return getattr(step, name) != getattr(Step(), name) or (name == "probe" and step.projection is not None)


def _starting_from(scene: Scene, position: int, changes: dict[str, Any], after: Scene) -> Scene:
    """A scene that opens as the slide now stands. The steps so far keep only their reveals and their text.

    This is for an edit that those steps would overrule, such as a point among the samples that one of them draws.
    """
    done = (
        Step(each.reveal, each.lines, caption=each.caption, formula=each.formula) for each in after.steps[:position]
    )
    unstepped = {
        name: changes.get(name, getattr(scene, name)) for name in ("layers", "shading", "aside", *_TEXT_FIELDS)
    }
    after = edits.with_problem(after, em=None)  # Only a step can stop EM on its way.
    return replace(after, steps=(*done, *after.steps[position:]), **unstepped)


def _with_layers(scene: Scene, position: int, before: Scene, after: Scene) -> Scene:
    """The scene with the slide's change of layers. A new layer shows at once, so no later step reveals it."""
    added, removed = after.layers - before.layers, before.layers - after.layers
    is_shaded = after.shading != before.shading and after.shading not in (None, "density")
    # Regions and shading wait for the boundaries, which they would give away.
    released = added | {"boundaries"} if "regions" in added or is_shaded else added
    later = (
        replace(step, reveal=tuple(name for name in step.reveal if name not in released))
        for step in scene.steps[position:]
    )
    steps = (*scene.steps[:position], *later)
    return replace(scene, layers=scene.layers - removed | added, steps=steps)
