"""What is saved: a deck of scenes, each a problem and the way it is shown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Literal, NamedTuple

from gdengine.core.points import Points
from gdengine.core.projection import Columns, Projection
from gdengine.core.types import DEEPEST_ZOOM, SMALLEST_SPREAD, Case, View
from gdengine.geometry.shading import Curves, ShadingKind
from gdengine.problem import Category, Problem
from gdengine.problem.analysis import Analysis, analyse
from gdengine.problem.data_change import ClassChange
from gdengine.problem.definition import RivalSetting
from gdengine.worked.constructions import extent
from gdengine.worked.probe import Form
from gdgui.base.limits import MAX_SHOWN
from gdgui.base.notation import is_default_feature
from gdgui.model.image import Image
from gdgui.model.layers import DEFAULT_LAYERS
from gdgui.model.origin import Origin, TableLink

# The first six are Okabe and Ito's palette, without its yellow and black. Each later one was chosen to be
# far from those before it under protanopia, deuteranopia and tritanopia.
COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#225522", "#aa3377", "#8c510a", "#999933"),
    *("#004488", "#228833", "#ee6677", "#555555", "#663333", "#708090", "#332288", "#6699cc", "#aa4499", "#117733"),
)
MARKERS = 10

BLANK_VIEW: View = (-4.0, 10.0, -6.0, 10.0)
# Features whose ranges differ by a larger factor get free scales.
_UNLIKE_RANGES, _UNLIKE_RANGES_IN_ONE_UNIT = 2, 5
# So does a table whose vertical range exceeds the horizontal one by a larger factor, since a canvas is wide.
_TALLEST_TABLE = 1.5
# A table's view, and an example's, follow the contours beyond the points by at most this share of their range.
_OVERSHOOT, _OVERSHOOT_OF_EXAMPLE = 0.06, 0.2
_WORKED_BY_HAND = 30  # A table of so few points is an example, whose angles and circles matter.
_REACH = 0.54  # A fitted view reaches so many spans of its contents from its centre: half a span, and a margin.
_MARGIN = 0.08  # A widened view leaves this share of its span beyond the place that it takes in.
_LONE_SPAN, _LONE_SHARE = 8.0, 1e-3  # A single point's view spans so many units or, if more, this share of its value.

# An aside is the formula, control or chart beside a slide's picture. It is a key of `explain.charts.TITLES`.
Coordinates = tuple[float | None, ...]  # of a test point; None is a missing feature
Aside = str

NO_WORDS = " "  # the text of a slide that has only a title or a picture

new_key = count().__next__


class Markup(NamedTuple):
    """Which signs in a text are more than text."""

    math: bool = False  # $…$ and $$…$$
    emphasis: bool = False  # **bold** and *italic*


PLAIN, MATH = Markup(), Markup(math=True)


@dataclass(frozen=True)
class Look:
    colour: str  # "#rrggbb"
    marker: int


@dataclass(frozen=True)
class Stroke:
    kind: Literal["pen", "highlighter"]
    colour: str  # "#rrggbb"
    points: tuple[tuple[float, float], ...]  # in the data's coordinates, or in those of a `SlideInk`
    over: str = ""  # on a slide, the part that it is shown with, such as "caption 2"; empty if it always shows
    box: tuple[float, float, float, float] | None = None  # that part's x, y, width and height when it was written on

    def __hash__(self) -> int:
        """Only the ends are hashed, since a slide looks its scene up in caches at every frame."""
        return hash((self.points[:1], self.points[-1:]))

    @cached_property
    def reach(self) -> float:
        """The largest absolute coordinate. It is cached, since every edit checks every stroke."""
        return max((abs(value) for point in self.points for value in point), default=0.0)


@dataclass(frozen=True)
class LabelOffset:
    """Where the user has dragged a label to, in text sizes from its subject."""

    label: str
    dx: float
    dy: float


@dataclass(frozen=True)
class Marks:
    """The ink and the dragged labels of one picture."""

    picture: Projection  # the features or axes that they were made on
    ink: tuple[Stroke, ...] = ()
    label_offsets: tuple[LabelOffset, ...] = ()


@dataclass(frozen=True)
class SlideInk:
    """Ink that is fixed to a slide and not to its data. Its points are pixels from the top left corner."""

    size: tuple[float, float]  # of the screen that it was written on
    strokes: tuple[Stroke, ...] = ()


@dataclass(frozen=True)
class Step:
    """One press of the presenter's remote within a scene. What a step leaves empty stays as it was."""

    reveal: tuple[str, ...] = ()  # layers that stay hidden until this step
    lines: int = 0  # how many steps of the derivation show
    priors: tuple[float, ...] = ()  # one for each class; the priors sweep to these
    losses: tuple[tuple[float, ...], ...] = ()
    data: tuple[ClassChange, ...] = ()  # one for each class; `gdgui.model.validity` says how they outlive edits
    view: tuple[float, ...] = ()  # x0, x1, y0, y1 to zoom to
    probe: Coordinates = ()
    picture: Projection | None = None  # the picture of `view` and `probe`, while the scene shows another
    form: Form | None = None
    draw: bool = False  # whether new samples of the given Gaussians are drawn
    samples: int = 0  # the number of samples in each class; 0 keeps it
    case: Case | Literal["auto"] | None = None
    projection: Projection | None = None  # the features to show
    shrink: float | None = None  # the value to sweep to
    diagonal: float | None = None  # the value to sweep to
    direction: float | None = None  # the angle to turn to, in degrees
    landscape: Curves | Literal["flat"] | None = None
    rival_settings: tuple[RivalSetting, ...] = ()  # those to change
    em: int | Literal["end"] | None = None  # the iteration to which the mixture's EM is played; 0 is its start
    whitened: int | Literal["off"] | None = None  # the class to whiten by
    caption: str = ""
    formula: str = ""


@dataclass(frozen=True)
class Viewpoint:
    """The visible range and the camera. Changing them is not an edit."""

    view: View = BLANK_VIEW  # At least this much is shown; one feature uses only x0 and x1.
    equal_scales: bool = True
    camera: tuple[float, float, float] = (-55.0, 22.0, 1.0)  # three features: azimuth, elevation, zoom


@dataclass(frozen=True)
class Scene:
    problem: Problem
    looks: tuple[Look, ...]  # one for each class
    layers: frozenset[str] = DEFAULT_LAYERS
    shading: ShadingKind | None = None
    curves: Curves = "joint"  # what is plotted over a single feature
    landscape: Curves | None = None  # what stands as a surface over two features
    whitened: int | None = None  # the class whose Σ in use is shown round; see `gdgui.model.whitening`
    compare: bool = False  # the three cases side by side
    pair: tuple[int, int] = (0, 1)  # the classes whose boundary is explained
    probe: Coordinates | None = None  # in the features in use
    direction: float | None = None  # of w, in degrees from the first feature's axis; None is Fisher's best
    false_alarm: float = 0.05  # the rate of the Neyman–Pearson point on the ROC curve
    form: Form = "log"
    title: str = ""
    caption: str = ""
    formula: str = ""  # LaTeX
    text: str = ""  # if not empty, the slide shows it in place of the figure
    image: Image | None = None  # on a slide of text
    title_slide: bool = False  # whether a slide of text has its title large, in the middle
    notes: str = ""  # the speaker's
    math: bool = True  # whether $…$ in the title, captions, text and notes is mathematics
    emphasis: bool = False  # whether asterisks in them make words bold and italic
    ink: tuple[Stroke, ...] = ()  # of the picture on show, as are the dragged labels
    label_offsets: tuple[LabelOffset, ...] = ()
    other_marks: tuple[Marks, ...] = ()  # of pictures that are not on show; see `gdgui.model.ink`
    slide_ink: SlideInk | None = None
    aside: Aside = "formula"
    steps: tuple[Step, ...] = ()
    origin: Origin | None = None  # of points that came from a table
    tables: tuple[TableLink, ...] = field(default=(), compare=False)  # of the test rows, then of the points; not saved
    viewpoint: Viewpoint = field(default=Viewpoint(), compare=False)
    key: int = field(default_factory=new_key, compare=False)  # follows a scene through edits; not saved
    # The scene as it was before it was changed while presenting, if it was. It is not saved.
    prepared: "Scene | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # The problem's flag follows the origin, so neither edits nor decks have to keep it.
        if self.problem.from_table != (self.origin is not None):
            object.__setattr__(self, "problem", replace(self.problem, from_table=self.origin is not None))

    @property
    def analysis(self) -> Analysis:
        return analyse(self.problem)

    @property
    def full_probe(self) -> tuple[float, ...] | None:
        """The probe, if it lacks no feature."""
        known = tuple(value for value in self.probe or () if value is not None)
        return known if known == self.probe else None

    @property
    def markup(self) -> Markup:
        return Markup(self.math, self.emphasis)

    @property
    def member_pair(self) -> tuple[int, int] | None:
        """The chosen pair as positions among the classes that take part, or the first pair that does."""
        active = self.analysis.active
        if self.pair[0] != self.pair[1] and set(self.pair) <= set(active):
            return active.index(self.pair[0]), active.index(self.pair[1])
        return (0, 1) if len(active) > 1 else None


Deck = tuple[Scene, ...]  # The problems of all its scenes have one notation.


def is_from_table(scene: Scene) -> bool:
    """Whether the points are measurements, rather than clicked or sampled."""
    problem = scene.problem
    has_points = problem.source == "points" and any(len(each.points) for each in problem.classes)
    return has_points and not problem.sampled and scene.origin is not None


def default_look(index: int) -> Look:
    return Look(COLOURS[index % len(COLOURS)], index % MARKERS)


def blank_scene() -> Scene:
    classes = (Category("", Points.none(2)), Category("", Points.none(2)))
    return Scene(Problem(("x1", "x2"), classes, Columns.first(2)), (default_look(0), default_look(1)))


def scene_of(problem: Problem, dimension: int = 2, origin: Origin | None = None) -> Scene:
    """A new scene that frames the first `dimension` features in use."""
    looks = tuple(default_look(index) for index in range(len(problem.classes)))
    shown = replace(problem, projection=Columns(problem.projection.columns[:dimension]))
    return fitted(Scene(shown, looks, origin=origin))


def overshoot_of(scene: Scene) -> float:
    """How far the view may extend beyond the points to show contours. It is limited only for a table's points."""
    analysis = scene.analysis
    if scene.origin is None or analysis.is_given or analysis.true_gaussians:
        return math.inf
    return _OVERSHOOT_OF_EXAMPLE if _is_small(scene) else _OVERSHOOT


def _is_small(scene: Scene) -> bool:
    return sum(sample.count for sample in scene.analysis.samples) <= _WORKED_BY_HAND


def fitted(scene: Scene) -> Scene:
    """The scene with a viewpoint that shows all of it."""
    corners = extent(scene.analysis, overshoot_of(scene))
    if corners is None:
        return replace(scene, viewpoint=Viewpoint())
    low, high = (corner[:MAX_SHOWN].tolist() for corner in corners)
    spans = _spans(low, high)
    centres = [(bottom + top) / 2 for bottom, top in zip(low, high, strict=True)]
    ranges = [(centre - _REACH * span, centre + _REACH * span) for centre, span in zip(centres, spans, strict=True)]
    view = (*ranges[0], *ranges[min(1, len(ranges) - 1)])  # A single feature's range serves both axes.
    camera = (*scene.viewpoint.camera[:2], 1.0)
    return replace(scene, viewpoint=Viewpoint(view, _suits_equal_scales(scene, spans), camera))


def widened_to(scene: Scene, place: Sequence[float | None]) -> Scene:
    """The scene in a view that also holds this place, with a margin."""
    view = list(scene.viewpoint.view)
    for axis, value in enumerate(place[:2]):
        if value is None:
            continue
        low, high = view[2 * axis : 2 * axis + 2]
        margin = _MARGIN * (max(high, value) - min(low, value))
        view[2 * axis : 2 * axis + 2] = min(low, value - margin), max(high, value + margin)
    return replace(scene, viewpoint=replace(scene.viewpoint, view=(view[0], view[1], view[2], view[3])))


def _suits_equal_scales(scene: Scene, spans: list[float]) -> bool:
    features, projection = scene.problem.features, scene.problem.projection
    is_sketch = scene.origin is None and all(is_default_feature(features[k]) for k in projection.columns)
    limit = _UNLIKE_RANGES_IN_ONE_UNIT if is_sketch or not projection.editable else _UNLIKE_RANGES
    if scene.origin and _is_small(scene) and (corners := extent(scene.analysis)):
        # The range of a few points says less about a feature's scale than their Gaussians do.
        spans = _spans(*(corner[:MAX_SHOWN].tolist() for corner in corners))
    elif scene.origin and projection.editable and len(spans) == 2 and spans[1] > _TALLEST_TABLE * spans[0]:
        return False
    return max(spans) <= limit * min(spans)


def _spans(low: list[float], high: list[float]) -> list[float]:
    """Each feature's span, wide enough to be drawn. A constant feature takes the span of the widest."""
    own = [top - bottom for bottom, top in zip(low, high, strict=True)]
    spans = []
    for span, size in zip(own, map(abs, low), strict=True):
        wanted = span or max(own) or max(_LONE_SPAN, _LONE_SHARE * size)
        spans.append(max(wanted, DEEPEST_ZOOM * size, SMALLEST_SPREAD))
    return spans
