"""The glossary's entries."""

from typing import NamedTuple

from gdgui.base.i18n import mark, tr
from gdgui.base.notation import NBSP


class Term(NamedTuple):
    """All three are marked for translation.

    `spellings` lists the forms in which the term appears on the screen, as in "[prior*, P =]". A * is any ending.
    The brackets keep its translation apart from that of a label with the same words.
    """

    title: str
    spellings: str
    meaning: str

    @property
    def line(self) -> str:
        """The title and the meaning. A formula in it does not break at a sign."""
        text = f"{tr(self.title)}: {tr(self.meaning)}"
        return text.replace(" − ", f"{NBSP}−{NBSP}").replace(" = ", f"{NBSP}={NBSP}")


CASE_1 = Term(
    mark("Case 1"),
    mark("[case 1]"),
    mark("All classes have the same round covariance σ²I, so the boundaries are straight."),
)
CASE_2 = Term(
    mark("Case 2, LDA"),
    mark("[case 2, LDA]"),
    mark("Linear discriminant analysis: all classes share one matrix Σ, so the boundaries are straight."),
)
CASE_3 = Term(
    mark("Case 3, QDA"),
    mark("[case 3, QDA]"),
    mark("Quadratic discriminant analysis: each class has its own matrix, so the boundaries may curve."),
)
AUTO = Term(
    mark("Auto"),
    mark("[auto]"),
    mark("The case is chosen from the data. “Why this case” in the Model panel shows how."),
)
FISHER = Term(
    mark("Fisher’s axes"),
    mark("[Fisher’s ax*, Fisher’s best, J(w), separation]"),
    mark("The directions in which the means lie farthest apart, measured against the spread within the classes."),
)
PRIOR = Term(
    mark("Prior"),
    mark("[prior*, P(*), P =, π =]"),
    mark("How probable a class is before anything is measured. Raising it enlarges the class’s region."),
)
NEYMAN_PEARSON = Term(
    mark("Neyman–Pearson"),
    mark("[Neyman–Pearson]"),
    mark("The threshold that gives the most hits at a chosen false-alarm rate."),
)
MINIMAX = Term(
    mark("Minimax"),
    mark("[minimax]"),
    mark("The threshold at which both classes have the same expected loss, so that no prior can make it worse."),
)

# By the sections of the manual's page.
TERMS = {
    "The model": (
        Term(
            mark("Gaussian"),
            mark("[Gaussian*, normal densit*]"),
            mark("A bell-shaped density, set by its mean μ and its covariance matrix Σ."),
        ),
        Term(
            mark("Mean μ"),
            mark("[means, μ*]"),
            mark("The centre of a class: the average of its points."),
        ),
        Term(
            mark("Variance σ²"),
            mark("[variance*, σ*]"),
            mark("The mean squared distance from the mean along one feature. Its root σ is the standard deviation."),
        ),
        Term(
            mark("Covariance matrix Σ"),
            mark("[covariance*, Σ*]"),
            mark("A class’s spread: the variances on its diagonal, and off it how two features vary together."),
        ),
        Term(
            mark("σ²I"),
            mark("[σ²I, round covariance]"),
            mark("The same variance σ² in every direction and no correlation, so the contours are circles."),
        ),
        Term(
            mark("Contour"),
            mark("[contour*]"),
            mark("A curve on which a class’s density is constant. Its points lie r standard deviations from the mean."),
        ),
        Term(
            mark("Correlation"),
            mark("[correlat*]"),
            mark("How far two features rise and fall together, from −1 to 1. It tilts a class’s ellipse."),
        ),
        Term(
            mark("Inverse Σ⁻¹"),
            mark("[inverse*]"),
            mark("The matrix that undoes Σ. Multiplying by it is what dividing by σ² is in one feature."),
        ),
        Term(
            mark("Determinant"),
            mark("[determinant*, ln|Σ*]"),
            mark("A matrix’s size as one number. A wider class has a larger one, and so a lower peak."),
        ),
        Term(
            mark("Eigenvalue"),
            mark("[eigenv*, principal axes]"),
            mark("An eigenvector is an axis of a matrix’s ellipse. For Σ, its eigenvalue is the variance along it."),
        ),
        Term(
            mark("Feature"),
            mark("[feature*]"),
            mark("One measured quantity: a column of the table, and an axis of the picture."),
        ),
        CASE_1,
        CASE_2,
        CASE_3,
        Term(
            mark("Nearest mean"),
            mark("[nearest mean]"),
            mark("Case 1 with equal priors: a point goes to the class whose mean is closest."),
        ),
        Term(
            mark("Naive Bayes"),
            mark("[naive Bayes, independent features, diagonal LDA, G]"),
            mark(
                "Features are taken as independent within a class, so Σ is diagonal. G from 0 to 1 goes part of the "
                "way."
            ),
        ),
    ),
    "Estimating": (
        Term(
            mark("Scatter"),
            mark("[scatter*]"),
            mark("The sum of (x − μ)(x − μ)ᵀ over a class’s points. Divided by their number, it is the covariance."),
        ),
        Term(
            mark("Pooled covariance"),
            mark("[pooled covariance, pooled variance, pooled]"),
            mark(
                "One matrix for all classes: the average of their own, weighted by their sizes. Given Gaussians "
                "have no sizes, and count by their priors."
            ),
        ),
        Term(
            mark("Own estimate"),
            mark("[own estimate]"),
            mark("The matrix of this class’s points alone, before it is pooled, shrunk or regularised."),
        ),
        Term(
            mark("Divisor"),
            mark("[divisor, dividing by n, maximum likelihood, unbiased]"),
            mark("Dividing the scatter by n gives the maximum-likelihood estimate, and by n − 1 the unbiased one."),
        ),
        Term(
            mark("Singular"),
            mark("[singular, lie flat, general position]"),
            mark("A matrix without an inverse, as when a class has too few points or they all lie on a line."),
        ),
        Term(
            mark("Regularising"),
            mark("[regularis*]"),
            mark("Blending an uncertain or singular matrix with a simpler one, which makes it stable."),
        ),
        Term(
            mark("Shrinkage S"),
            mark("[shrink*, shrunk, S =]"),
            mark("The share, from 0 to 1, by which the matrices move toward those of the next simpler case."),
        ),
        AUTO,
        Term(
            mark("Exact match"),
            mark("[exact match, % off]"),
            mark(
                "A case matches if the classes’ own matrices have its form. Otherwise it is off by their largest "
                "difference from it."
            ),
        ),
        Term(
            mark("BIC"),
            mark("[BIC, ΔBIC]"),
            mark(
                "Bayesian information criterion: a model’s misfit plus a penalty for each parameter. The lowest is "
                "best."
            ),
        ),
        Term(
            mark("Parameters"),
            mark("[parameter*]"),
            mark("The numbers that a model estimates from the points. The more there are, the more points it needs."),
        ),
        Term(
            mark("Box’s M test"),
            mark("[Box’s M test, χ², degrees of freedom, p =]"),
            mark("A test of whether the classes have equal covariance matrices. A small p speaks against it."),
        ),
        FISHER,
        Term(
            mark("Standardised weight"),
            mark("[std., standardised weight*, raw]"),
            mark("A feature’s raw weight times its deviation within the classes, so that units do not matter."),
        ),
    ),
    "Deciding": (
        PRIOR,
        Term(
            mark("Density"),
            mark("[densit*, likelihood, p(x|*]"),
            mark("How thickly a class’s points lie around x. As a function of the class it is called the likelihood."),
        ),
        Term(
            mark("Posterior"),
            mark("[posterior*, P(*|x)]"),
            mark("How probable a class is once x is known: its prior times its density, scaled so that all sum to 1."),
        ),
        Term(
            mark("Discriminant function"),
            mark("[discriminant*, {discriminants}]"),
            mark("A class’s score at x, usually the logarithm of its density times its prior. The highest score wins."),
        ),
        Term(
            mark("Linear machine"),
            mark("[linear machine]"),
            mark("A classifier whose discriminant functions are all linear in x."),
        ),
        Term(
            mark("Dichotomizer"),
            mark("[dichotomizer]"),
            mark("The difference of two classes’ discriminants. Its sign decides between them."),
        ),
        Term(
            mark("Boundary"),
            mark("[boundar*]"),
            mark("The points at which two classes tie. It separates their regions."),
        ),
        Term(
            mark("Region R"),
            mark("[region*, R₁, R₂, R₃, R₄, R₅, R₆, R₇, R₈, R₉]"),
            mark("All points x at which the rule decides one class. R₁ is that of the first class."),
        ),
        Term(
            mark("Hyperplane, hyperquadric"),
            mark("[hyperplane, hyperquadric]"),
            mark("A flat boundary, and a curved one of the second degree, in more than three features."),
        ),
        Term(
            mark("x₀"),
            mark("[x₀]"),
            mark(
                "Where a straight boundary crosses the line through the means: midway, unless priors or losses move it."
            ),
        ),
        Term(
            mark("w"),
            mark("[w, w₀]"),
            mark(
                "The weights of the features in a linear function, and w₀ its constant. A straight boundary is "
                "perpendicular to w."
            ),
        ),
        Term(
            mark("Vertex"),
            mark("[vertex]"),
            mark("The tip of a parabola, where it bends most."),
        ),
        Term(
            mark("Probe"),
            mark("[probe, test point]"),
            mark("A point x that you place, to see each class’s numbers and the decision there."),
        ),
        Term(
            mark("Marginal density"),
            mark("[marginal densit*, missing feature]"),
            mark(
                "The density of some features alone, with the others integrated out: p(x₁) = ∫ p(x) dx₂. "
                "It decides about a point with a missing feature."
            ),
        ),
        Term(
            mark("Euclidean distance"),
            mark("[Euclidean]"),
            mark("The ordinary distance, as a ruler measures it."),
        ),
        Term(
            mark("Mahalanobis distance r"),
            mark("[Mahalanobis*, r², −½r², r =]"),
            mark("The distance from a mean in that class’s standard deviations: r² = (x − μ)ᵀΣ⁻¹(x − μ)."),
        ),
        Term(
            mark("Whitening"),
            mark("[whiten*, y = Ax]"),
            mark("The map y = Ax with A = Λ^(−½)Φᵀ, from the eigenvalues and eigenvectors of Σ. It makes Σ round."),
        ),
        Term(
            mark("Loss λ"),
            mark("[loss, losses, λ*]"),
            mark("What a decision costs, given the true class. Under the 0–1 loss every mistake costs 1."),
        ),
        Term(
            mark("Risk"),
            mark("[risk*, Σ* λ*]"),
            mark(
                "The loss to expect from a decision at x: its losses weighted by the posteriors. The least risk wins."
            ),
        ),
        Term(
            mark("Reject"),
            mark("[reject*]"),
            mark("To decide no class, at a fixed loss, where every class is riskier than that."),
        ),
        Term(
            mark("Threshold"),
            mark("[threshold*]"),
            mark("The value of a feature or a score at which the decision changes."),
        ),
    ),
    "Judging": (
        Term(
            mark("Probability of error"),
            mark("[probability of error, error, errors]"),
            mark("The share of points that the rule gives to a wrong class."),
        ),
        Term(
            mark("Training error"),
            mark("[training*, points wrong]"),
            mark("Mistakes on the very points that the model was fitted to. It tends to flatter."),
        ),
        Term(
            mark("Leave-one-out"),
            mark("[leave-one-out, if left out]"),
            mark("Each point is judged by a model fitted without it, which estimates the error on new data."),
        ),
        Term(
            mark("Cross-validation"),
            mark("[cross-validat*, folds]"),
            mark("The points are split into folds, and each fold is judged by a model fitted to the others."),
        ),
        Term(
            mark("Test rows"),
            mark("[test row*, test error, test loss, test]"),
            mark("Points that are kept out of the fit, so that mistakes on them show the error on new data."),
        ),
        Term(
            mark("True error"),
            mark("[true error, true Gaussians]"),
            mark("The rule’s error on endless new points from the Gaussians that the samples came from."),
        ),
        Term(
            mark("Bayes error"),
            mark("[Bayes error, least possible*, Bayes’ rule, (Bayes)]"),
            mark("The least error that any rule can reach. It is above 0 because the classes overlap."),
        ),
        Term(
            mark("Expected loss"),
            mark("[expected loss, mean loss]"),
            mark("What a decision costs on average, over all points."),
        ),
        Term(
            mark("Confusion table"),
            mark("[confusion*]"),
            mark("How often each true class, a row, gets each decision, a column. The diagonal is right."),
        ),
        Term(
            mark("Chernoff bound"),
            mark("[Chernoff bound]"),
            mark("A number that the Bayes error cannot exceed, found without integrating."),
        ),
        Term(
            mark("Bhattacharyya bound"),
            mark("[Bhattacharyya* bound, Bhattacharyya*]"),
            mark("A simpler form of Chernoff’s upper bound on the Bayes error, and never a tighter one."),
        ),
        Term(
            mark("Φ"),
            mark("[Φ, standard score*]"),
            mark("Φ(z) is the probability that a normal value lies below its mean plus z standard deviations."),
        ),
        Term(
            mark("ROC curve"),
            mark("[ROC curve, ROC, Area]"),
            mark(
                "Hits against false alarms as the threshold moves. The area below it is 1 for a perfect rule and ½ "
                "for guessing."
            ),
        ),
        Term(
            mark("Hit, false alarm"),
            mark("[hit, hits, false alarm*, false-alarm*]"),
            mark("Deciding for the sought class rightly is a hit, and doing so wrongly a false alarm."),
        ),
        NEYMAN_PEARSON,
        MINIMAX,
        Term(
            mark("Learning curve"),
            mark("[learning curve]"),
            mark("The true error against the number of training points, over many random samples."),
        ),
        Term(
            mark("Quartiles"),
            mark("[quartiles]"),
            mark("The two values between which the middle half of the results lie."),
        ),
        Term(
            mark("Logistic regression"),
            mark("[logistic regression, logistic]"),
            mark("A classifier that fits straight boundaries to the points directly, without Gaussians."),
        ),
        Term(
            mark("Nearest neighbours, kNN"),
            mark("[nearest neighbours, neighbours, kNN]"),
            mark("A classifier in which the k training points nearest to x vote. A larger k smooths the boundary."),
        ),
        Term(
            mark("Standardised"),
            mark("[standardised]"),
            mark("Each feature is divided by its standard deviation, so that its unit does not decide the distances."),
        ),
        Term(
            mark("Mixture"),
            mark("[mixture, mixtures, components, M =]"),
            mark("A class’s density as a weighted sum of M Gaussians, its components, to fit several clusters."),
        ),
        Term(
            mark("EM"),
            mark("[EM]"),
            mark("Expectation–maximisation: share the points among the components, estimate those anew, and repeat."),
        ),
        Term(
            mark("Log-likelihood"),
            mark("[log-likelihood]"),
            mark("The sum of ln p(x) over a class’s points. The higher it is, the closer the density fits them."),
        ),
    ),
}
