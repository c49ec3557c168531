"""One sentence on why a pair's boundary has its shape."""

from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP
from gdgui.base.symbols import class_symbol, of_class

_CLOSED = mark("{wide} is wider than {narrow} in every direction, so the boundary closes.")
_ROUND = mark("{narrow}⁻¹ − {wide}⁻¹ is a multiple of I, so the squares have equal coefficients.")
_OPEN = mark("{one} is wider one way and {other} another, so the squares differ in sign.")
_THROUGH_CENTRE = mark("{one} is wider one way and {other} another, and the centre lies on the boundary.")
# By the quadric's `shape` or else by its `kind`.
_REASONS = {
    "flat": mark("{one} = {other}, so the squares cancel."),
    "hyperquadric": mark("{one} ≠ {other}, so the squares do not cancel."),
    "two points": mark("{wide} > {narrow}, so the square stays and there are two roots."),
    "parallel": mark("{one} and {other} differ in one direction only, and the means in no other."),
    "parabolic": mark("{one} and {other} differ in one direction only, so just one square stays."),
    "circle": _ROUND,
    "sphere": _ROUND,
    "ellipse": _CLOSED,
    "ellipsoid": _CLOSED,
    "elliptic cylinder": mark("{wide} is wider in two directions, and in the third the classes do not differ."),
    "elliptic paraboloid": mark("{wide} is wider in two directions, and in the third only the means differ."),
    "hyperbolic paraboloid": mark("{one} is wider one way and {other} another; in a third only the means differ."),
    "hyperbolic": _OPEN,
    "hyperboloid of one sheet": _OPEN,
    "hyperboloid of two sheets": _OPEN,
    "crossing": _THROUGH_CENTRE,
    "cone": _THROUGH_CENTRE,
}


def shape_reason(analysis: Analysis, first: int, second: int) -> str:
    """It speaks of the matrices in use, and of the equation that stands beside it."""
    quadric, problem = analysis.boundary(first, second), analysis.problem
    letter, power = ("Σ", "") if problem.dimension > 1 else ("σ", "²")
    pair = analysis.active[first], analysis.active[second]
    curvatures = quadric.canonical.curvatures
    # Far from both means the wider class wins, so a positive curvature is the first class's.
    wide, narrow = pair if curvatures.sum() > 0 else pair[::-1]
    roles = {"one": pair[0], "other": pair[1], "wide": wide, "narrow": narrow}
    names = {role: of_class(letter, problem, index) + power for role, index in roles.items()}
    if quadric.kind == "none" and not curvatures.any():
        return tr("The two Gaussians are the same, so every term with x cancels.")
    if quadric.kind == "none":
        names["loser"] = class_symbol(problem, narrow)
        if analysis.classifier.shifts is None:
            return tr("{wide} is wider, and {loser} is nowhere the more probable of the two.", **names)
        return tr("{wide} is wider, and {loser} is nowhere the better of the two.", **names)
    if analysis.covariance_model.shared and not (analysis.is_given and analysis.selection.model.shared):
        # The classes' own matrices, which the panel shows too, may differ.
        return tr("Both classes use the same {matrix}, so the squares cancel.", matrix=letter + power)
    sentence = tr(_REASONS.get(quadric.shape) or _REASONS[quadric.kind], **names)
    return sentence.replace(" = ", f"{NBSP}={NBSP}")
