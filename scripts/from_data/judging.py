"""Estimates from few points, and how to judge them."""

from gdgui.base.i18n import mark
from gdgui.model.scene import Step
from scripts.from_data.parts import SAMPLES, UNEQUAL, VIEW, WIDE_VIEW, drawn, text_slide
from scripts.lecture.parts import normal, scene

ALIKE = (normal((-1.2, 0), (1.2, 0.9)), normal((1.2, 0), (0.9, 1.2)))

SCENES = {
    "opening": text_slide(
        mark("Three questions"),
        mark(
            "Bayes’ rule needs the true $\\mu_i$ and $\\Sigma_i$. All we have is $n$ points a class.\n"
            "\n"
            "$$\\hat{\\mu} = \\frac{1}{n} \\sum_k x_k \\qquad \\hat{\\Sigma} = \\frac{1}{n} \\sum_k (x_k - "
            "\\hat{\\mu})(x_k - \\hat{\\mu})^T$$\n"
            "\n"
            "- How far off is the classifier that they give?\n"
            "- How can we tell, without the truth?\n"
            "- Which model should we choose?"
        ),
        notes=mark(
            "Recall the three cases. Today we know the truth only because we draw the points ourselves; a"
            " dashed line always shows it."
        ),
    ),
    "wander": drawn(
        scene(
            mark("Estimates wander"),
            mark("Ten points a class give the solid boundary. The dashed one is the truth."),
            r"\hat{\mu}_i \sim N\left(\mu_i,\ \frac{\Sigma_i}{n}\right)",
            (normal((-1.5, -0.4), [[1.4, 0.5], [0.5, 1]]), normal((1.5, 0.4), [[1.4, 0.5], [0.5, 1]])),
            2,
            VIEW,
            SAMPLES + " ghosts",
            notes=mark(
                "Ask where the next boundary will fall. Press D for as many more draws as you like. Then "
                "press Ctrl+3: case 3’s ghosts, from the same points, scatter much farther."
            ),
            steps=(
                Step(draw=True, caption=mark("New points, a new boundary. The earlier ones stay as ghosts.")),
                *[Step(draw=True)] * 5,
                Step(draw=True, caption=mark("They scatter round the truth, and most where there are no points.")),
            ),
        ),
        10,
        1,
    ),
    "three errors": drawn(
        scene(
            mark("Three errors"),
            mark(
                "The training error counts the one ringed point. It flatters: the same points made the rule "
                "and judge it."
            ),
            "",
            UNEQUAL,
            3,
            VIEW,
            SAMPLES + " misclassified",
            aside="errors",
            notes=mark(
                "Only the first two can be had in practice. Leave-one-out is nearly unbiased but noisy: draw "
                "again with D, and it falls on either side of the true error."
            ),
            steps=(
                Step(caption=mark("Leave-one-out judges each point by a rule made without it, and comes closer.")),
                Step(caption=mark("The true error stays above the least possible: that is the price of estimating.")),
            ),
        ),
        10,
        5,
    ),
    "overfitting": drawn(
        scene(
            mark("Overfitting"),
            mark("Five points a class. Case 1 gets one wrong, yet its true error is close to the least possible."),
            "",
            ALIKE,
            1,
            VIEW,
            SAMPLES + " misclassified",
            aside="errors",
            notes=mark(
                "Ask which case the training error alone would pick. The two true matrices differ a little, "
                "so case 3 is the only right model, and still the worst choice."
            ),
            steps=(
                Step(
                    case=2,
                    caption=mark("Case 2 estimates more numbers from the same points, and its true error is larger."),
                ),
                Step(case=3, caption=mark("Case 3 makes no training mistake, and has the largest true error.")),
            ),
        ),
        5,
        20,
    ),
    "parameters": drawn(
        scene(
            mark("Counting parameters"),
            mark("A full matrix has d(d + 1)/2 entries to estimate; a diagonal one has d."),
            "",
            UNEQUAL,
            3,
            VIEW,
            "regions boundaries points contours",
            aside="parameters",
            notes=mark(
                "In the plane the models hardly differ in size. With a hundred features, case 3 needs more "
                "than a hundred points a class just to invert its matrices."
            ),
        ),
        10,
        5,
    ),
    "learning": drawn(
        scene(
            mark("Learning curves"),
            mark("With few points the simplest model has the least true error, on average over many draws."),
            "",
            UNEQUAL,
            3,
            WIDE_VIEW,
            SAMPLES,
            aside="learning",
            notes=mark(
                "Each curve is a mean over many draws. Where it levels off is the model’s bias; its height "
                "above that level is the variance of the estimates."
            ),
            steps=(
                Step(
                    samples=100,
                    caption=mark("The curves cross. With many points only case 3 nears the least possible."),
                ),
            ),
        ),
        5,
        1,
    ),
}
