"""Classifiers as discriminant functions."""

from gdgui.base.i18n import mark
from gdgui.model.scene import Step
from scripts.lecture.parts import normal, scene

THREE = (normal((-3.5, -0.6), [[1.6, 0.4], [0.4, 0.8]]), normal((0, 1.2), (1.2, 0.7)), normal((3.5, -0.8), (1, 1)))
TWO = (normal((-2, 0.2), [[1.8, 0.5], [0.5, 1]]), normal((2, -0.2), (1.2, 1.4)))
VIEW = (-5, 5, -2.8, 2.8)

SCENES = {
    "machine": scene(
        mark("Discriminant functions"),
        mark("A classifier scores x with one function gᵢ for each class, and picks the largest."),
        r"x \in R_i \ \iff\  g_i(x) > g_j(x) \quad \forall j \ne i",
        THREE,
        3,
        VIEW,
        "regions boundaries means probe",
        probe=(-2.6, -1.6),
        aside="probe",
        steps=(
            Step(),
            Step(probe=(-0.4, -0.2), caption=mark("As x moves, another function takes the lead.")),
            Step(probe=(2.2, -1.8), caption=mark("The region Rᵢ is the set of all x at which gᵢ is the largest.")),
        ),
    ),
    "minimum error": scene(
        mark("Minimum error"),
        mark("Choosing the most probable class gives the fewest errors. Deeper colour means more certainty."),
        r"g_i(x) = P(\omega_i \mid x) = \frac{p(x \mid \omega_i)\,P(\omega_i)}{p(x)}",
        TWO,
        3,
        VIEW,
        "regions boundaries means probe",
        shading="posterior",
        probe=(-1.2, -1.5),
        form="posterior",
        aside="probe",
        steps=(
            Step(),
            Step(
                probe=(0.42, 1.2), caption=mark("Near the boundary the posteriors are almost equal: a toss of a coin.")
            ),
        ),
    ),
    "minimum loss": scene(
        mark("Minimum loss"),
        mark(
            "λₖᵢ is the loss of deciding ωᵢ when the truth is ωₖ; Duda, Hart and Stork call it λᵢₖ. "
            "Choose the least expected loss."
        ),
        r"g_i(x) = -\sum_{k=1}^{c} \lambda_{ki}\, p(x \mid \omega_k)\,P(\omega_k)",
        (normal(-1.5, 1.5), normal(1.5, 1.5)),
        1,
        (-5.5, 5.5),
        aside="losses",
        steps=(
            Step(
                losses=((0.0, 5.0), (1.0, 0.0)),
                caption=mark(
                    "With λ₁₂ = 5, missing ω₁ costs five times as much as missing ω₂, so R₁ grows beyond the crossing."
                ),
            ),
            Step(
                losses=((0.0, 5.0), (5.0, 0.0)),
                caption=mark(
                    "Only the ratio of the losses counts: with both at 5, the boundary is back at the crossing."
                ),
            ),
        ),
    ),
    "forms": scene(
        mark("Equivalent forms"),
        mark("Any increasing function f of the discriminants makes the same decisions."),
        r"g_i(x) > g_j(x) \ \iff\  f(g_i(x)) > f(g_j(x))",
        THREE,
        3,
        VIEW,
        "regions boundaries means probe",
        probe=(-1.7, -0.5),
        form="posterior",
        aside="probe",
        steps=(
            Step(caption=mark("Start from the posteriors.")),
            Step(form="joint", caption=mark("Drop the common denominator p(x): new numbers, the same regions.")),
            Step(form="log", caption=mark("Take the logarithm: new numbers, the same regions.")),
            Step(form="scaled", caption=mark("Scale and shift: every number changes, and no region does.")),
        ),
    ),
    "dichotomizer": scene(
        mark("The dichotomizer"),
        mark("Two classes need one function, g = g₁ − g₂. Its sign decides, and its zero level is the boundary."),
        r"g(x) = P(\omega_1 \mid x) - P(\omega_2 \mid x) \qquad"
        r" g(x) = \ln\frac{p(x \mid \omega_1)}{p(x \mid \omega_2)} + \ln\frac{P(\omega_1)}{P(\omega_2)}",
        TWO,
        3,
        VIEW,
        "regions boundaries means probe",
        shading="dichotomizer",
        probe=(-0.8, 1.4),
        aside="dichotomizer",
        steps=(
            Step(caption=mark("In R₁ both forms of g are positive.")),
            Step(
                probe=(1.1, 1.4), caption=mark("Both forms of g change sign on the boundary, and are negative in R₂.")
            ),
        ),
    ),
}
