"""The worked example, and the probability of error."""

from gdgui.base.i18n import mark
from gdgui.model.scene import Step
from scripts.lecture.parts import DECISION, PICTURE, cloud, normal, scene

EIGHT = (cloud([(2, 6), (3, 4), (3, 8), (4, 6)]), cloud([(1, -2), (3, 0), (3, -4), (5, -2)]))
VIEW = (-1.5, 7.5, -5.5, 9.5)
ESTIMATED = (normal((3, 6), (0.5, 2)), normal((3, -2), 2))
LAYERS = PICTURE + " points grid"
REVEALED_BY_LINE = {2: ("means",), 3: ("contours",), 10: DECISION}
PARABOLA = r"x_2 = 3.514 - 1.125\,x_1 + 0.1875\,x_1^2"

SCENES = {
    "example": scene(
        mark("A worked example"),
        mark("Eight points, two classes and equal priors. Where is the boundary?"),
        r"\omega_1: (2, 6),\ (3, 4),\ (3, 8),\ (4, 6) \qquad \omega_2: (1, -2),\ (3, 0),\ (3, -4),\ (5, -2)",
        EIGHT,
        3,
        VIEW,
        LAYERS,
        aside="model",
        steps=(
            Step(reveal=("means",), caption=mark("Estimate the means and the covariances, dividing by n.")),
            Step(reveal=("contours",), caption=mark("Σ₁ and Σ₂ differ, so this is case 3.")),
            Step(reveal=DECISION, formula=PARABOLA, caption=mark("Setting g₁(x) = g₂(x) gives a parabola.")),
        ),
    ),
    "derivation": scene(
        mark("The worked example, step by step"),
        mark("From the eight points to the parabola."),
        PARABOLA,
        EIGHT,
        3,
        VIEW,
        LAYERS,
        aside="derivation",
        steps=tuple(Step(reveal=REVEALED_BY_LINE.get(line, ()), lines=line) for line in range(2, 11)),
    ),
    "vertex": scene(
        mark("The vertex is not the midpoint"),
        mark("The parabola seems to pass halfway between the means."),
        PARABOLA,
        EIGHT,
        3,
        (-2, 8, -3, 7),
        "regions boundaries means construction grid",
        steps=(
            Step(
                reveal=("construction",),
                view=(2.0, 4.0, 1.55, 2.35),
                caption=mark("It passes below. ω₁ is the more concentrated class, so it is denser at the midpoint."),
            ),
        ),
    ),
    "error": scene(
        mark("The probability of error"),
        mark("The shaded area is the error. No rule has a smaller one than Bayes’ rule."),
        r"P_e = \int_{R_2} p(x \mid \omega_1)\,P(\omega_1)\,dx + \int_{R_1} p(x \mid \omega_2)\,P(\omega_2)\,dx",
        (normal(-1, 1), normal(1.5, 2.5)),
        3,
        (-4.5, 6),
        shading="error",
        aside="error",
        steps=(
            Step(caption=mark("Bayes’ rule puts the threshold where the two curves cross.")),
            Step(
                losses=((0.0, 4.0), (1.0, 0.0)),
                caption=mark("Unequal losses move the threshold to the right, and the error grows."),
            ),
            Step(losses=((0.0, 1.0), (4.0, 0.0)), caption=mark("To the left of the crossing it grows too.")),
            Step(
                losses=((0.0, 1.0), (1.0, 0.0)),
                formula=r"P_e \le P(\omega_1)^\beta P(\omega_2)^{1-\beta}"
                r" \int p(x \mid \omega_1)^\beta\, p(x \mid \omega_2)^{1-\beta}\,dx",
                caption=mark("The integral is hard, so we bound it. Chernoff takes the best β, Bhattacharyya β = ½."),
            ),
            Step(caption=mark("Both bounds lie above the exact error, and Chernoff’s is the tighter.")),
        ),
    ),
    "example's error": scene(
        mark("The worked example’s error"),
        mark("Take the estimated Gaussians as true. Their error gathers round the vertex, where they overlap most."),
        r"P_e = \int \min_i\, p(x \mid \omega_i)\,P(\omega_i)\,dx",
        ESTIMATED,
        3,
        (-2, 8, -3, 7),
        "regions boundaries means",
        shading="error",
        aside="error",
        steps=(
            Step(
                caption=mark(
                    "The best β is close to ½, so the bounds almost agree. Both are nearly four times the error."
                )
            ),
        ),
    ),
    "missing": scene(
        mark("A missing feature"),
        mark("Only x₁ was measured. Put the mean of x₂ in the gap, and x falls to ω₁."),
        r"x_2 := E[x_2]",
        (normal((-2, -0.3), (1.2, 0.8)), normal((1, 2.4), (1, 0.5)), normal((3.2, -1.8), 0.8)),
        3,
        (-5, 6, -4, 4.5),
        PICTURE + " probe",
        probe=(0.0, 0.1),
        form="posterior",
        aside="probe",
        steps=(
            Step(
                probe=(0.0, None),
                formula=r"p(x_1 \mid \omega_i) = \int p(x \mid \omega_i)\,dx_2",
                caption=mark("But x may be anywhere on this line, so we integrate each density along it."),
            ),
            Step(caption=mark("ω₂ has the most mass on the line, and wins. Filling in the mean chose ω₁.")),
            Step(
                probe=(-2.6, None),
                formula=r"P(\omega_i \mid x_1) \propto p(x_1 \mid \omega_i)\,P(\omega_i)",
                caption=mark("Here the two agree. Only the marginal densities give the least error for every x₁."),
            ),
        ),
    ),
}
