"""A scene's figure in words, for those who cannot see it.

It tells only what the layers show, so a question or an unfinished exercise does not give its answer away.
"""

from gdengine.core.types import CASES, Floats
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import NBSP, axis_key, number_beside, vector
from gdgui.base.symbols import QUANTITIES, class_title, notation_of, phrase
from gdgui.explain import missing, probe, rivals, wording
from gdgui.explain.model import boundary_equation, pair_title
from gdgui.explain.questions import point_text
from gdgui.explain.slide_steps import conditions_of, has_plain_conditions
from gdgui.explain.whitening import whitened_axis_texts
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.model.whitening import whitened_plane

_DECIDING_LAYERS = frozenset({"regions", "boundaries"})


def describe_scene(scene: Scene, ready: bool = True) -> str:
    """The view, the classes, the boundary's shape and equation, and the error, as sentences of plain text.

    The error may take seconds. Unless it is `ready`, it is left out. A slide of text has no figure, and gives "".
    """
    if scene.text:
        return ""
    sentences = [_view(scene), *_classes(scene)]
    if len(scene.analysis.members) > 1 and scene.layers & _DECIDING_LAYERS:
        sentences += _decisions(scene, ready)
    sentences += _test_point(scene)
    return " ".join(f"{each.removesuffix('.')}." for each in sentences if each).replace(NBSP, " ")


def _view(scene: Scene) -> str:
    problem = scene.problem
    axes = ", ".join(axis_key(problem, axis) for axis in range(problem.dimension))
    if problem.dimension == 1:
        return tr("A plot along {axes}", axes=axes)
    if problem.dimension == 2 and scene.landscape:
        quantity = phrase(notation_of(problem), QUANTITIES[scene.landscape])
        return tr("A landscape of {quantity} over {axes}", quantity=quantity, axes=axes)
    if plane := whitened_plane(scene):
        return tr("A plot in the whitened plane of {axes}", axes=", ".join(whitened_axis_texts(problem, plane)[:2]))
    if problem.dimension == 2:
        return tr("A plot in the plane of {axes}", axes=axes)
    return tr("A plot in the space of {axes}", axes=axes)


def _classes(scene: Scene) -> list[str]:
    analysis, sentences = scene.analysis, []
    if not analysis.members:
        return [tr("There are no points yet")]
    for member in analysis.members:
        facts = []
        if "points" in scene.layers and (count := analysis.samples[member.index].count):
            facts.append(trn("{n} point", "{n} points", count))
        if "means" in scene.layers:
            facts.append(tr("mean {point}", point=_place(member.gaussian.mean, member.gaussian.deviations)))
        sentences.append(", ".join([tr("Class {name}", name=class_title(scene.problem, member.index)), *facts]))
    return sentences


def _place(values: Floats, spreads: Floats) -> str:
    return vector(values, spreads) if len(values) > 1 else number_beside(values[0], spreads[0])


def _decisions(scene: Scene, ready: bool) -> list[str]:
    sentences = [] if has_plain_conditions(scene) else [conditions_of(scene)]
    if scene.compare:
        cases = (edits.with_problem(scene, case=case) for case in CASES)
        return [*sentences, tr("Three cases side by side"), *(each for case in cases for each in _rule(case, ready))]
    sentences += _rule(scene, ready)
    if ready:
        sentences += [_capitalised(rivals.summary(rival, scene.analysis)) for rival in rivals.shown(scene)]
    return sentences


def _rule(scene: Scene, ready: bool) -> list[str]:
    """The case, the chosen pair's boundary and the error."""
    analysis = scene.analysis
    sentences = [", ".join(wording.verdict(analysis))]
    # Under general losses the regions of more than two classes are not bounded by the pairs' quadrics.
    if (pair := scene.member_pair) and analysis.classifier.shifts is not None:
        shape = wording.shape_name(analysis.boundary(*pair).shape) if len(analysis.members) > 2 else ""
        if facts := ", ".join(filter(None, [shape, " ".join(boundary_equation(analysis, *pair).split())])):
            sentences.append(tr("Boundary {pair}", pair=pair_title(analysis, *pair)) + f": {facts}")
    if ready and (error := ", ".join(wording.error_parts(analysis))):
        sentences.append(_capitalised(error))
    return sentences


def _test_point(scene: Scene) -> list[str]:
    if not (scene.probe and scene.layers & {"probe", "undecided"}):
        return []
    place = tr("Test point x = {point}", point=point_text(scene.probe))
    reading = None if "undecided" in scene.layers else probe.reading_of(scene)
    sentences = [f"{place}: {probe.decision_label(scene, reading)}" if reading else place]
    if reading and reading.missing:
        sentences += [missing.introduction(scene, reading), missing.comparison(scene, reading)]
    return sentences


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
