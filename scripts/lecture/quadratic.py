"""Case 3: every shape that a boundary can take."""

from gdengine.problem import Category
from gdgui.base.i18n import mark
from gdgui.model.scene import Scene, Step
from scripts.lecture.parts import DECISION, normal, scene

VIEW = (-6, 6, -3.8, 3.8)
CAMERA = (-62.0, 14.0, 1.0)


def _covariances(*classes: Category) -> str:
    """The diagonal matrices that make a shape, written from the classes themselves so that the two cannot differ."""
    diagonals = (
        ", ".join(f"{value:g}" for value in each.given.covariance.diagonal()) for each in classes if each.given
    )
    return r" \qquad ".join(rf"\Sigma_{k} = \mathrm{{diag}}({values})" for k, values in enumerate(diagonals, 1))


def _conic(title: str, caption: str, *classes: Category) -> Scene:
    """A scene whose boundary is revealed by a step, so that students can guess its shape first."""
    return scene(title, caption, "", classes, 3, VIEW, aside="model", steps=(Step(reveal=DECISION),))


def _quadric(title: str, caption: str, *classes: Category) -> Scene:
    return scene(
        title, caption, _covariances(*classes), classes, 3, VIEW, "regions boundaries contours grid", camera=CAMERA
    )


SCENES = {
    "case 3": scene(
        mark("Case 3: any Σᵢ"),
        mark("The quadratic term no longer cancels. This gᵢ differs from the full form by the constant ½d ln 2π."),
        r"g_i(x) = x^T W_i x + w_i^T x + w_{i0} \qquad W_i = -\frac12 \Sigma_i^{-1} \qquad w_i = \Sigma_i^{-1} \mu_i"
        r" \qquad w_{i0} = -\frac12 \mu_i^T \Sigma_i^{-1} \mu_i - \frac12 \ln|\Sigma_i| + \ln P(\omega_i)",
        (normal((-2.6, 0), [[2, 0.8], [0.8, 1]]), normal((2.8, 0), [[0.7, -0.3], [-0.3, 0.5]])),
        3,
        (-7, 7, -3.2, 3.2),
        steps=(Step(reveal=DECISION),),
    ),
    "line": _conic(
        mark("Case 3: a line"),
        mark("A single line takes equal matrices: only then do the quadratic terms cancel."),
        normal((-3, -0.8), (1.5, 0.75)),
        normal((3, 0.8), (1.5, 0.75)),
    ),
    "parallel lines": _conic(
        mark("Case 3: parallel lines"),
        mark("The classes differ along x₁ only, so x₂ plays no part."),
        normal((-2, 0), (0.5, 1)),
        normal((1, 0), (3, 1)),
    ),
    "crossing lines": _conic(
        mark("Case 3: crossing lines"),
        mark("One mean, and the same ellipse turned by 90°: the diagonals are ties."),
        normal((0, 0), (1.5, 0.25)),
        normal((0, 0), (0.25, 1.5)),
    ),
    "circle": _conic(
        mark("Case 3: a circle"),
        mark("Both classes are round. The tighter one wins inside a circle."),
        normal((-1, 0), 0.4),
        normal((2, 0), 1.5),
    ),
    "ellipse": _conic(
        mark("Case 3: an ellipse"),
        mark("ω₁ is tighter in every direction, so its region is closed."),
        normal((-1.5, 0), (0.75, 0.2)),
        normal((1.5, 0), (3, 1.5)),
    ),
    "parabola": _conic(
        mark("Case 3: a parabola"),
        mark("The variances agree along x₁ and differ along x₂: x₁² cancels, and x₂² stays."),
        normal((-2, 0), (1, 0.25)),
        normal((1.5, 0), (1, 1.5)),
    ),
    "hyperbola": _conic(
        mark("Case 3: a hyperbola"),
        mark("Each class is wider in one direction, and wins at both ends of it."),
        normal((-1.5, 0), (3, 0.25)),
        normal((1, 0), (0.5, 1.5)),
    ),
    "parallel planes": _quadric(
        mark("Case 3, d = 3: a pair of planes"),
        mark("In space the boundaries are quadrics. These classes differ along x₁ only."),
        normal((0, 0, 0), (0.25, 1, 1)),
        normal((0, 0, 0), (4, 1, 1)),
    ),
    "ellipsoid": _quadric(
        mark("Case 3, d = 3: an ellipsoid"),
        mark("ω₁ is tighter in every direction, so it wins inside a closed surface."),
        normal((0, 0, 0), (1, 0.5, 0.3)),
        normal((0.5, 0, 0), (2, 2, 2)),
    ),
    "elliptic paraboloid": _quadric(
        mark("Case 3, d = 3: a paraboloid"),
        mark("The variances agree along x₃ only, so the bowl opens along x₃."),
        normal((0, 0, 1.5), (0.4, 0.4, 1)),
        normal((0, 0, -1.5), (2, 2, 1)),
    ),
    "hyperboloid of one sheet": _quadric(
        mark("Case 3, d = 3: a hyperboloid"),
        mark("ω₁ is tighter in two directions and wider in the third."),
        normal((0, 0, 0), (0.5, 0.5, 2)),
        normal((0, 0, 0), (3, 3, 1)),
    ),
    "elliptic cylinder": _quadric(
        mark("Case 3, d = 3: a cylinder"),
        mark("The classes are alike along x₃, so every level cuts the same ellipse."),
        normal((0, 0, 0), (1, 0.3, 1.5)),
        normal((1, 0, 0), (3, 3, 1.5)),
    ),
    "pieces": scene(
        mark("Regions in pieces"),
        mark("Even with one feature: the wide class wins on both sides of the narrow one."),
        r"\sigma_1 < \sigma_2 \ \implies\ R_2 = (-\infty, a)\ \cup\ (b, \infty)",
        (normal(0, 0.64), normal(2, 6.25)),
        3,
        (-5, 8),
        steps=(Step(reveal=DECISION),),
    ),
    "four": scene(
        mark("Four classes"),
        mark("Each boundary is a piece of a conic. Four Gaussians already make intricate regions."),
        r"R_i = \left\{ x : g_i(x) > g_j(x) \quad \forall j \ne i \right\}",
        (
            normal((-3.6, 1), [[0.9, 0.5], [0.5, 0.6]]),
            normal((-0.8, -1.4), [[2.4, 0], [0, 0.2]]),
            normal((1, 1.2), [[0.2, 0], [0, 0.9]]),
            normal((3.8, 0.4), [[0.5, -0.2], [-0.2, 0.4]]),
        ),
        3,
        (-7, 7, -4, 4),
        steps=(Step(reveal=DECISION),),
    ),
}
