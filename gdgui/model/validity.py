"""What a valid scene is. The document accepts no other, and decks are neither saved nor opened with one.

A `Problem` checks its own mathematics. A step need not fit its scene, since features and Gaussians come and go: it is
kept, `fitting_part` says how much of it plays now, and the rest plays again once it fits.

A step that changes the data holds a difference for each class, in all of the features. After the scene is edited:

- A change follows its class, and goes when the class is deleted. It plays in any features and on Fisher's axes.
- A new μ or Σ is a target, which is reached from wherever the Gaussian is. It plays while the Gaussians are given, and
  a change of points while they are estimated, so a step never parts drawn samples from the Gaussians behind them.
- A shift takes along all points that the class has then, and added points are always added. Test rows never change.
- A point that is moved or removed is named by its values. If the scene or an earlier step is edited to move it, the
  name follows (`edits.data_steps`). While the point is deleted, relabelled, held out or drawn anew, it is passed over.
- An edit while presenting goes into the last step so far that changed the class, or else into the scene
  (`session.slide_data`). If neither can hold it, as with a switch of the source, the scene opens as the slide stands.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from gdengine.core.projection import Projection
from gdengine.core.types import LARGEST_VALUE, SMALLEST_SPREAD, ProblemError
from gdengine.problem import LARGEST_WEIGHT, SMALLEST_WEIGHT, Problem, data_change
from gdengine.problem.definition import RivalSetting
from gdengine.problem.sampling import MOST_DRAWS
from gdengine.rivals.class_mixture import MOST_ITERATIONS
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.limits import MAX_CLASSES, MAX_COLUMNS, MAX_ROWS, MAX_SHOWN
from gdgui.base.numbers import shown
from gdgui.model.ink import all_marks, all_strokes
from gdgui.model.layers import LAYERS
from gdgui.model.origin import Origin
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import MARKERS, Coordinates, Scene, Step, Stroke, Viewpoint

MAX_STEPS = 200
MAX_SAMPLES = 100_000  # drawn for each class
MAX_STROKES = 10_000  # on one picture
MAX_STROKE_POINTS = 100_000
MAX_TEXT = 40_000
MAX_LIST = 1000  # entries of any list but points and ink
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_FARTHEST_LABEL = 1000  # in text sizes
_SMALLEST_SCREEN, _LARGEST_SCREEN = 200, 20_000  # pixels a side
_MOST_DEGREES = 1_000_000
_MOST_ZOOM = 100  # of the camera, in or out
_NARROWEST = 1e-13  # a view's least width over its distance from zero, which spans some hundreds of floats
_FARTHEST = 100 * LARGEST_VALUE  # A view is wider than the points in it.


def fault_of(scene: Scene) -> str | None:
    """The first rule that the scene breaks, as a sentence for the user."""
    faults = _problem_faults(scene.problem), _picture_faults(scene), _step_faults(scene.steps), _text_faults(scene)
    return next(chain(*faults), None)


def check_scene(scene: Scene) -> None:
    if fault := fault_of(scene):
        raise UserError(fault)


def fitting_part(step: Step, scene: Scene) -> Step:
    """The part of a step that can be applied to the scene, as the earlier steps have left it."""
    problem, count = scene.problem, len(scene.problem.classes)
    projection = step.projection if step.projection and _has_features(problem, step.projection) else None
    is_own_picture = step.picture in (None, (projection or problem.projection).picture)
    draws_samples = step.samples > 0 and all(each.given for each in problem.classes)
    fits = {
        "projection": projection is not None,
        "samples": draws_samples,
        "draw": problem.sampled and problem.source == "points",
        "priors": len(step.priors) == count and (draws_samples or _leaves_a_class(step.priors, scene)),
        "losses": [len(row) for row in step.losses] == [count] * count,
        "probe": is_own_picture and len(step.probe) == (projection or problem.projection).dimension,
        "view": is_own_picture,
        "data": len(step.data) == count and _has_room(step, problem),
    }
    defaults = {name: getattr(Step(), name) for name, holds in fits.items() if not holds}
    fitting = replace(step, **defaults)
    if fitting.data:
        acting = (data_change.fitting(change, problem, index) for index, change in enumerate(step.data))
        fitting = replace(fitting, data=tuple(acting))
    return fitting if any(fitting.priors) else replace(fitting, priors=())


def _has_room(step: Step, problem: Problem) -> bool:
    """Whether the scene can hold the points that the step adds."""
    added = sum(len(change.added) for change in step.data)
    return added + sum(len(each.points) for each in problem.classes) <= MAX_ROWS


def _has_features(problem: Problem, projection: Projection) -> bool:
    try:
        projection.check(len(problem.features))
    except ProblemError:
        return False
    return True


def _leaves_a_class(weights: tuple[float, ...], scene: Scene) -> bool:
    """Whether the priors leave at least one class to show."""
    return min(weights) > 0 or any(weights[index] for index in scene.analysis.present)


def is_drawable(viewpoint: Viewpoint) -> bool:
    x0, x1, y0, y1 = viewpoint.view
    azimuth, elevation, zoom = viewpoint.camera
    sides = [(high - low, max(abs(low), abs(high))) for low, high in ((x0, x1), (y0, y1))]
    framed = all(size <= _FARTHEST and span >= max(_NARROWEST * size, SMALLEST_SPREAD) for span, size in sides)
    return framed and abs(azimuth) <= _MOST_DEGREES and abs(elevation) <= 90 and 1 / _MOST_ZOOM <= zoom <= _MOST_ZOOM


def _is_usable_probe(probe: Coordinates) -> bool:
    known = [value for value in probe if value is not None]
    return bool(known) and all(abs(value) <= _FARTHEST for value in known)


def _is_usable(step: Step) -> bool:
    return (
        0 <= step.lines <= MAX_STEPS
        and all(prior == 0 or SMALLEST_WEIGHT <= prior <= LARGEST_WEIGHT for prior in step.priors)
        and all(0 <= loss <= LARGEST_VALUE for row in step.losses for loss in row)
        and (not step.probe or _is_usable_probe(step.probe))
        and (not step.view or (len(step.view) == 4 and is_drawable(Viewpoint(step.view))))
    )


def _sets_usable_model(step: Step) -> bool:
    return (
        0 <= step.samples <= MAX_SAMPLES
        and all(0 <= (share or 0) <= 1 for share in (step.shrink, step.diagonal))
        and (step.projection is None or 1 <= step.projection.dimension <= MAX_SHOWN)
    )


def _is_usable_stroke(stroke: Stroke) -> bool:
    if stroke.box and (max(map(abs, stroke.box)) > _LARGEST_SCREEN or min(stroke.box[2:]) < 1):
        return False
    has_points = 1 <= len(stroke.points) <= MAX_STROKE_POINTS
    return has_points and stroke.reach <= _FARTHEST and bool(_COLOUR.fullmatch(stroke.colour))


def _problem_faults(problem: Problem) -> Iterator[str]:
    if not 1 <= len(problem.classes) <= MAX_CLASSES:
        yield tr("A scene holds from 1 to {limit} classes.", limit=MAX_CLASSES)
    if len(problem.features) > MAX_COLUMNS or problem.dimension > MAX_SHOWN:
        yield tr("A scene holds at most {limit} features, and shows at most three.", limit=MAX_COLUMNS)
    if sum(len(each.points) for each in problem.classes) > MAX_ROWS or not 0 <= problem.unlabelled <= MAX_ROWS:
        yield tr("A scene holds at most {limit} points.", limit=MAX_ROWS)
    drawable = all(1 <= draw.count <= MAX_SAMPLES and draw.seed >= 0 for draw in problem.draws)
    if len(problem.draws) > MOST_DRAWS or not drawable:
        yield tr(
            "A scene remembers at most {limit} draws, each of 1 to {count} points a class.",
            limit=MOST_DRAWS,
            count=MAX_SAMPLES,
        )
    turns = [each.turn for each in problem.classes if each.turn is not None]
    if len(set(turns)) < len(turns) or not all(0 <= turn < MAX_CLASSES for turn in turns):
        yield tr("Each class needs a turn of its own, from 0 to {last}.", last=MAX_CLASSES - 1)
    if problem.source == "given" and not all(each.given for each in problem.classes):
        yield tr("The Gaussians are given, but a class has none.")
    yield from _rival_faults(problem.rival_settings)


def _rival_faults(settings: tuple[RivalSetting, ...]) -> Iterator[str]:
    for name, value in settings:
        if not any(rival.setting and rival.setting.name == name and rival.setting.allows(value) for rival in RIVALS):
            yield tr("No classifier has the setting {setting}.", setting=f"{shown(name)} = {value}")


def _picture_faults(scene: Scene) -> Iterator[str]:
    problem, count = scene.problem, len(scene.problem.classes)
    if len(scene.looks) != count:
        yield tr("There must be one look for each class.")
    if not all(_COLOUR.fullmatch(look.colour) and 0 <= look.marker < MARKERS for look in scene.looks):
        yield tr("A look needs a colour such as #0072b2 and a marker from 0 to {last}.", last=MARKERS - 1)
    if not all(0 <= index < max(count, 2) for index in scene.pair):
        yield tr("The pair names a class that does not exist.")
    whitened = (scene.whitened, *(step.whitened for step in scene.steps))
    if not all(index in (None, "off", *range(count)) for index in whitened):
        yield tr("The class to whiten by does not exist.")
    if scene.probe is not None and (len(scene.probe) != problem.dimension or not _is_usable_probe(scene.probe)):
        yield tr("The probe needs one number of a usable size for each feature on show.")
    if not scene.layers.union(*(step.reveal for step in scene.steps)) <= LAYERS.keys():
        yield tr("A layer is unknown; the layers are {layers}.", layers=", ".join(LAYERS))
    if any(abs(angle or 0) > _MOST_DEGREES for angle in (scene.direction, *(step.direction for step in scene.steps))):
        yield tr("A direction is an angle of at most {limit} degrees.", limit=_MOST_DEGREES)
    marks = all_marks(scene)
    inks = [each.ink for each in marks]
    if slide_ink := scene.slide_ink:
        inks.append(slide_ink.strokes)
        if not all(_SMALLEST_SCREEN <= side <= _LARGEST_SCREEN for side in slide_ink.size):
            yield tr("A slide’s ink needs the size of a screen, in pixels.")
    if any(len(each) > MAX_STROKES for each in inks) or not all(map(_is_usable_stroke, all_strokes(scene))):
        yield tr(
            "Ink is at most {limit} strokes, each with a colour such as #0072b2 and 1 to {count} usable points.",
            limit=MAX_STROKES,
            count=MAX_STROKE_POINTS,
        )
    offsets = [abs(value) for each in marks for label in each.label_offsets for value in (label.dx, label.dy)]
    has_too_many = any(len(each.label_offsets) > MAX_LIST for each in marks)
    if has_too_many or not all(offset <= _FARTHEST_LABEL for offset in offsets):
        yield tr("Too many labels have been moved, or one too far.")
    if len(scene.other_marks) > MAX_LIST or len({each.picture for each in marks}) < len(marks):
        yield tr("Too many pictures have ink or dragged labels, or one is listed twice.")


def _step_faults(steps: tuple[Step, ...]) -> Iterator[str]:
    if len(steps) > MAX_STEPS:
        yield tr("A scene holds at most {limit} steps.", limit=MAX_STEPS)
    if not all(map(_is_usable, steps)):
        yield tr("A step has priors, losses, a view, a probe or a number of lines that cannot be used.")
    if not all(map(_sets_usable_model, steps)):
        yield tr("A step has a number of samples, features, a shrink or a diagonal that cannot be used.")
    if not all(data_change.is_usable(change) for step in steps for change in step.data):
        yield tr(
            "A step that changes the data needs numbers of a usable size for each feature, a positive definite Σ,"
            " and at most {limit} single points a class.",
            limit=data_change.MOST_POINTS,
        )
    for step in steps:
        yield from _rival_faults(step.rival_settings)
    if not all(step.em in (None, "end") or step.em in range(MOST_ITERATIONS + 1) for step in steps):
        yield tr("A step plays EM to an iteration from 0 to {most}, or to its “end”.", most=MOST_ITERATIONS)


def _text_faults(scene: Scene) -> Iterator[str]:
    problem, origin = scene.problem, scene.origin or Origin()
    if max(len(origin.ignored), len(origin.other_labels)) > MAX_LIST:
        yield tr("A scene names at most {limit} ignored columns.", limit=MAX_LIST)
    columns = (origin.label or "", *(each.column for each in origin.ignored), *origin.other_labels)
    if (scene.image or scene.title_slide) and not scene.text:
        yield tr("Only a slide of text can have a picture or be a title slide.")
    description = scene.image.description if scene.image else ""
    of_scene = (scene.title, scene.caption, scene.formula, scene.text, scene.notes, description)
    of_steps = (text for step in scene.steps for text in (step.caption, step.formula))
    names = (*problem.features, *(each.name for each in problem.classes), *(each.label for each in scene.label_offsets))
    if max(map(len, chain(columns, of_scene, of_steps, names))) > MAX_TEXT:
        yield tr("A name or a caption is longer than {limit} characters.", limit=MAX_TEXT)
