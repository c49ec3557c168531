"""The order of the steps."""

from gdengine.derivation import ClassWorking, Working
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain import wording
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.discriminants import Discriminants
from gdgui.explain.derivation.estimates import Estimates
from gdgui.explain.derivation.steps import Step
from gdgui.explain.notes import note_text
from gdgui.model.scene import Scene


def derive(scene: Scene) -> tuple[Step, ...]:
    """The steps to the boundary of the scene's chosen pair. An empty scene has none."""
    analysis, pair = scene.analysis, scene.member_pair
    if not analysis.members:
        return ()
    working = Working(analysis)
    notes = {note.code: note for note in analysis.notes}
    if not working.features:
        reasons = [notes[code] for code in ("one_class", "priors_decide") if code in notes]
        return (Step(tr("The classes"), (note_text(reasons[0], scene.problem),)),)
    classes = [ClassWorking(working, position) for position in pair or (0,)]
    steps = [*Estimates(working, classes).steps(), *Discriminants(working, classes).steps()]
    if pair:
        return *steps, *Boundary(working, classes, pair).steps()
    return *steps, Step(tr("The boundary"), (note_text(notes["one_class"], scene.problem),))


def step_count(scene: Scene) -> int:
    return len(derive(scene))


def title_of(scene: Scene) -> str:
    return one_line(tr_scene(scene.title)) or tr("Deriving the decision boundary")


def subtitle_of(scene: Scene) -> str:
    return " · ".join(filter(None, (*wording.verdict(scene.analysis), wording.features_summary(scene.problem))))
