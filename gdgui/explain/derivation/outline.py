"""The order of the steps."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import combinations

from gdengine.derivation import ClassWorking, Working
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.discriminants import Discriminants
from gdgui.explain.derivation.estimates import Estimates
from gdgui.explain.derivation.steps import TOPICS, Step, Topic
from gdgui.explain.model import pair_title
from gdgui.explain.notes import note_text
from gdgui.model.scene import Scene


def derive(scene: Scene, topics: Container[Topic] = TOPICS, all_classes: bool = False) -> tuple[Step, ...]:
    """The steps to the boundary of the scene's chosen pair or, with `all_classes`, of every pair.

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
    positions = range(len(analysis.members)) if all_classes else pair or (0,)
    classes = {position: ClassWorking(working, position) for position in positions}
    estimates, steps = Estimates(working, [*classes.values()]), []
    if "classes" in topics:
        steps.append(estimates.introduction())
    if "estimates" in topics:
        steps += estimates.steps()
    if "discriminants" in topics:
        steps += [*estimates.inversion(), *Discriminants(working, [*classes.values()]).steps()]
    if "boundary" in topics:
        steps += _boundaries(working, classes)
        if not pair:
            steps.append(Step(tr("The boundary"), (note_text(notes["one_class"], scene.problem),)))
    return tuple(steps)


def _boundaries(working: Working, classes: dict[int, ClassWorking]) -> Iterator[Step]:
    """`classes` are by position. Among several pairs, each title names its own."""
    for pair in combinations(classes, 2):
        for step in Boundary(working, [classes[position] for position in pair], pair).steps():
            title = f"{step.title}: {pair_title(working.analysis, *pair)}"
            yield replace(step, title=title) if len(classes) > 2 else step


def step_count(scene: Scene) -> int:
    return len(derive(scene))


def title_of(scene: Scene) -> str:
    return one_line(tr_scene(scene.title)) or tr("Deriving the decision boundary")


def subtitle_of(scene: Scene) -> str:
    return " · ".join(filter(None, (*wording.verdict(scene.analysis), wording.features_summary(scene.problem))))
