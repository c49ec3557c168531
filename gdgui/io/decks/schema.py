"""The deck format: every key's name, kind and default, for both reading and writing. docs/files.md describes it.

Users' files depend on these names, options and defaults, so none of them may change within a format.
A new setting is one more `Key` whose default gives the picture of a deck without it, whatever a new scene starts with.
Any other change takes a new `FORMAT` and an entry in `migrations`.
"""

from operator import attrgetter

from gdengine.core.gaussian import Gaussian
from gdengine.core.held_out import TestSet
from gdengine.problem import Category, Draw, Problem
from gdengine.problem.definition import RivalSetting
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
UNFITTED = Viewpoint()  # this very object stands for a missing viewpoint, until the scene is fitted

_NUMBERS = ListOf(NUMBER)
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

GAUSSIAN = Record(
    Gaussian.checked,
    Key("mean", "mean", Row()),
    Key("covariance", "covariance", Rows()),
)

CLASS = Record(
    Category,
    Key("name", "name", TEXT),
    Key("points", "points", SharedPoints()),
    Key("given", "given", OrNull(GAUSSIAN), None),
    Key("weight", "weight", NUMBER, 1),
    Key("turn", "turn", OrNull(WHOLE), None),
)

_PROJECTION = Projections()
_PICTURE = Converted(_PROJECTION, attrgetter("picture"), attrgetter("picture"))

DRAW = Record(
    Draw,
    Key("count", "count", WHOLE),
    Key("seed", "seed", WHOLE),
)

TEST_SET = Record(
    TestSet,
    Key("points", "points", OwnPoints()),
    Key("classes", "labels", Labels()),
)

RIVAL_SETTING = Record(
    RivalSetting,
    Key("name", "name", TEXT),
    Key("value", "value", WHOLE_OR_WORD),
)

PROBLEM = Record(
    Problem,
    Key("features", "features", FeatureNames()),
    Key("classes", "classes", ListOf(CLASS)),
    Key("used", "projection", _PROJECTION),
    Key("source", "source", OneOf("points", "given"), "points"),
    Key("case", "case", OneOf("auto", 1, 2, 3), "auto"),
    Key("criterion", "criterion", _CRITERION, None),
    Key("kept_criterion", "kept_criterion", _CRITERION, None),
    Key("shrink", "shrink", OrNull(NUMBER), None),
    Key("diagonal", "diagonal", OrNull(NUMBER), None),
    Key("priors", "priors", OneOf("equal", "counts", "custom"), "equal"),
    Key("estimator", "estimator", OneOf("ml", "unbiased"), "ml"),
    Key("losses", "losses", OrNull(ListOf(_NUMBERS)), None),
    Key("reject", "reject", OrNull(NUMBER), None),
    Key("sampled", "sampled", FLAG, False),
    Key("unlabelled", "unlabelled", WHOLE, 0),
    Key("draws", "draws", ListOf(DRAW), []),
    Key("test", "test", OrNull(TEST_SET), None),
    Key("rival_settings", "rival_settings", ListOf(RIVAL_SETTING), []),
    Key("notation", "notation", OneOf("omega", "bishop", "hastie", "names"), "omega"),
    unsaved=("held",),
)

LOOK = Record(
    Look,
    Key("colour", "colour", TEXT),
    Key("marker", "marker", WHOLE),
)

STROKE = Record(
    Stroke,
    Key("kind", "kind", OneOf("pen", "highlighter")),
    Key("colour", "colour", TEXT),
    Key("points", "points", ListOf(ListOf(NUMBER, 2), limit=MAX_STROKE_POINTS)),
    Key("over", "over", TEXT, ""),
    Key("box", "box", OrNull(ListOf(NUMBER, 4)), None),
)

LABEL_OFFSET = Record(
    LabelOffset,
    Key("label", "label", TEXT),
    Key("dx", "dx", NUMBER),
    Key("dy", "dy", NUMBER),
)

MARKS = Record(
    Marks,
    Key("used", "picture", _PICTURE),
    Key("ink", "ink", ListOf(STROKE, limit=MAX_STROKES), []),
    Key("label_offsets", "label_offsets", ListOf(LABEL_OFFSET), []),
)

SLIDE_INK = Record(
    SlideInk,
    Key("size", "size", ListOf(NUMBER, 2)),
    Key("strokes", "strokes", ListOf(STROKE, limit=MAX_STROKES), []),
)

STEP = Record(
    Step,
    Key("reveal", "reveal", ListOf(TEXT), []),
    Key("lines", "lines", WHOLE, 0),
    Key("priors", "priors", _NUMBERS, []),
    Key("losses", "losses", ListOf(_NUMBERS), []),
    Key("view", "view", _NUMBERS, []),
    Key("probe", "probe", _NUMBERS, []),
    Key("picture", "picture", OrNull(_PICTURE), None),
    Key("form", "form", OneOf(None, *_FORMS), None),
    Key("draw", "draw", FLAG, False),
    Key("samples", "samples", WHOLE, 0),
    Key("case", "case", OneOf(None, "auto", 1, 2, 3), None),
    Key("used", "projection", OrNull(_PROJECTION), None),
    Key("shrink", "shrink", OrNull(NUMBER), None),
    Key("diagonal", "diagonal", OrNull(NUMBER), None),
    Key("direction", "direction", OrNull(NUMBER), None),
    Key("landscape", "landscape", OneOf(None, "flat", *_CURVES), None),
    Key("caption", "caption", TEXT, ""),
    Key("formula", "formula", TEXT, ""),
)

IGNORED_COLUMN = Record(
    IgnoredColumn,
    Key("column", "column", TEXT),
    Key("reason", "reason", TEXT),
)

SUSPECT_CODE = Record(
    SuspectCode,
    Key("column", "column", TEXT),
    Key("code", "code", TEXT),
)

ORIGIN = Record(
    Origin,
    Key("label", "label", OrNull(TEXT), None),
    Key("label_number", "label_number", OrNull(WHOLE), None),
    Key("grouping", "grouping", OneOf("column", "files", "side_by_side", "matrices"), "column"),
    Key("ignored", "ignored", ListOf(IGNORED_COLUMN), []),
    Key("other_labels", "other_labels", ListOf(TEXT), []),
    Key("missing", "missing", ListOf(TEXT), []),
    Key("suspects", "suspects", ListOf(SUSPECT_CODE), []),
)

VIEWPOINT = Record(
    Viewpoint,
    Key("view", "view", ListOf(NUMBER, 4), [-4, 10, -6, 10]),
    Key("equal_scales", "equal_scales", FLAG, True),
    Key("camera", "camera", ListOf(NUMBER, 3), [-55, 22, 1]),
)

# A view that cannot be drawn is left out, so that the scene is fitted when it is opened.
_DRAWABLE_VIEWPOINT = Converted(
    OrNull(VIEWPOINT),
    from_file=lambda viewpoint: viewpoint or UNFITTED,
    to_file=lambda viewpoint: viewpoint if is_drawable(viewpoint) else None,
)

SCENE = Record(
    Scene,
    Key("title", "title", TEXT, ""),
    Key("caption", "caption", TEXT, ""),
    Key("text", "text", TEXT, ""),
    Key("notes", "notes", TEXT, ""),
    Key("math", "math", FLAG, False),
    Key("problem", "problem", PROBLEM),
    Key("looks", "looks", ListOf(LOOK)),
    Key("layers", "layers", Converted(ListOf(TEXT), frozenset, sorted), _USUAL_LAYERS),
    Key("shading", "shading", OneOf(None, "posterior", "density", "dichotomizer", "error"), None),
    Key("curves", "curves", OneOf(*_CURVES), "joint"),
    Key("landscape", "landscape", OneOf(None, *_CURVES), None),
    Key("compare", "compare", FLAG, False),
    Key("pair", "pair", ListOf(WHOLE, 2), [0, 1]),
    Key("probe", "probe", OrNull(_NUMBERS), None),
    Key("direction", "direction", OrNull(NUMBER), None),
    Key("false_alarm", "false_alarm", RATE, 0.05),
    Key("form", "form", OneOf(*_FORMS), "log"),
    Key("formula", "formula", TEXT, ""),
    Key("aside", "aside", OneOf(*_ASIDES), "formula"),
    Key("steps", "steps", ListOf(STEP), []),
    Key("ink", "ink", ListOf(STROKE, limit=MAX_STROKES), []),
    Key("label_offsets", "label_offsets", ListOf(LABEL_OFFSET), []),
    Key("other_marks", "other_marks", ListOf(MARKS), []),
    Key("slide_ink", "slide_ink", OrNull(SLIDE_INK), None),
    Key("origin", "origin", OrNull(ORIGIN), None),
    Key("viewpoint", "viewpoint", _DRAWABLE_VIEWPOINT, None),
    unsaved=("key", "prepared", "tables"),
)
