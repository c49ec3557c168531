"""The table of layers. Menus, keys, the command line, decks and steps all read it; `render` holds each one's items."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gdengine.problem.analysis import Analysis
from gdengine.rivals import can_learn
from gdgui.base.i18n import mark
from gdgui.model.rivals import RIVALS

Group = Literal["basics", "details", "explanation", "frame"]


@dataclass(frozen=True)
class Layer:
    name: str  # in decks and on the command line
    title: str  # marked for translation
    group: Group  # its section of the Layers menu
    default: bool = False  # shown in a new scene
    key: str = ""
    also: str = ""  # other names by which Find a Command knows it, marked for translation
    dimensions: tuple[int, ...] = (1, 2, 3)
    needs_probe: bool = False
    idle: Callable[[Analysis], str | None] | None = None  # why it has nothing to draw, marked for translation
    reveal: int | None = None  # its order when a slide builds the classifier step by step


def _no_truth(analysis: Analysis) -> str | None:
    return None if analysis.true_gaussians else mark("Shown beside samples drawn from given Gaussians.")


def alters_own(analysis: Analysis) -> bool:
    """Whether the model uses other matrices than the classes' own."""
    return analysis.covariance_model.shared or not analysis.covariance_model.is_plain


def _already_own(analysis: Analysis) -> str | None:
    return None if alters_own(analysis) else mark("In case 3 each class uses its own.")


def _no_test_rows(analysis: Analysis) -> str | None:
    return None if analysis.problem.test else mark("There are no test rows.")


def _nothing_to_learn(analysis: Analysis) -> str | None:
    return None if can_learn(analysis) else mark("This needs points of two classes.")


def has_ghosts(analysis: Analysis) -> bool:
    """Whether there are earlier draws of samples whose boundaries lie in the same coordinates."""
    return len(analysis.problem.draws) > 1 and bool(analysis.true_gaussians) and analysis.problem.projection.editable


def _no_ghosts(analysis: Analysis) -> str | None:
    if not analysis.problem.projection.editable:
        return mark("Each draw has axes of its own.")
    return None if has_ghosts(analysis) else mark("Shown once samples have been drawn again.")


def _no_direction(analysis: Analysis) -> str | None:
    return None if len(analysis.active) > 1 else mark("This needs two classes.")


_TABLE = (
    Layer("regions", mark("Regions"), "basics", default=True, key="R", reveal=6, also=mark("decision")),
    Layer("boundaries", mark("Boundaries"), "basics", default=True, key="Shift+B", reveal=5, also=mark("decision")),
    Layer("contours", mark("Mahalanobis contours"), "basics", default=True, key="C", reveal=3, also=mark("ellipses")),
    Layer("means", mark("Means"), "basics", default=True, key="M", reveal=2),
    Layer("points", mark("Points"), "basics", default=True, reveal=1),
    Layer("axes", mark("Principal axes"), "details", reveal=4, also=mark("eigenvectors")),
    Layer("own", mark("Each class’s own estimate"), "details", idle=_already_own),
    Layer("truth", mark("True Gaussians"), "details", default=True, idle=_no_truth),
    Layer("misclassified", mark("Misclassified points"), "details", reveal=8),
    Layer("test", mark("Test rows"), "details", default=True, idle=_no_test_rows),
    Layer("ghosts", mark("Boundaries of earlier draws"), "details", default=True, dimensions=(1, 2), idle=_no_ghosts),
    *(Layer(rival.name, rival.title, "details", also=rival.also, idle=_nothing_to_learn) for rival in RIVALS),
    Layer("construction", mark("Construction: x₀, w, vertex"), "explanation", key="W", reveal=7),
    Layer("conic", mark("The pair’s whole conic"), "explanation", dimensions=(2,)),
    Layer("direction", mark("Projection on a direction"), "explanation", dimensions=(2,), idle=_no_direction),
    Layer("probe", mark("Probe x"), "explanation", default=True, needs_probe=True, reveal=9),
    Layer("undecided", mark("Probe x, without its decision"), "explanation", needs_probe=True),
    Layer("distances", mark("Distances from the probe"), "explanation", dimensions=(2, 3), needs_probe=True),
    Layer("ink", mark("Ink"), "frame"),
    Layer("grid", mark("Grid"), "frame", default=True),
    Layer("legend", mark("Legend"), "frame", default=True, key="L"),
)

LAYERS = {layer.name: layer for layer in _TABLE}
DEFAULT_LAYERS = frozenset(layer.name for layer in _TABLE if layer.default)
REVEALS = tuple(name for _, name in sorted((layer.reveal, layer.name) for layer in _TABLE if layer.reveal))
