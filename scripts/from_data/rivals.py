"""Logistic regression, models that do not fit, and thresholds."""

from dataclasses import replace

import numpy as np

from gdengine.problem.data_change import ClassChange
from gdengine.problem.definition import RivalSetting
from gdgui.base.i18n import mark
from gdgui.model.edits import with_rival_settings
from gdgui.model.scene import Step
from scripts.from_data.parts import UNEQUAL, VIEW, drawn, text_slide
from scripts.lecture.parts import cloud, normal, sampled, scene

SHARED = [[1.2, 0.4], [0.4, 1]]
GAUSSIANS = (normal((-1.3, 0), SHARED), normal((1.3, 0), SHARED))
LEFT, RIGHT = (sampled(each, 15, seed).points.values for each, seed in zip(GAUSSIANS, (1, 2), strict=True))
OUTLIER = (11, 7)
BESIDE_OUTLIER = (-4.5, 12, -3.2, 7.8)
WITH_LOGISTIC = "regions boundaries points means logistic legend"
TWO_CLUSTERS = np.vstack(
    [sampled(normal(mean, 0.3), 30, 4 + k).points.values for k, mean in enumerate(((-3, 0), (3, 0)))]
)
CLUSTERED = (cloud(TWO_CLUSTERS), cloud(sampled(normal((0, 0), 0.35), 60, 9).points.values))
CLUSTERED_VIEW = (-5, 5, -3, 3)


def _k(k: int) -> tuple[RivalSetting]:
    return (RivalSetting("k", k),)


_THRESHOLDS = scene(
    mark("Thresholds"),
    mark("Every threshold on the likelihood ratio is one point of the ROC curve."),
    r"\frac{p(x \mid \omega_1)}{p(x \mid \omega_2)} > \theta",
    (normal(-1, 1), normal(1, 1)),
    3,
    (-4.5, 4.5),
    shading="error",
    aside="roc",
    notes=mark(
        "Bayes needs the priors. Neyman–Pearson needs only a limit on false alarms, and minimax "
        "guards against the worst priors. Each is Bayes’ rule for some prior. Minimax has equal "
        "priors here only because the bells are equally wide."
    ),
    steps=(
        Step(priors=(0.2159, 0.7841), caption=mark("Neyman–Pearson: the most hits that 5 % of false alarms allow.")),
        Step(
            priors=(0.5, 0.5),
            caption=mark(
                "Minimax: the two shaded errors are equal, so this threshold errs 16 % of the time whatever the priors."
            ),
        ),
    ),
)

SCENES = {
    "sigmoid": scene(
        mark("The posterior is a sigmoid"),
        mark("With a shared variance, g₁ − g₂ is linear, and the posterior is its logistic function."),
        r"P(\omega_1 \mid x) = \frac{1}{1 + e^{-(w x + w_0)}}",
        (normal(-1.2, 1.5), normal(1.2, 1.5)),
        2,
        (-5.5, 5.5),
        curves="posterior",
        notes=mark(
            "Drag a mean to change the slope, and move the prior to shift the curve. Logistic regression "
            "keeps this form and drops the Gaussians."
        ),
    ),
    "logistic": drawn(
        scene(
            mark("Logistic regression"),
            mark("It fits the sigmoid’s w and w₀ directly. On Gaussian classes with a shared Σ it agrees with case 2."),
            r"\max_{w,\,w_0} \ \sum_k \ln P(y_k \mid x_k)",
            GAUSSIANS,
            2,
            VIEW,
            WITH_LOGISTIC,
            aside="logistic",
            notes=mark(
                "Both rules are lines; only the fitting differs. If the classes really are Gaussian, case 2 "
                "needs somewhat fewer points for the same error."
            ),
        ),
        100,
        7,
    ),
    "outlier": scene(
        mark("Outliers"),
        mark("The two lines agree. What if ω₂ gets one more point, far out on its own side?"),
        "",
        (cloud(LEFT), cloud(RIGHT)),
        2,
        BESIDE_OUTLIER,
        WITH_LOGISTIC,
        notes=mark(
            "Both rules will classify the new point rightly. Ask whether it should then move either of them. "
            "Every point counts in μ and Σ, and a far one counts most. Logistic regression ignores a "
            "point of which it is already sure. Press V and drag the point to the wrong side: then both "
            "suffer."
        ),
        steps=(
            Step(
                data=(ClassChange(), ClassChange(added=(OUTLIER,))),
                caption=mark("One far point drags case 2’s solid line, and hardly moves the logistic one."),
            ),
        ),
    ),
    "two clusters": scene(
        mark("When no Gaussian fits"),
        mark("ω₁ has two clusters. Its mean falls between them, where it has no points."),
        "",
        CLUSTERED,
        3,
        CLUSTERED_VIEW,
        "regions boundaries points means contours",
        aside="error",
        notes=mark(
            "The computed error is only as good as the model. It can err either way; on real tables it is"
            " usually far too small. Trust the count."
        ),
        steps=(
            Step(
                caption=mark("The fitted Gaussians predict an error of 18 %, but we count 5 %: the model does not fit.")
            ),
        ),
    ),
    "mixture": with_rival_settings(
        scene(
            mark("Mixtures"),
            mark("With one Gaussian a class, 5 % of the points are wrong. Give ω₁ one for each cluster."),
            r"p(x \mid \omega_i) = \sum_m \pi_{im}\, N(x;\, \mu_{im}, \Sigma_{im})",
            CLUSTERED,
            3,
            CLUSTERED_VIEW,
            "boundaries points mixture legend",
            aside="mixture",
            notes=mark(
                "No point says which cluster it is from, so EM alternates: share each point among the components (E), "
                "then estimate each component from its share (M). The likelihood never falls, but may stop at a poor "
                "maximum, so this is the best of several starts. BIC chose two components for ω₁ and one for ω₂."
            ),
            steps=(
                Step(
                    rival_settings=(RivalSetting("M", "auto"),),
                    em=0,
                    caption=mark("EM starts with a component at each of two random points."),
                ),
                Step(
                    em=1,
                    caption=mark("Each iteration shares the points among the components, and estimates them anew."),
                ),
                Step(
                    em="end",
                    caption=mark("The likelihood rises until EM converges, and the mixture gets no point wrong."),
                ),
            ),
        ),
        (RivalSetting("M", 1),),
    ),
    "neighbours": with_rival_settings(
        drawn(
            scene(
                mark("Nearest neighbours"),
                mark("With k = 1 the nearest point decides: no training mistake, and a poor true error."),
                "",
                UNEQUAL,
                3,
                (-4.8, 3.8, -3.2, 3.7),
                "regions boundaries points knn legend",
                aside="knn",
                notes=mark(
                    "Each training point is its own nearest neighbour, so only leaving it out is fair. Place the "
                    "probe to see who votes. At the slider’s far end nearly all points vote, and the error rises again."
                ),
                steps=(
                    Step(
                        rival_settings=_k(5),
                        caption=mark(
                            "With k = 5 the stray points are outvoted: the islands go, and the true error falls."
                        ),
                    ),
                    Step(
                        rival_settings=_k(15),
                        caption=mark("With k = 15 it is almost as good as the Gaussian rule, and assumes no shape."),
                    ),
                ),
            ),
            50,
            3,
        ),
        _k(1),
    ),
    "thresholds": replace(_THRESHOLDS, problem=_THRESHOLDS.problem.with_priors((0.75, 0.25))),
    "closing": text_slide(
        mark("What to remember"),
        mark(
            "- Judge a rule on points that it has not learnt from.\n"
            "- Few points call for a simple model, even a wrong one.\n"
            "- Shrinkage gives the models between the three cases.\n"
            "- A picture of two features is not the whole problem.\n"
            "- A computed error is only as good as its model."
        ),
        notes=mark(
            "For homework: open a table of your own, hold out a third of its rows, and compare the three cases on them."
        ),
    ),
}
