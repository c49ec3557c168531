"""Every edit and every kind of step, with random arguments that the window could give it.

Each entry of `EDITS` takes a scene and a `random.Random`. Like any edit, it may refuse with an error for the user.
"""

import random
from dataclasses import replace

import numpy as np

from gdengine.core.gaussian import Gaussian
from gdengine.core.projection import Columns
from gdengine.problem import changes
from gdengine.problem.fisher import FisherAxes
from gdgui.explain.charts import TITLES, with_aside
from gdgui.explain.slide_steps import after_step
from gdgui.explain.step_kinds import STEP_KINDS, actions_of, split, weights_of
from gdgui.io import entry
from gdgui.io.tables import Source, read_source
from gdgui.model import edits, ink
from gdgui.model.edits import data_steps
from gdgui.model.layers import LAYERS
from gdgui.model.origin import Origin
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import COLOURS, Step, Stroke, blank_scene, fitted
from gdgui.model.whitening import with_whitening
from tests.images import picture_slide
from tests.scenes import given_scene, random_scene, worked_example

NAMES = ("", "setosa", "5", "x2", "a $b$ <c>")
LABELS = ("mean 1", "mean 3", "region 2", "contour 1 of 2 at 45", "probe")
MOST_STEPS = 4


def _table():
    scene = edits.add_rows(random_scene(0, classes=3, count=8, width=4), 1, [[1, np.nan, 0, np.nan]])
    scene = edits.rename_features(scene, dict(enumerate("abcd")))
    return entry.on_best_features(replace(scene, origin=Origin("kind")))


def _given():
    return given_scene(([0, 0], np.eye(2)), ([3, 0], [[2, 1], [1, 1]]), ([0, 3], np.eye(2)))


def _with_data_steps(scene):
    chance = random.Random(0)
    return add_step(add_step(scene, chance, "data"), chance, "data")


OPENINGS = {
    "table": _table,
    "given": _given,
    "sampled": lambda: edits.draw_samples(_given(), 6, 1),
    "exercise": worked_example,
    "left out": lambda: edits.with_prior(random_scene(1, classes=3, count=5), 2, 0),
    "blank": blank_scene,
    "changing points": lambda: _with_data_steps(random_scene(2, classes=2, count=5)),
    "changing Gaussians": lambda: _with_data_steps(_given()),
}


def _class(scene, chance):
    return chance.randrange(len(scene.looks))


def _feature(scene, chance):
    return chance.randrange(len(scene.problem.features))


def _point(scene, chance, width=None):
    return tuple(chance.randint(-8, 8) / 2 for _ in range(width or scene.problem.dimension))


def _probe(scene, chance):
    """A point that may lack any of its features but one."""
    point = _point(scene, chance)
    kept = chance.randrange(len(point))
    return tuple(None if axis != kept and chance.random() < 0.4 else value for axis, value in enumerate(point))


def _selection(scene, chance):
    sizes = {index: len(each.points) for index, each in enumerate(scene.problem.classes) if len(each.points)}
    return {index: np.arange(chance.choice([1, size])) for index, size in sizes.items() if chance.random() < 0.5}


def _columns(scene, chance):
    width = len(scene.problem.features)
    return tuple(chance.sample(range(width), chance.randint(1, min(width, 3))))


def _projection(scene, chance):
    columns = _columns(scene, chance)
    fisher = FisherAxes(tuple(range(len(scene.problem.features))), len(columns))
    return chance.choice([Columns(columns), fisher, edits.show_best_features(scene).problem.projection])


def _losses(scene, chance):
    return tuple(tuple(float(chance.choice([0, 1, 5])) for _ in scene.looks) for _ in scene.looks)


def _priors(scene, chance):
    weights = [0.5] + [chance.choice([0.0, 0.1, 0.9]) for _ in scene.analysis.present[1:]]
    chance.shuffle(weights)
    return weights_of(dict(zip(scene.analysis.present, weights, strict=True)), scene)


def _delete_class(scene, chance):
    return edits.delete_class(scene, _class(scene, chance)) if len(scene.looks) > 1 else scene


def _place_point(scene, chance):
    for index in _selection(scene, chance):
        scene = edits.place_point(scene, index, 0, _point(scene, chance))
    return scene


def _relabel_cell(scene, chance):
    for index in list(_selection(scene, chance))[:1]:
        scene, _ = entry.relabelled_at(scene, index, 0, chance.choice(NAMES[1:]), [0] * len(scene.looks))
    return scene


def _cells(scene, chance):
    """Labelled rows under the scene's own headings."""
    headings = [*scene.problem.features, "class"]
    rows = [[*_point(scene, chance, len(headings) - 1), chance.choice(["setosa", "ω1", "new"])] for _ in range(4)]
    return Source(text="\n".join("\t".join(map(str, row)) for row in (headings, *rows)))


def _paste(scene, chance):
    table = read_source(_cells(scene, chance))
    fit = entry.fit_of(table, scene.problem)
    return entry.with_table(scene, table, fit, _class(scene, chance)) if fit else scene


def _move_gaussian(scene, chance):
    for member in scene.analysis.members[:1] if scene.analysis.is_given else ():
        moved = member.own.moved(np.array(_point(scene, chance)))
        return replace(scene, problem=changes.with_given(scene.problem, member.index, moved))
    return scene


def _reshape_gaussian(scene, chance):
    if not scene.analysis.is_given:
        return scene
    index, size = _class(scene, chance), scene.problem.dimension
    root = np.array([_point(scene, chance) for _ in range(size)])
    shaped = Gaussian(scene.analysis.givens[index].mean, root @ root.T + np.eye(size) / 100)
    return replace(scene, problem=changes.with_shaped(scene.problem, index, shaped, shared=chance.random() < 0.3))


def _draw_samples(scene, chance):
    has_truth = all(each.given for each in scene.problem.classes)
    return edits.draw_samples(scene, chance.choice([1, 2, 9]), chance.randrange(9)) if has_truth else scene


def _draw_stroke(scene, chance):
    kind = chance.choice(list(ink.COLOURS))
    stroke = Stroke(kind, ink.COLOURS[kind], tuple(_point(scene, chance, 2) for _ in range(chance.randint(1, 3))))
    return ink.with_strokes(scene, (*scene.ink, stroke)) if ink.is_flat(scene) else scene


def _rival(scene, chance):
    rival = chance.choice(RIVALS)
    return edits.with_rival(scene, rival, rival.setting and chance.choice(rival.setting.offered))


def _setting(**options):
    return lambda scene, chance: edits.with_problem(scene, **{k: chance.choice(v) for k, v in options.items()})


def _display(**options):
    return lambda scene, chance: replace(scene, **{k: chance.choice(v) for k, v in options.items()})


def _plain(edit):
    return lambda scene, chance: edit(scene)


def _edit_in_preview(steps, before, chance):
    """As the step editor does: the first of the steps takes an edit of the data that it leads to."""
    shown = replace(after_step(before, Step(data=steps[0].data)), steps=())
    if not shown.problem.projection.editable:
        return steps
    of_points = ["add_points", "place_point", "move_points", "delete_points"]
    name = chance.choice(["move_gaussian", "reshape_gaussian"] if shown.analysis.is_given else of_points)
    return data_steps.recording(steps, before.problem, DATA_EDITS[name](shown, chance).problem)


def _data(scene, chance):
    steps = (Step(data=STEP_KINDS["data"].suggest(scene)),)
    for _ in range(chance.randint(1, 4)):
        steps = _edit_in_preview(steps, scene, chance)
    return steps[0].data


def _revise_data_step(scene, chance):
    before = scene
    for place, step in enumerate(scene.steps):
        if step.data:
            return replace(scene, steps=(*scene.steps[:place], *_edit_in_preview(scene.steps[place:], before, chance)))
        before = after_step(before, step)
    return scene


_STEP_VALUES = {
    "data": _data,
    "caption": lambda scene, chance: "Then",
    "priors": _priors,
    "losses": _losses,
    "probe": _probe,
    "projection": _projection,
    "samples": lambda scene, chance: chance.choice([1, 7]),
    "case": lambda scene, chance: chance.choice(["auto", 1, 2, 3]),
    "em": lambda scene, chance: chance.choice([0, 2, "end"]),
}


def add_step(scene, chance, name):
    """As the step editor does: at any place, if it offers the kind there, with its suggestion or another value."""
    place, before, kind = chance.randint(0, len(scene.steps)), scene, STEP_KINDS[name]
    for step in scene.steps[:place]:
        before = after_step(before, step)
    if kind.why_not(before):
        return scene
    is_typed = name in _STEP_VALUES and chance.random() < 0.7
    step = Step(**{name: _STEP_VALUES[name](before, chance) if is_typed else kind.suggest(before)})
    return replace(scene, steps=(*scene.steps[:place], step, *scene.steps[place:])[:MOST_STEPS])


def _split_steps(scene):
    parts = (part for step in scene.steps for part in (split(step) if actions_of(step) else [step]))
    return replace(scene, steps=tuple(parts))


CLASS_EDITS = {
    "add_class": _plain(edits.add_class),
    "delete_class": _delete_class,
    "move_class": lambda s, c: edits.move_class(s, _class(s, c), _class(s, c)),
    "rename_class": lambda s, c: edits.rename_class(s, _class(s, c), c.choice(NAMES)),
    "recolour": lambda s, c: edits.recolour(s, _class(s, c), c.choice(COLOURS)),
    "with_prior": lambda s, c: edits.with_prior(s, _class(s, c), c.choice([0, 0, 1e-9, 0.3, 0.9])),
    "with_loss": lambda s, c: edits.with_loss(s, _class(s, c), _class(s, c), c.choice([0.0, 3.0])),
    "with_losses": lambda s, c: edits.with_losses(s, _losses(s, c)),
}
FEATURE_EDITS = {
    "with_dimension": lambda s, c: edits.with_dimension(s, c.randint(1, 3)),
    "with_projection": lambda s, c: edits.with_projection(s, _projection(s, c)),
    "show_features": lambda s, c: edits.show_features(s, _columns(s, c)),
    "show_on_axis": lambda s, c: edits.show_on_axis(s, c.randrange(s.problem.dimension), _feature(s, c)),
    "show_best_features": _plain(edits.show_best_features),
    "show_fisher_axes": lambda s, c: edits.show_fisher_axes(s, c.randint(1, 3)),
    "leave_fisher_axes": lambda s, c: edits.leave_fisher_axes(s, c.choice([None, s.problem, _table().problem])),
    "rename_features": lambda s, c: edits.rename_features(s, {_feature(s, c): c.choice(NAMES)}),
}
DATA_EDITS = {
    "add_points": lambda s, c: edits.add_points(s, _class(s, c), [_point(s, c) for _ in range(c.choice([1, 4]))]),
    "add_rows": lambda s, c: edits.add_rows(s, _class(s, c), [_point(s, c, len(s.problem.features))]),
    "place_point": _place_point,
    "move_points": lambda s, c: edits.move_points(s, _selection(s, c), np.array(_point(s, c))),
    "delete_points": lambda s, c: edits.delete_points(s, _selection(s, c)),
    "relabel_points": lambda s, c: edits.relabel_points(s, _selection(s, c), _class(s, c)),
    "relabel_cell": _relabel_cell,
    "paste": _paste,
    "test_file": lambda s, c: entry.with_test_file(s, _cells(s, c)),
    "clear_class": lambda s, c: edits.clear_class(s, _class(s, c)),
    "clear_points": _plain(edits.clear_points),
    "use_given": _plain(edits.use_given),
    "use_points": _setting(source=["points"]),
    "estimates_as_given": _plain(edits.estimates_as_given),
    "move_gaussian": _move_gaussian,
    "reshape_gaussian": _reshape_gaussian,
    "draw_samples": _draw_samples,
    "draw_again": _plain(edits.draw_again),
    "forget_draws": _plain(edits.forget_draws),
    "hold_out": lambda s, c: edits.hold_out(s, c.choice([0.25, 0.9]), c.randrange(9)),
    "return_test_rows": _plain(edits.return_test_rows),
    "remove_test_rows": _setting(test=[None]),
}
SETTING_EDITS = {
    "model": _setting(case=["auto", 1, 2, 3], criterion=[None, "bic", "errors", "exercise"]),
    "with_estimator": lambda s, c: edits.with_estimator(s, c.choice(["ml", "unbiased"])),
    "priors": _setting(priors=["equal", "counts"]),
    "shrink": _setting(shrink=[None, 0.5, 1.0], diagonal=[None, None, 0.5]),
    "reject": _setting(reject=[None, 0.0, 0.2]),
    "with_naive_bayes": lambda s, c: edits.with_naive_bayes(s, c.random() < 0.5),
    "with_rival": _rival,
    "with_only_rival": lambda scene, chance: edits.with_only_rival(scene, chance.choice([None, *RIVALS])),
    "with_notation": lambda s, c: edits.with_notation(s, c.choice(["omega", "bishop", "hastie", "names"])),
    "with_layer": lambda s, c: edits.with_layer(s, c.choice(list(LAYERS)), c.random() < 0.8),
    "all_layers": _display(layers=[frozenset(LAYERS)]),
    "with_probe": lambda s, c: edits.with_probe(s, _probe(s, c)),
    "with_probe_moved": lambda s, c: edits.with_probe_moved(s, _point(s, c)),
    "pair": lambda s, c: replace(s, pair=(_class(s, c), _class(s, c))),
    "aside": lambda s, c: with_aside(s, c.choice(list(TITLES))),
    "shading": _display(shading=[None, "posterior", "density", "dichotomizer", "error"]),
    "landscape": _display(landscape=[None, "joint", "log"], curves=["joint", "posterior", "log"]),
    "whiten": lambda s, c: with_whitening(s, c.choice([None, *range(len(s.looks))])),
    "compare": _display(compare=[False, True]),
    "form": _display(form=["log", "posterior", "joint", "reduced", "scaled", "risk"], direction=[None, 30.0]),
    "words": _display(title=["", "Title"], formula=["", "w^T x"], emphasis=[False, True]),
    "figure again": _display(text=[""], image=[None], title_slide=[False]),
    "slide of text": _display(text=["- *Text*", " "], image=[None, picture_slide().image], title_slide=[False, True]),
    "fit": _plain(fitted),
}
MARK_EDITS = {
    "draw_stroke": _draw_stroke,
    "write_on_slide": lambda s, c: ink.with_slide_stroke(
        s, Stroke("pen", "#000000", ((9.0, 9.0), (c.random(), 99.0)), c.choice(["", "picture"])), (1024.0, 768.0)
    ),
    "erase_stroke": lambda s, c: ink.without_strokes(s, s.ink[:1] + ink.slide_strokes(s)[:1]),
    "erase_ink": _plain(ink.without_ink),
    "drag_label": lambda s, c: ink.with_label_at(s, c.choice(LABELS), c.choice([None, (2.0, -1.0), (0.0, 3.0)])),
}
STEP_EDITS = {
    **{f"add_step_{name}": lambda s, c, name=name: add_step(s, c, name) for name in STEP_KINDS},
    "add_another_data_step": lambda s, c: add_step(s, c, "data"),
    "revise_data_step": _revise_data_step,
    "shuffle_steps": lambda s, c: replace(s, steps=tuple(c.sample(s.steps, len(s.steps)))),
    "delete_step": lambda s, c: replace(s, steps=s.steps[1:]),
    "split_steps": _plain(_split_steps),
}
EDITS = CLASS_EDITS | FEATURE_EDITS | DATA_EDITS | SETTING_EDITS | MARK_EDITS | STEP_EDITS
