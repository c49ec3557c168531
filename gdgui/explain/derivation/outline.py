"""The order of the steps."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from gdengine.worked.derivation import ClassWorking, Working
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.discriminants import Discriminants
from gdgui.explain.derivation.eigenvalues import eigenvalue_parts
from gdgui.explain.derivation.error import Error
from gdgui.explain.derivation.estimates import Estimates
from gdgui.explain.derivation.missing import missing_feature_steps
from gdgui.explain.derivation.probe import Probe
from gdgui.explain.derivation.rule import least_risk_parts, region_parts, rule_parts
from gdgui.explain.derivation.steps import TOPICS, Step, Topic
from gdgui.explain.derivation.whitening import whitening_parts
from gdgui.explain.model import pair_title
from gdgui.explain.notes import note_text
from gdgui.model.scene import Scene
from gdgui.model.whitening import whitened_member


def derive(scene: Scene, topics: Container[Topic] = TOPICS, all_classes: bool = False) -> tuple[Step, ...]:
    """The working for the scene's chosen pair or, with `all_classes`, for every pair.

    Only the steps of the `topics` are given. An empty scene has none.
    """
    analysis, pair = scene.analysis, scene.member_pair
    if not analysis.members:
        return ()
    working = Working(analysis)
    notes = {note.code: note for note in analysis.notes}
    if not working.features:
        reasons = [notes[code] for code in ("one_class", "priors_decide") if code in notes]
        return (Step(tr("The classes"), (note_text(reasons[0], scene.problem),)),)
    everyone, scalar = range(len(analysis.members)), len(working.features) == 1
    chosen = everyone if all_classes else pair or (0,)
    # A test point, and the regions of a single feature, need every class's Gaussian.
    needed = everyone if scene.probe or scalar else ()
    classes = {position: ClassWorking(working, position) for position in (*chosen, *needed)}
    pairs, fitted = list(combinations(chosen, 2)), [*classes.values()]
    boundaries = [Boundary(working, [classes[position] for position in each], each) for each in pairs]
    estimates, steps = Estimates(working, fitted), []
    if "classes" in topics:
        steps.append(Step(tr("The classes"), tuple(estimates.introduction())))
    if "estimates" in topics:
        steps += estimates.steps()
        if round_class := whitened_member(scene):
            steps.append(Step(tr("Whitening"), tuple(whitening_parts(working, round_class, fitted))))
    if "discriminants" in topics:
        steps += estimates.inverse_steps()
        steps += Discriminants(working, [classes[k] for k in chosen]).steps()
    if "boundary" in topics:
        steps += by_pair(working, pairs, [each.steps() for each in boundaries])
        if not pair:
            steps.append(Step(tr("The boundary"), (note_text(notes["one_class"], scene.problem),)))
    if "rule" in topics and pair:
        title = tr("The decision rule")
        if analysis.classifier.shifts is None:
            steps.append(Step(title, tuple(least_risk_parts(working))))
        else:
            steps += by_pair(working, pairs, [[Step(title, tuple(rule_parts(each)))] for each in boundaries])
        if scalar:
            steps.append(Step(tr("The regions"), tuple(region_parts(working))))
    if "probe" in topics and scene.full_probe:
        steps += Probe(working, [classes[position] for position in everyone], scene.full_probe).steps()
    elif "probe" in topics and scene.probe:
        steps += missing_feature_steps(scene)
    if "error" in topics and pair:
        errors = [Error(working, classes, each) for each in pairs]
        steps.append(Step(tr("The probability of error"), tuple(errors[0].exact())))
        title = tr("The Bhattacharyya bound")
        steps += by_pair(working, pairs, [[Step(title, tuple(each.bound()))] for each in errors])
    if "eigenvalues" in topics and not scalar:
        steps.append(Step(tr("Eigenvalues"), tuple(eigenvalue_parts(working, fitted))))
    return tuple(steps)


def by_pair(working: Working, pairs: list[tuple[int, int]], groups: Iterable[Iterable[Step]]) -> Iterator[Step]:
    """The steps of each pair. Where there are several pairs, each title names its own."""
    for pair, steps in zip(pairs, groups, strict=True):
        for step in steps:
            title = f"{step.title}: {pair_title(working.analysis, *pair)}"
            yield replace(step, title=title) if len(pairs) > 1 else step


def slide_derivation(scene: Scene) -> tuple[Step, ...]:
    """A slide ends at the boundary, or goes on to the decision if the scene has a test point."""
    return derive(scene, TOPICS[: TOPICS.index("probe" if scene.probe else "boundary") + 1])


def step_count(scene: Scene) -> int:
    """The number of steps that a slide shows."""
    return len(slide_derivation(scene))


def title_of(scene: Scene) -> str:
    return one_line(tr_scene(scene.title)) or tr("Deriving the decision boundary")


def subtitle_of(scene: Scene) -> str:
    return " · ".join(filter(None, (*wording.verdict(scene.analysis), wording.features_summary(scene.problem))))
