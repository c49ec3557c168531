"""The deck format: every key's name, kind and default, for both reading and writing. docs/files.md describes it.

Users' files depend on these names, options and defaults, so none of them may change within a format.
A new setting is one more `Key` whose default gives the picture of a deck without it, whatever a new scene starts with.
Any other change takes a new `FORMAT` and a step in `migrations.migrated`.
"""

from operator import attrgetter

from gdengine.core.gaussian import Gaussian
from gdengine.core.held_out import TestSet
from gdengine.problem import Category, Draw, Problem
from gdengine.problem.data_change import ClassChange, Move
from gdengine.problem.definition import RivalSetting
from gdgui.io.decks.images import Images
from gdgui.io.decks.kinds import (
    FLAG,
    NUMBER,
    RATE,
    TEXT,
    WHOLE,
    WHOLE_OR_WORD,
    Converted,
    Key,
    ListOf,
    OneOf,
    OrNull,
    Record,
)
from gdgui.io.decks.point_kinds import FeatureNames, Labels, OwnPoints, Row, Rows, SharedPoints
from gdgui.io.decks.projections import Projections
from gdgui.model.origin import IgnoredColumn, Origin, SuspectCode
from gdgui.model.rivals import RIVALS
from gdgui.model.scene import LabelOffset, Look, Marks, Scene, SlideInk, Step, Stroke, Viewpoint
from gdgui.model.validity import MAX_STROKE_POINTS, MAX_STROKES, is_drawable

FORMAT = 2
UNFITTED = Viewpoint()  # This very object stands for a missing viewpoint until the scene is fitted.

_NUMBERS = ListOf(NUMBER)
_PROBE = ListOf(OrNull(NUMBER))  # null is a missing feature
_CRITERION = OneOf(None, "exercise", "bic", "errors")
_FORMS = ("log", "posterior", "joint", "reduced", "scaled", "risk")
_CURVES = ("joint", "posterior", "log")
_ASIDES = (
    *("formula", "priors", "probe", "terms", "distances", "dichotomizer"),
    *("losses", "model", "weights", "derivation", "error"),
    *("errors", "confusion", "roc", "learning", "shrink"),
    *(rival.name for rival in RIVALS),
    *("evidence", "parameters", "pairs", "fisher", "all-features", "direction"),
)
_USUAL_LAYERS = ["boundaries", "contours", "grid", "legend", "means", "points", "probe", "regions", "truth"]

GAUSSIAN = Record(Gaussian.checked, Key("mean", Row()), Key("covariance", Rows()))

CLASS = Record(
    Category,
    Key("name", TEXT),
    Key("points", SharedPoints()),
    Key("given", OrNull(GAUSSIAN), None),
    Key("weight", NUMBER, 1),
    Key("turn", OrNull(WHOLE), None),
)

_PROJECTION = Projections()
_PICTURE = Converted(_PROJECTION, attrgetter("picture"), attrgetter("picture"))

DRAW = Record(Draw, Key("count", WHOLE), Key("seed", WHOLE))

TEST_SET = Record(TestSet, Key("points", OwnPoints()), Key("classes", Labels(), attribute="labels"))

RIVAL_SETTING = Record(RivalSetting, Key("name", TEXT), Key("value", WHOLE_OR_WORD))

PROBLEM = Record(
    Problem,
    Key("features", FeatureNames()),
    Key("classes", ListOf(CLASS)),
    Key("used", _PROJECTION, attribute="projection"),
    Key("source", OneOf("points", "given"), "points"),
    Key("case", OneOf("auto", 1, 2, 3), "auto"),
    Key("criterion", _CRITERION, None),
    Key("kept_criterion", _CRITERION, None),
    Key("shrink", OrNull(NUMBER), None),
    Key("diagonal", OrNull(NUMBER), None),
    Key("priors", OneOf("equal", "counts", "custom"), "equal"),
    Key("estimator", OneOf("ml", "unbiased"), "ml"),
    Key("losses", OrNull(ListOf(_NUMBERS)), None),
    Key("reject", OrNull(NUMBER), None),
    Key("sampled", FLAG, False),
    Key("unlabelled", WHOLE, 0),
    Key("draws", ListOf(DRAW), []),
    Key("test", OrNull(TEST_SET), None),
    Key("rival_settings", ListOf(RIVAL_SETTING), []),
    Key("notation", OneOf("omega", "bishop", "hastie", "names"), "omega"),
)

LOOK = Record(Look, Key("colour", TEXT), Key("marker", WHOLE))

STROKE = Record(
    Stroke,
    Key("kind", OneOf("pen", "highlighter")),
    Key("colour", TEXT),
    Key("points", ListOf(ListOf(NUMBER, 2), limit=MAX_STROKE_POINTS)),
    Key("over", TEXT, ""),
    Key("box", OrNull(ListOf(NUMBER, 4)), None),
)

LABEL_OFFSET = Record(
    LabelOffset,
    Key("label", TEXT),
    Key("dx", NUMBER),
    Key("dy", NUMBER),
)

MARKS = Record(
    Marks,
    Key("used", _PICTURE, attribute="picture"),
    Key("ink", ListOf(STROKE, limit=MAX_STROKES), []),
    Key("label_offsets", ListOf(LABEL_OFFSET), []),
)

SLIDE_INK = Record(SlideInk, Key("size", ListOf(NUMBER, 2)), Key("strokes", ListOf(STROKE, limit=MAX_STROKES), []))

_POINT = ListOf(OrNull(NUMBER))

MOVE = Record(Move, Key("start", _POINT), Key("end", _POINT))

CLASS_CHANGE = Record(
    ClassChange,
    Key("mean", _NUMBERS, []),
    Key("covariance", ListOf(_NUMBERS), []),
    Key("shift", _NUMBERS, []),
    Key("moved", ListOf(MOVE), []),
    Key("removed", ListOf(_POINT), []),
    Key("added", ListOf(_POINT), []),
)

STEP = Record(
    Step,
    Key("reveal", ListOf(TEXT), []),
    Key("lines", WHOLE, 0),
    Key("priors", _NUMBERS, []),
    Key("losses", ListOf(_NUMBERS), []),
    Key("data", ListOf(CLASS_CHANGE), []),
    Key("view", _NUMBERS, []),
    Key("probe", _PROBE, []),
    Key("picture", OrNull(_PICTURE), None),
    Key("form", OneOf(None, *_FORMS), None),
    Key("draw", FLAG, False),
    Key("samples", WHOLE, 0),
    Key("case", OneOf(None, "auto", 1, 2, 3), None),
    Key("used", OrNull(_PROJECTION), None, attribute="projection"),
    Key("shrink", OrNull(NUMBER), None),
    Key("diagonal", OrNull(NUMBER), None),
    Key("direction", OrNull(NUMBER), None),
    Key("landscape", OneOf(None, "flat", *_CURVES), None),
    Key("rival_settings", ListOf(RIVAL_SETTING), []),
    Key("em", OrNull(WHOLE_OR_WORD), None),
    Key("whitened", OrNull(WHOLE_OR_WORD), None),
    Key("caption", TEXT, ""),
    Key("formula", TEXT, ""),
)

IGNORED_COLUMN = Record(IgnoredColumn, Key("column", TEXT), Key("reason", TEXT))

SUSPECT_CODE = Record(SuspectCode, Key("column", TEXT), Key("code", TEXT))

ORIGIN = Record(
    Origin,
    Key("label", OrNull(TEXT), None),
    Key("label_number", OrNull(WHOLE), None),
    Key("grouping", OneOf("column", "files", "side_by_side", "matrices"), "column"),
    Key("ignored", ListOf(IGNORED_COLUMN), []),
    Key("other_labels", ListOf(TEXT), []),
    Key("missing", ListOf(TEXT), []),
    Key("suspects", ListOf(SUSPECT_CODE), []),
)

VIEWPOINT = Record(
    Viewpoint,
    Key("view", ListOf(NUMBER, 4), [-4, 10, -6, 10]),
    Key("equal_scales", FLAG, True),
    Key("camera", ListOf(NUMBER, 3), [-55, 22, 1]),
)

# A view that cannot be drawn is left out, so that the scene is fitted when it is opened.
_DRAWABLE_VIEWPOINT = Converted(
    OrNull(VIEWPOINT),
    from_file=lambda viewpoint: viewpoint or UNFITTED,
    to_file=lambda viewpoint: viewpoint if is_drawable(viewpoint) else None,
)

SCENE = Record(
    Scene,
    Key("title", TEXT, ""),
    Key("caption", TEXT, ""),
    Key("text", TEXT, ""),
    Key("notes", TEXT, ""),
    Key("math", FLAG, False),
    Key("emphasis", FLAG, False),
    Key("title_slide", FLAG, False),
    Key("image", OrNull(Images()), None),
    Key("problem", PROBLEM),
    Key("looks", ListOf(LOOK)),
    Key("layers", Converted(ListOf(TEXT), frozenset, sorted), _USUAL_LAYERS),
    Key("shading", OneOf(None, "posterior", "density", "dichotomizer", "error"), None),
    Key("curves", OneOf(*_CURVES), "joint"),
    Key("landscape", OneOf(None, *_CURVES), None),
    Key("whitened", OrNull(WHOLE), None),
    Key("compare", FLAG, False),
    Key("pair", ListOf(WHOLE, 2), [0, 1]),
    Key("probe", OrNull(_PROBE), None),
    Key("direction", OrNull(NUMBER), None),
    Key("false_alarm", RATE, 0.05),
    Key("form", OneOf(*_FORMS), "log"),
    Key("formula", TEXT, ""),
    Key("aside", OneOf(*_ASIDES), "formula"),
    Key("steps", ListOf(STEP), []),
    Key("ink", ListOf(STROKE, limit=MAX_STROKES), []),
    Key("label_offsets", ListOf(LABEL_OFFSET), []),
    Key("other_marks", ListOf(MARKS), []),
    Key("slide_ink", OrNull(SLIDE_INK), None),
    Key("origin", OrNull(ORIGIN), None),
    Key("viewpoint", _DRAWABLE_VIEWPOINT, None),
)
