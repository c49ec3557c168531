"""The speaker's notes of the first lecture, by scene."""

from gdgui.base.i18n import mark

NOTES = {
    "machine": mark(
        "Start with the machine, not with probability: c scores go in, and the largest wins. Click "
        "anywhere to move x, and have the class call the winner first."
    ),
    "minimum error": mark(
        "Whatever we decide at x, we are wrong with probability 1 − P(ωᵢ|x). So the largest posterior"
        " makes the error least at every point."
    ),
    "minimum loss": mark(
        "Think of ω₁ as an illness that must not be missed. The first index of λ is the truth here; "
        "Duda, Hart and Stork write it the other way round."
    ),
    "forms": mark(
        "Ask whether squaring would do. It would not: logarithms can be negative, and there a square is not increasing."
    ),
    "dichotomizer": mark(
        "The second form keeps the data apart from the priors: the likelihood ratio is compared with a threshold."
    ),
    "density 1": mark(
        "About 68 % of the mass lies within σ of μ, and 95 % within 2σ. Narrow the bell until it is "
        "higher than 1: a density is not a probability."
    ),
    "density 2": mark(
        "Many expect 68 % inside r = 1. In the plane it is only 39 %, and less with every further feature."
    ),
    "estimates": mark(
        "Press D for new samples: the estimate changes, and the truth does not. The second lecture starts here."
    ),
    "terms": mark(
        "Read them as distance, a constant, a penalty for width, and the prior. Ask which can be dropped, and when."
    ),
    "three cases": mark("This is the map of the rest of the lecture. Each case contains the one before it."),
    "case 1": mark(
        "xᵀx is not small; it is merely the same for every class. That is why a quadratic expression "
        "gives a linear rule."
    ),
    "boundary 1": mark("A common stumble: this w is σ²(wᵢ − wⱼ). Scaling w does not move the line."),
    "boundary 1 in space": mark("Turn the view until the plane is seen edge on: it is the last picture again."),
    "priors 1": mark("Before the first press, ask which way x₀ will move. Many say toward the likelier class."),
    "priors 2": mark("The prior enters only through its logarithm, so the slider runs in log-odds."),
    "priors 3": mark(
        "Only the position along the line between the means matters. The other two directions decide nothing."
    ),
    "tight": mark(
        "Precise measurements outweigh prior belief. The shift goes with σ², so a quarter of σ gives a sixteenth."
    ),
    "nearest mean": mark(
        "Each mean is a template of its class. Drag one: every edge stays the perpendicular bisector of two means."
    ),
    "case 2": mark(
        "All the points help to estimate one Σ, which pays when they are few. This is linear discriminant analysis."
    ),
    "mahalanobis": mark(
        "r counts standard deviations in the direction of x. Books differ on whether r or r² is “the”"
        " distance; both decide alike."
    ),
    "boundary 2": mark("Ask when the angle is 90° after all: when the means lie along an axis of the ellipses."),
    "boundary 2 in space": mark("Stretch space until the ellipsoids are spheres, and this is case 1."),
    "whitening": mark(
        "Φ holds the eigenvectors of Σ, and Λ its eigenvalues. Ask what the angle will be before you press. "
        "Y goes back and forth."
    ),
    "case 3": mark(
        "This is quadratic discriminant analysis. In each of the next scenes, let the class sketch "
        "the boundary from the ellipses before you press."
    ),
    "line": mark("Drag one handle a little, and the line bends."),
    "parallel lines": mark("What is left is a quadratic equation in x₁, and its two roots are the two lines."),
    "crossing lines": mark(
        "No linear rule beats a coin here. Move the prior with + and −, and the cross opens into a hyperbola."
    ),
    "circle": mark("Its centre is not μ₁: it is pushed away from the other class."),
    "ellipse": mark("W₁ − W₂ is negative definite. Ask who wins far to the left, behind ω₁."),
    "parabola": mark("It lies on the edge between ellipse and hyperbola. The worked example is of this kind."),
    "hyperbola": mark(
        "W₁ − W₂ has eigenvalues of both signs. The far branch lies where there are hardly any data, "
        "so do not trust it."
    ),
    "parallel planes": mark(
        "Read each shape off the diagonals: count where ω₁ is tighter, wider or the same. Here it is "
        "tighter once, and the same twice."
    ),
    "ellipsoid": mark("Tighter three times. Drag to turn the view."),
    "elliptic paraboloid": mark("Tighter twice and the same once, and the means differ along that last axis."),
    "hyperboloid of one sheet": mark(
        "Lower P(ω₁) with the − key: the waist closes to a cone, and then parts into two sheets."
    ),
    "elliptic cylinder": mark("As for the paraboloid, but the means agree along x₃ too, so that feature is useless."),
    "pieces": mark("The tails of the wider bell always win in the end. Ask whether that is sensible if x is a height."),
    "four": mark("Where three regions meet, three discriminants are equal. Drag a mean and watch pieces come and go."),
    "example": mark(
        "Give the class two minutes for the means and the matrices. Dividing by n − 1 gives a "
        "slightly different parabola."
    ),
    "derivation": mark(
        "x₂² cancels because both classes have the variance 2 along x₂. The commonest slip is to drop"
        " ln|Σᵢ|, as in cases 1 and 2."
    ),
    "vertex": mark("The gap of 0.173 is (ln 2)/4, and all of it comes from the determinants."),
    "error": mark(
        "Moving the threshold either way adds a wedge of area. The bounds need no regions, and so "
        "work in any dimension."
    ),
    "example's error": mark(
        "This is the error if these Gaussians were true. From four points a class they surely are "
        "not; the second lecture takes that up."
    ),
    "missing": mark(
        "The mean of x₂ is typical of ω₁ alone, so filling it in invents evidence for ω₁. Drag the line, and "
        "have the class find where else the two decisions differ."
    ),
}
