"""Choosing a covariance model, and the models between the three cases."""

from gdgui.base.i18n import mark
from gdgui.model.edits import with_problem
from gdgui.model.scene import Step
from scripts.from_data.parts import SAMPLES, UNEQUAL, VIEW, WIDE_VIEW, drawn
from scripts.lecture.parts import normal, scene

CROSSED = (normal((-0.9, 0), [[2, 1.6], [1.6, 2]]), normal((0.9, 0), [[1, -0.6], [-0.6, 1.2]]))
TALL, STRONG = [[0.5, 0.42], [0.42, 1.4]], [[2, 1.8], [1.8, 2]]
NAIVE = r"p(x \mid \omega_i) = p(x_1 \mid \omega_i)\, p(x_2 \mid \omega_i)"

_CHOOSING = scene(
    mark("Choosing the case"),
    mark("Five points a class are too few to show that the shapes differ."),
    "",
    UNEQUAL,
    3,
    WIDE_VIEW,
    SAMPLES,
    aside="evidence",
    notes=mark(
        "BIC charges ln N for each parameter. It does not say which model is true, only which one "
        "these points can pay for."
    ),
    steps=(
        Step(samples=10, caption=mark("With ten, the evidence still does not pay for more parameters.")),
        Step(samples=20, caption=mark("With twenty, case 3 takes the lead.")),
        Step(samples=60, caption=mark("With sixty, no doubt is left.")),
    ),
)

SCENES = {
    "choosing": with_problem(drawn(_CHOOSING, 5, 1), case="auto"),
    "shrinkage": drawn(
        scene(
            mark("Shrinkage"),
            mark("Eight points a class give each Σᵢ poorly. Blend it with the pooled Σ."),
            r"\Sigma_i(S) = (1 - S)\,\Sigma_i + S\,\Sigma",
            CROSSED,
            3,
            VIEW,
            SAMPLES,
            aside="shrink",
            notes=mark(
                "This is regularised discriminant analysis. Drag along the chart to set S. Without the truth,"
                " leave-one-out must pick it."
            ),
            steps=(
                Step(shrink=1.0, caption=mark("At S = 1 the conic has straightened into case 2’s line.")),
                Step(shrink=0.25, caption=mark("The true error has its minimum on the way.")),
            ),
        ),
        8,
        2,
    ),
    "naive Bayes": drawn(
        scene(
            mark("Naive Bayes"),
            mark(
                "The ellipses lean, since the features are correlated. Naive Bayes supposes that they are independent."
            ),
            NAIVE,
            (normal((-1.1, -1.3), TALL), normal((1.1, 1.3), TALL)),
            3,
            (-4.6, 4.6, -4.7, 4.7),
            "regions boundaries points contours",
            aside="errors",
            notes=mark(
                "Only the diagonal of each Σᵢ is estimated: d numbers in place of d(d + 1)/2. The densities "
                "are wrong, but the decisions hardly change."
            ),
            steps=(
                Step(
                    diagonal=1.0,
                    caption=mark(
                        "G = 1 sets the covariances to 0, so the ellipses stand upright. Here that costs next to "
                        "nothing."
                    ),
                ),
            ),
        ),
        60,
        2,
    ),
    "naive Bayes fails": drawn(
        scene(
            mark("Where naive Bayes fails"),
            mark("Neither feature separates these classes well, but their difference does."),
            NAIVE,
            (normal((-1, 0), STRONG), normal((1, 0), STRONG)),
            3,
            (-4.9, 4.5, -4.4, 4.4),
            "regions boundaries points contours",
            aside="errors",
            notes=mark(
                "x₂ has the same distribution in both classes, so alone it is useless. It helps by cancelling"
                " the noise in x₁, and naive Bayes cannot see that."
            ),
            steps=(
                Step(
                    diagonal=1.0,
                    caption=mark("Without the correlation, the true error is more than four times as large."),
                ),
            ),
        ),
        60,
        2,
    ),
}
