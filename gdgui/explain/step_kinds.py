"""The table of the things that a step can do. Each is a field of `Step`; a caption may go with any of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from gdengine.core.projection import Axes
from gdengine.problem.data_change import ClassChange
from gdengine.problem.definition import RivalSetting
from gdgui.base.i18n import mark, tr, tr_scene, trn
from gdgui.base.notation import number, one_line, probability
from gdgui.base.symbols import QUANTITIES, class_symbol, latex_letter, notation_of, of_class, phrase, prior_symbol
from gdgui.explain import rivals
from gdgui.explain.probe import form_titles
from gdgui.explain.slide_steps import degrees_of
from gdgui.explain.whitening import whitening_titles
from gdgui.model import edits
from gdgui.model.layers import LAYERS, REVEALS
from gdgui.model.scene import Coordinates, Scene, Step
from gdgui.model.validity import fitting_part
from gdgui.model.whitening import is_whitened, why_not_whitened

_USUAL_SAMPLES, _USUAL_PRIOR = 50, 0.9


@dataclass(frozen=True)
class StepKind:
    """One thing that a step can do. Its functions get the scene before the step, but with all its layers."""

    title: str  # marked for translation
    suggest: Callable[[Scene], Any]  # the value of a new step
    describe: Callable[[Any, Scene], str] = lambda value, scene: ""
    why_not: Callable[[Scene], str | None] = lambda scene: None  # marked for translation
    shows: Callable[[Any, Scene], bool] = lambda value, scene: True  # whether the step has a visible effect


def revealable(scene: Scene) -> list[str]:
    """The layers that are switched on, those that build the classifier first."""
    names = dict.fromkeys((*REVEALS, *LAYERS))
    return [name for name in names if name in scene.layers and scene.problem.dimension in LAYERS[name].dimensions]


def unrevealed(scene: Scene) -> list[str]:
    """The `revealable` layers that have something to draw and no step yet."""

    def draws(name: str) -> bool:
        layer = LAYERS[name]
        has_subject = bool(scene.probe) if layer.needs_probe else name != "points" or scene.problem.source == "points"
        return has_subject and not (layer.idle and layer.idle(scene.analysis))

    taken = {name for step in scene.steps for name in step.reveal}
    return [name for name in revealable(scene) if name not in taken and draws(name)]


def shares_of(weights: tuple[float, ...], scene: Scene) -> dict[int, float]:
    """The priors by class. An empty class has a weight too, but takes no share. One that is left out may enter."""
    present = scene.analysis.present
    total = sum(weights[index] for index in present)
    return {index: weights[index] / total for index in present}


def weights_of(priors: dict[int, float], scene: Scene) -> tuple[float, ...]:
    """A step's weights for these priors by class. An empty class keeps a fair share for when it gets points."""
    fair = sum(priors.values()) / len(priors)
    absent = [0.0 if scene.problem.is_left_out(index) else fair for index in range(len(scene.looks))]
    return tuple(priors.get(index, weight) for index, weight in enumerate(absent))


def _suggest_priors(scene: Scene) -> tuple[float, ...]:
    """Priors that favour one class. A class that is left out stays so, unless the sweep needs it."""
    analysis = scene.analysis
    first, *others = analysis.active if len(analysis.active) > 1 else analysis.present
    is_likely = first in analysis.active and analysis.priors[0] > 0.5
    prior = 1 - _USUAL_PRIOR if is_likely else _USUAL_PRIOR
    priors = {first: prior} | dict.fromkeys(others, (1 - prior) / len(others))
    return tuple(round(weight, 12) for weight in weights_of(priors, scene))


def landscape_titles(scene: Scene) -> dict[str, str]:
    notation = notation_of(scene.problem)
    return {name: phrase(notation, template) for name, template in QUANTITIES.items()} | {"flat": tr("Flat")}


def _suggest_formula(scene: Scene) -> str:
    notation = notation_of(scene.problem)
    return scene.formula or f"{latex_letter(notation.discriminant)}_{notation.index}(x)"


def _describe_priors(weights: tuple[float, ...], scene: Scene) -> str:
    """The prior of the first class that takes part before or after the sweep."""
    shares = shares_of(weights, scene)
    index = next(index for index, share in shares.items() if share or index in scene.analysis.active)
    return f"{prior_symbol(scene.problem, index)} = {probability(shares[index])}"


def _suggest_probe(scene: Scene) -> Coordinates:
    x0, x1, y0, y1 = scene.viewpoint.view
    return scene.probe or ((x0 + x1) / 2, (y0 + y1) / 2, 0.0)[: scene.problem.dimension]


def _describe_features(projection: Any, scene: Scene) -> str:
    if isinstance(projection, Axes):
        return tr(projection.title)
    return ", ".join(one_line(scene.problem.features[feature]) for feature in projection.columns)


def _acting(data: tuple[ClassChange, ...], scene: Scene) -> tuple[ClassChange, ...]:
    return fitting_part(Step(data=data), scene).data


def _describe_data(data: tuple[ClassChange, ...], scene: Scene) -> str:
    problem, acting, parts = scene.problem, _acting(data, scene), []
    for index, change in enumerate(acting):
        parts += [of_class("μ", problem, index)] if change.mean else []
        parts += [of_class("Σ", problem, index)] if change.covariance else []
        parts += [tr("{name} moved", name=class_symbol(problem, index))] if change.shift else []
    if added := sum(len(change.added) for change in acting):
        parts.append(trn("{n} point added", "{n} points added", added))
    if moved := sum(len(change.moved) for change in acting):
        parts.append(trn("{n} point moved", "{n} points moved", moved))
    if removed := sum(len(change.removed) for change in acting):
        parts.append(trn("{n} point removed", "{n} points removed", removed))
    if acting != data:
        parts.append(tr("the rest has no effect now"))
    return ", ".join(parts) or tr("nothing yet")


def _suggest_rival_setting(scene: Scene) -> tuple[RivalSetting, ...]:
    """The next stop of the rival's slider, or the first after the last."""
    rival = rivals.adjustable(scene)
    if not (rival and rival.setting):
        return ()
    stops = rivals.stops(rival, scene.analysis)
    return (RivalSetting(rival.setting.name, stops[(rivals.stop_of(rival, scene.analysis) + 1) % len(stops)]),)


def _sets_shown_rival(settings: tuple[RivalSetting, ...], scene: Scene) -> bool:
    return any(rival.setting and rival.setting.name in dict(settings) for rival in rivals.shown(scene))


def em_title(last: int | str) -> str:
    if last == "end":
        return tr("until it converges")
    return tr("to iteration {number}", number=last) if last else tr("only its start")


def _numbers(values: Coordinates, scene: Scene) -> str:
    return f"({', '.join('?' if value is None else number(value, 3) for value in values)})"


def _unless(holds: Callable[[Scene], object], reason: str) -> Callable[[Scene], str | None]:
    return lambda scene: None if holds(scene) else reason


_needs_two_classes = _unless(lambda scene: len(scene.analysis.present) > 1, mark("This needs two classes."))
_needs_plane = _unless(lambda scene: scene.problem.dimension == 2, mark("Not with this number of features."))

STEP_KINDS = {
    "reveal": StepKind(
        mark("Reveal a layer"),
        lambda scene: tuple((unrevealed(scene) or revealable(scene))[:1]),
        lambda names, scene: ", ".join(tr(LAYERS[name].title) for name in names),
        _unless(revealable, mark("No layer is switched on.")),
        lambda names, scene: bool(scene.layers.intersection(names)),
    ),
    "caption": StepKind(mark("Change the caption"), lambda scene: "", lambda text, scene: one_line(tr_scene(text))),
    "formula": StepKind(mark("Change the formula"), _suggest_formula, lambda latex, scene: one_line(latex)),
    "lines": StepKind(
        mark("Go on with the derivation"),
        lambda scene: 1 + max([1, *(step.lines for step in scene.steps)]),
        lambda count, scene: str(count),
        _unless(lambda scene: scene.aside == "derivation", mark("First put the derivation beside the picture.")),
    ),
    "view": StepKind(
        mark("Zoom"),
        lambda scene: scene.viewpoint.view,
        why_not=_unless(lambda scene: scene.problem.dimension < 3, mark("Not with this number of features.")),
    ),
    "probe": StepKind(
        mark("Move the probe"),
        _suggest_probe,
        _numbers,
        _unless(lambda scene: "probe" in scene.layers, mark("The probe’s layer is switched off.")),
    ),
    "landscape": StepKind(
        mark("Raise or lower the landscape"),
        lambda scene: "flat" if scene.landscape else "joint",
        lambda name, scene: landscape_titles(scene)[name],
        _needs_plane,
    ),
    "data": StepKind(
        mark("Change the data"),
        lambda scene: (ClassChange(),) * len(scene.looks),
        _describe_data,
        shows=lambda data, scene: any(_acting(data, scene)) or not any(data),
    ),
    "whitened": StepKind(
        mark("Whiten the plane"),
        lambda scene: "off" if is_whitened(scene) else next(iter(scene.analysis.active), 0),
        lambda choice, scene: whitening_titles(scene, choice)[choice],
        why_not_whitened,
    ),
    "priors": StepKind(
        mark("Sweep the priors"),
        _suggest_priors,
        _describe_priors,
        _needs_two_classes,
    ),
    "losses": StepKind(
        mark("Sweep the losses"),
        lambda scene: edits.loss_matrix(scene.problem),
        why_not=_needs_two_classes,
    ),
    "shrink": StepKind(
        mark("Sweep the shrinkage"),
        lambda scene: 0.0 if scene.problem.shrink else 1.0,
        lambda share, scene: f"S = {number(share)}",
    ),
    "diagonal": StepKind(
        mark("Sweep toward naive Bayes"),
        lambda scene: 0.0 if scene.problem.diagonal else 1.0,
        lambda share, scene: f"G = {number(share)}",
    ),
    "direction": StepKind(
        mark("Turn the direction w"),
        lambda scene: round(degrees_of(scene)) + 90.0,
        lambda degrees, scene: f"{number(degrees)}°",
        _unless(lambda scene: "direction" in scene.layers, mark("The layer of the direction is switched off.")),
    ),
    "case": StepKind(
        mark("Change the case"),
        lambda scene: scene.analysis.case % 3 + 1,
        lambda case, scene: tr("Auto") if case == "auto" else str(case),
    ),
    "rival_settings": StepKind(
        mark("Change the rival’s setting"),
        _suggest_rival_setting,
        lambda settings, scene: ", ".join(f"{name} = {value}" for name, value in settings),
        _unless(rivals.adjustable, mark("First compare with nearest neighbours or a mixture.")),
        _sets_shown_rival,
    ),
    "em": StepKind(
        mark("Play EM"),
        lambda scene: "end",
        lambda last, scene: em_title(last),
        _unless(lambda scene: "mixture" in scene.layers, mark("First compare with a mixture.")),
    ),
    "form": StepKind(
        mark("Change the form of the discriminant"),
        lambda scene: "log" if scene.form == "posterior" else "posterior",
        lambda form, scene: form_titles(scene)[form],
    ),
    "projection": StepKind(
        mark("Show other features"),
        lambda scene: scene.problem.projection,
        _describe_features,
        _unless(lambda scene: len(scene.problem.features) > 1, mark("There is only one feature.")),
    ),
    "samples": StepKind(
        mark("Draw samples"),
        lambda scene: _USUAL_SAMPLES,
        lambda count, scene: tr("{count} a class", count=count),
        _unless(lambda scene: all(each.given for each in scene.problem.classes), mark("This needs given Gaussians.")),
    ),
    "draw": StepKind(
        mark("Draw the samples again"),
        lambda scene: True,
        why_not=_unless(
            lambda scene: scene.problem.sampled and scene.problem.source == "points",
            mark("This needs samples drawn from given Gaussians."),
        ),
    ),
}


def actions_of(step: Step) -> list[str]:
    """What the step does, apart from its caption. A step written in a file may do several things."""
    return [name for name in STEP_KINDS if name != "caption" and getattr(step, name) != getattr(Step(), name)]


def split(step: Step) -> tuple[Step, ...]:
    """A step for each thing that it does. Features come first, as a view and a probe are in them."""
    names = sorted(actions_of(step), key=lambda name: name != "projection")
    parts = [Step(**{name: getattr(step, name)}) for name in names]
    first, *others = (replace(part, picture=step.picture) if part.view or part.probe else part for part in parts)
    return replace(first, caption=step.caption), *others


def applies(name: str, step: Step, before: Scene) -> bool:
    kind = STEP_KINDS[name]
    fits = name in actions_of(fitting_part(step, before)) or name == "caption"
    return fits and not kind.why_not(before) and kind.shows(getattr(step, name), before)


def summary(step: Step, before: Scene) -> str:
    def part(name: str) -> str:
        kind = STEP_KINDS[name]
        detail = kind.describe(getattr(step, name), before) if applies(name, step, before) else tr("has no effect now")
        return f"{tr(kind.title)}: {detail}" if detail else tr(kind.title)

    names = actions_of(step) or (["caption"] if step.caption else [])
    return "; ".join(map(part, names)) or tr("Nothing changes")
