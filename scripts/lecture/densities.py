"""The normal density, and the discriminant that it gives."""

from gdgui.base.i18n import mark
from gdgui.model.scene import Step
from scripts.lecture.parts import DECISION, PICTURE, cloud, normal, sampled, scene

TILTED = normal((0, 0), [[4, 1.4], [1.4, 1]])
DISCRIMINANT = (
    r"g_i(x) = -\frac12 (x-\mu_i)^T \Sigma_i^{-1} (x-\mu_i) - \frac{d}{2}\ln 2\pi"
    r" - \frac12 \ln|\Sigma_i| + \ln P(\omega_i)"
)
UNLIKE = (
    cloud(sampled(normal((0, 1.4), [[3.4, 2], [2, 3.4]]), 14, 18).points.values),
    cloud(sampled(normal((0.8, -1.3), [[0.2, 0], [0, 0.25]]), 14, 8).points.values),
)

SCENES = {
    "density 1": scene(
        mark("The normal density, d = 1"),
        mark("μ places the bell and σ sets its width."),
        r"p(x) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac12 \frac{(x-\mu)^2}{\sigma^2}\right)",
        (normal(1, 1),),
        3,
        (-4, 6),
        "contours means axes",
        aside="model",
        steps=(Step(caption=mark("The peak stands at μ, and the bell is steepest σ to each side of it.")),),
    ),
    "density 2": scene(
        mark("The normal density, d = 2"),
        mark("The density is constant on ellipses around μ, where the Mahalanobis distance r is constant."),
        r"p(x) = \frac{1}{\sqrt{(2\pi)^d\,|\Sigma|}} \exp\left(-\frac12 (x-\mu)^T \Sigma^{-1} (x-\mu)\right)",
        (TILTED,),
        3,
        (-7, 7, -3.3, 3.3),
        "contours means axes",
        shading="density",
        steps=(
            Step(
                reveal=("axes",),
                caption=mark("The axes are the eigenvectors of Σ. The ellipses r = 1, 2, 3 hold 39, 86 and 99 %."),
            ),
        ),
    ),
    "estimates": scene(
        mark("From samples back to μ and Σ"),
        mark("These points were drawn from the dashed Gaussian."),
        r"\mu = E[x] \qquad \Sigma = E\left[(x-\mu)(x-\mu)^T\right]",
        (sampled(TILTED, 40, 5),),
        3,
        (-7, 7, -3.3, 3.3),
        "points truth means contours",
        aside="model",
        steps=(
            Step(
                reveal=("means",),
                caption=mark("Averages over the points estimate μ and Σ."),
                formula=r"\hat{\mu} = \frac{1}{n} \sum_k x_k \qquad"
                r" \hat{\Sigma} = \frac{1}{n} \sum_k (x_k - \hat{\mu})(x_k - \hat{\mu})^T",
            ),
            Step(reveal=("contours",), caption=mark("The estimate (solid) is close to the truth (dashed), not equal.")),
        ),
    ),
    "terms": scene(
        mark("The Gaussian discriminant"),
        mark("The logarithm of p(x|ωᵢ) P(ωᵢ) has four terms. Only the first depends on x."),
        DISCRIMINANT,
        (normal((-2.6, 0), [[1.8, 0.4], [0.4, 1]]), normal((2.6, 0), (0.6, 0.6))),
        3,
        (-7, 7, -3, 3),
        PICTURE + " probe",
        probe=(-0.3, -1.6),
        aside="terms",
        steps=(Step(caption=mark("The four terms at x add up to gᵢ in its full form, constant included.")),),
    ),
    "three cases": scene(
        mark("Three cases, the same points"),
        mark("What we assume about the covariance matrices decides the boundary’s shape."),
        r"\Sigma_i = \sigma^2 I \quad\subset\quad \Sigma_i = \Sigma \quad\subset\quad \Sigma_i",
        UNLIKE,
        3,
        (-4, 4.6, -4.4, 5.2),
        "points contours regions boundaries",
        compare=True,
        steps=(
            Step(
                reveal=("contours",),
                caption=mark("Case 1 fits equal circles, case 2 equal ellipses, and case 3 gives each class its own."),
            ),
            Step(reveal=DECISION, caption=mark("A shared matrix gives a line. Only case 3’s boundary can bend.")),
        ),
    ),
}
