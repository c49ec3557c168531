"""Cases 1 and 2: linear machines."""

from gdgui.base.i18n import mark
from gdgui.model.scene import Step
from scripts.lecture.parts import DECISION, PICTURE, normal, sampled, scene, sweep

BUILT = PICTURE + " construction"
IN_SPACE = "boundaries contours means construction grid"  # The regions' names would crowd the construction.
VIEW = (-7, 7, -3.2, 3.2)
CLOSE = (-5.2, 5.2, -3.2, 3.2)
ROUND = (normal((-1.6, -1.2), 1), normal((1.6, 1.2), 1))  # 4σ apart
ROUND_3 = (normal((-2.2, 0, 0), 0.81), normal((2.2, 0, 0), 0.81))
SHARED = [[2, 0.9], [0.9, 1]]
SLANTED = (normal((-2.5, 0), SHARED), normal((2.5, 0), SHARED))
OBLIQUE = [[1, 0.75], [0.75, 1.2]]
SHARED_3 = [[1, 0, 0.8], [0, 0.6, 0], [0.8, 0, 1.4]]
CAMERA = (-74.0, 12.0, 1.05)

PLANE_1 = r"w^T (x - x_0) = 0 \qquad w = \mu_i - \mu_j"
X0_1 = (
    r"x_0 = \frac12 (\mu_i + \mu_j) - \frac{\sigma^2}{\|\mu_i - \mu_j\|^2}"
    r" \ln\frac{P(\omega_i)}{P(\omega_j)}\,(\mu_i - \mu_j)"
)
PLANE_2 = r"w^T (x - x_0) = 0 \qquad w = \Sigma^{-1} (\mu_i - \mu_j)"
X0_2 = (
    r"x_0 = \frac12 (\mu_i + \mu_j)"
    r" - \frac{\ln\left[P(\omega_i) / P(\omega_j)\right]}"
    r"{(\mu_i - \mu_j)^T \Sigma^{-1} (\mu_i - \mu_j)}\,(\mu_i - \mu_j)"
)
MACHINE = r"g_i(x) = w_i^T x + w_{i0}"
MACHINE_2 = (
    MACHINE + r" \qquad w_i = \Sigma^{-1} \mu_i \qquad w_{i0} = -\frac12 \mu_i^T \Sigma^{-1} \mu_i + \ln P(\omega_i)"
)
WEIGHTS = mark("These weights and thresholds are the whole linear machine.")

SCENES = {
    "case 1": scene(
        mark("Case 1: Σᵢ = σ²I"),
        mark("All classes are equal circles."),
        r"g_i(x) = -\frac{x^T x - 2\mu_i^T x + \mu_i^T \mu_i}{2\sigma^2}"
        r" - \frac{d}{2}\ln 2\pi - \frac12 \ln|\Sigma_i| + \ln P(\omega_i)",
        (normal((-3.6, -0.7), 0.5), normal((0, 0.9), 0.5), normal((3.8, -0.6), 0.5)),
        1,
        VIEW,
        aside="weights",
        steps=(
            Step(
                caption=mark("Terms that are the same for all classes decide nothing, and can be dropped."),
                formula=r"g_i(x) = -\frac{\cancel{x^T x} - 2\mu_i^T x + \mu_i^T \mu_i}{2\sigma^2}"
                r" - \cancel{\frac{d}{2}\ln 2\pi} - \cancel{\frac12 \ln|\Sigma_i|} + \ln P(\omega_i)",
            ),
            Step(
                reveal=DECISION,
                caption=mark("What is left is a linear machine, with weights wᵢ and thresholds wᵢ₀."),
                formula=MACHINE + r" \qquad w_i = \frac{\mu_i}{\sigma^2} \qquad"
                r" w_{i0} = -\frac{\mu_i^T \mu_i}{2\sigma^2} + \ln P(\omega_i)",
            ),
            Step(caption=WEIGHTS),
        ),
    ),
    "boundary 1": scene(
        mark("Case 1’s boundary"),
        mark("Two equally round classes, and a straight boundary between them."),
        PLANE_1,
        (normal((-2.4, -1), 0.49), normal((2.4, 1), 0.49)),
        1,
        CLOSE,
        BUILT,
        steps=(
            Step(
                reveal=("construction",),
                caption=mark(
                    "It meets the line between the means at x₀, at a right angle. The arrow shows w’s direction only."
                ),
            ),
            Step(caption=mark("Unlike the weights wᵢ, this w is not divided by σ².")),
            Step(formula=X0_1, caption=mark("With equal priors the logarithm is 0, so x₀ is the midpoint.")),
        ),
    ),
    "boundary 1 in space": scene(
        mark("Case 1’s boundary, d = 3"),
        mark("Equal spheres, and a plane at right angles to the line between the means."),
        PLANE_1,
        ROUND_3,
        1,
        VIEW,
        IN_SPACE,
        camera=CAMERA,
    ),
    "priors 1": scene(
        mark("Priors in case 1, d = 1"),
        mark("With equal priors x₀ is halfway between the means."),
        X0_1,
        (normal(-1, 1.69), normal(1, 1.69)),
        1,
        (-4.5, 4.5),
        BUILT,
        aside="priors",
        steps=(
            sweep(0.65, mark("x₀ moves away from the likelier class.")),
            sweep(0.9, mark("At P(ω₁) = 0.9, x₀ has passed μ₂: even μ₂ itself lies in R₁.")),
        ),
    ),
    "priors 2": scene(
        mark("Priors in case 1, d = 2"),
        mark("These means are 4σ apart."),
        X0_1,
        ROUND,
        1,
        CLOSE,
        BUILT,
        aside="priors",
        steps=(
            sweep(0.99, mark("The boundary shifts away from the likelier class, and never turns.")),
            sweep(0.9997, mark("At 4σ apart it takes P(ω₁) = 0.9997 to bring x₀ to μ₂.")),
            sweep(0.99995, mark("Only with an even larger prior does x₀ leave μ₂ behind.")),
        ),
    ),
    "priors 3": scene(
        mark("Priors in case 1, d = 3"),
        mark("The same formula holds in any dimension."),
        X0_1,
        (normal((-1.6, 0, 0), 1), normal((1.6, 0, 0), 1)),
        1,
        VIEW,
        IN_SPACE,
        camera=CAMERA,
        aside="priors",
        steps=(sweep(0.9999, mark("The plane slides along the line between the means, and past μ₂.")),),
    ),
    "tight": scene(
        mark("Priors matter little for small σ²"),
        mark("The means and the scale of “Priors in case 1, d = 2” again, but σ is a quarter as large."),
        r"\left\|x_0 - \frac{\mu_i + \mu_j}{2}\right\| = \frac{\sigma^2}{\|\mu_i - \mu_j\|}"
        r" \left|\ln\frac{P(\omega_i)}{P(\omega_j)}\right|",
        (normal((-1.6, -1.2), 1 / 16), normal((1.6, 1.2), 1 / 16)),
        1,
        CLOSE,
        BUILT,
        aside="priors",
        steps=(
            sweep(0.9997, mark("There P(ω₁) = 0.9997 brought x₀ to μ₂. Here it moves x₀ only a sixteenth as far.")),
        ),
    ),
    "nearest mean": scene(
        mark("Minimum distance"),
        mark("With equal priors the nearest mean wins. This is template matching, and the regions are Voronoi cells."),
        r"x \in R_i \ \iff\  \|x - \mu_i\| < \|x - \mu_j\| \quad \forall j \ne i",
        tuple(normal(mean, 1) for mean in ((-5, -1.8), (-2.6, 2.4), (3.6, -2.4), (5, 2.4))),
        1,
        VIEW,
        "regions boundaries means probe distances",
        probe=(0.8, -0.9),
        steps=(Step(reveal=("probe", "distances")),),
    ),
    "case 2": scene(
        mark("Case 2: Σᵢ = Σ"),
        mark("Three clouds of points, in different places but of much the same shape."),
        MACHINE_2,
        tuple(
            sampled(normal(mean, [[1.1, 0.55], [0.55, 0.5]]), 14, seed)
            for seed, mean in enumerate(((-3.8, 0.4), (0.2, -0.7), (4.4, 0.6)), 11)
        ),
        2,
        VIEW,
        PICTURE + " points",
        aside="weights",
        steps=(
            Step(reveal=("means", "contours"), formula=MACHINE_2, caption=mark("One pooled Σ gives equal ellipses.")),
            Step(
                reveal=DECISION,
                formula=MACHINE_2,
                caption=mark("Equal ellipses: the quadratic term cancels, and the machine is linear."),
            ),
            Step(caption=WEIGHTS),
        ),
    ),
    "mahalanobis": scene(
        mark("Mahalanobis distance"),
        mark("x is nearer to μ₂, yet it belongs to ω₁: it lies along ω₁’s long axis."),
        r"r_i^2 = (x - \mu_i)^T \Sigma^{-1} (x - \mu_i)",
        (normal((-2, -0.5), [[4, 1.4], [1.4, 0.7]]), normal((2.6, -0.9), [[4, 1.4], [1.4, 0.7]])),
        2,
        (-6, 6, -2.6, 2.6),
        PICTURE + " probe distances",
        probe=(1.6, 1.1),
        aside="distances",
        steps=(
            Step(caption=mark("The least r wins. Beware: its square, r², is also called the Mahalanobis distance.")),
        ),
    ),
    "boundary 2": scene(
        mark("Case 2’s boundary"),
        mark("Σ⁻¹ turns w, so the boundary is not at right angles to the line between the means."),
        PLANE_2,
        SLANTED,
        2,
        CLOSE,
        BUILT,
        aside="priors",
        steps=(
            Step(formula=X0_2, caption=mark("With equal priors it still passes through the midpoint.")),
            sweep(0.99, mark("Priors shift the boundary, and leave its angle as it is.")),
        ),
    ),
    "boundary 2 in space": scene(
        mark("Case 2’s boundary, d = 3"),
        mark("Equal ellipsoids, and a plane that slants across the line between the means."),
        PLANE_2,
        (normal((-1.8, 0, 0), SHARED_3), normal((1.8, 0, 0), SHARED_3)),
        2,
        VIEW,
        IN_SPACE,
        camera=CAMERA,
        aside="priors",
        steps=(sweep(0.99, mark("Priors shift the plane, and leave its slant as it is.")),),
    ),
    "whitening": scene(
        mark("Whitening"),
        mark("Case 2 again: the boundary slants, and x is nearer to μ₂ but belongs to ω₁."),
        r"\mathbf{y} = \mathbf{A} x \qquad \mathbf{A} = \mathbf{\Lambda}^{-1/2} \mathbf{\Phi}^T"
        r" \qquad \mathbf{A} \Sigma \mathbf{A}^T = I",
        (normal((-2.1, 0), OBLIQUE), normal((2.1, 0), OBLIQUE)),
        2,
        (-5.4, 5.4, -3.5, 3.5),
        BUILT + " grid probe distances",
        probe=(0.7, 2.4),
        steps=(
            Step(
                whitened=0,
                caption=mark("Turn and stretch the plane until the ellipses are circles: case 2 becomes case 1."),
            ),
            Step(
                caption=mark("Mahalanobis distance is now Euclidean: the nearest mean wins. No decision has changed."),
            ),
        ),
    ),
}
