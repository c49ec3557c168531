"""Every error of one analysis, each computed on first use."""

from typing import Literal

from gdengine.classifier import Classifier
from gdengine.core.types import Floats, Indices, lazy, weakly_cached
from gdengine.error.bounds import Bounds, bounds_of
from gdengine.error.confusion import Confusion, confusion_of
from gdengine.error.counts import Counts, Misfit, count_decisions, counts_of, misfit_of
from gdengine.error.folds import Folds, worse_of
from gdengine.error.judgement import Judgement
from gdengine.error.leave_one_out import MOST_POINTS_TO_SELECT_AGAIN, Place, cases_without_each, leave_one_out_confusion
from gdengine.error.roc import Roc, roc_of
from gdengine.estimation.covariance import MODELS, CovarianceModel
from gdengine.estimation.matrices import Estimation
from gdengine.problem.analysis import Analysis


def expected_loss(rule: Classifier, confusion: Confusion) -> float:
    """Σₖ P(ωₖ) Σᵢ λₖᵢ P(decide i | truth k), rejecting included."""
    costs = rule.costs
    return float(rule.priors @ (costs * confusion.matrix[:, : costs.shape[1]]).sum(axis=1))


class Errors:
    """Probabilities and fractions, None where undefined. Classes are numbered as in `analysis.members`.

    `test` holds the decisions of the rule in force about the test rows, if there are any and two classes take part.
    """

    def __init__(self, analysis: Analysis) -> None:
        # Keeping its parts and not the analysis lets `errors_of` forget an analysis that nobody else holds.
        contested = len(analysis.members) >= 2
        self._classifier = analysis.classifier if contested else None
        self._truth = analysis.truth if contested else None
        self._estimation = analysis.estimation if contested and not analysis.is_given else None
        self._samples = [member.sample for member in analysis.members]
        self._model = analysis.covariance_model
        self._problem = problem = analysis.problem
        # A gesture holds Auto's choice, so there is then nothing to choose again.
        self._selects_by_bic = problem.case == "auto" and not problem.held and analysis.criterion == "bic"
        self._folds = Folds(analysis) if self._estimation and self._estimation.counts.min() >= 2 else None
        self.test = Judgement(analysis, analysis.classifier) if contested and analysis.problem.test else None

    @lazy
    def _least(self) -> Confusion | None:
        if not self._classifier:
            return None
        matrix, error, uncertainty = confusion_of(self._classifier.minimum_error)
        # For more than two classes, the noise of rounding or sampling can exceed the bound on a tiny error.
        ceiling = self._bounds.chernoff if len(self._classifier) > 2 and self._bounds else 1.0
        return Confusion(matrix, min(error, ceiling), uncertainty and min(uncertainty, max(ceiling, 1e-300)))

    @lazy
    def under_model(self) -> Confusion | None:
        """How the rule in force would decide if the Gaussians in use were true."""
        rule = self._classifier
        return confusion_of(rule) if rule and rule is not rule.minimum_error else self._least

    @lazy
    def _bounds(self) -> Bounds | None:
        return bounds_of(self._classifier) if self._classifier else None

    def _above_error(self, bound: float) -> float:
        """The bound, raised to the error where rounding has left a tight one just below it."""
        return max(bound, self.bayes or 0.0)

    @property
    def bayes(self) -> float | None:
        """The probability of error if the Gaussians in use were true, under the 0–1 loss with no reject option."""
        return self._least.error if self._least else None

    @property
    def uncertainty(self) -> float | None:
        """0 for the exact methods; otherwise half the width of a 99 % interval about `bayes`."""
        return self._least.uncertainty if self._least else None

    @property
    def method(self) -> Literal["exact", "qmc"] | None:
        """How `bayes` was found: by integration, or by quasi-Monte Carlo sampling."""
        if not self._least:
            return None
        return "qmc" if self._least.uncertainty else "exact"

    @property
    def confusion(self) -> Floats | None:
        """(c, c + 1): P(decide i | truth k) at [k, i] under the rule in force; the last column is for rejecting."""
        return self.under_model.matrix if self.under_model else None

    @property
    def rule_error(self) -> float | None:
        """The probability of a wrong decision under the rule in force. A rejection is not one."""
        return self.under_model.error if self.under_model else None

    @property
    def rule_uncertainty(self) -> float | None:
        """Like `uncertainty`, for `rule_error`. General losses may need sampling where `bayes` is still exact."""
        return self.under_model.uncertainty if self.under_model else None

    @property
    def rejected(self) -> float | None:
        """The probability that the rule in force does not decide."""
        if not (self._classifier and self.under_model):
            return None
        return float(self._classifier.priors @ self.under_model.matrix[:, -1])

    @property
    def expected_loss(self) -> float | None:
        """The expected loss of the rule in force, if the Gaussians in use were true."""
        return expected_loss(self._classifier, self.under_model) if self._classifier and self.under_model else None

    @property
    def bhattacharyya(self) -> float | None:
        """Chernoff's bound at β = ½."""
        return self._above_error(self._bounds.bhattacharyya) if self._bounds else None

    @property
    def chernoff(self) -> float | None:
        """A bound on `bayes`: the least ∫ [P(ω₁) p(x|ω₁)]^β [P(ω₂) p(x|ω₂)]^(1−β), summed over pairs."""
        return self._above_error(self._bounds.chernoff) if self._bounds else None

    @property
    def chernoff_beta(self) -> float | None:
        """For two classes, the exponent β of P(ω₁) p(x|ω₁) that gives the least bound."""
        return self._bounds.beta if len(self._samples) == 2 and self._bounds else None

    @lazy
    def counts(self) -> Counts | None:
        """How the rule in force decides about the points."""
        if not (self._classifier and any(sample.count for sample in self._samples)):
            return None
        return count_decisions(self._classifier, self._samples)

    @lazy
    def misfit(self) -> Misfit | None:
        """The evidence that estimated Gaussians do not fit, when `counts` contradicts them beyond chance."""
        if not (self._classifier and self._estimation and self.counts and self.under_model):
            return None
        return misfit_of(self.counts, self.under_model, self._classifier.priors)

    @lazy
    def training(self) -> float | None:
        """The fraction of the points that the minimum-error rule gives to another class."""
        if not ((rule := self._classifier) and self.counts):
            return None
        counts = self.counts if rule is rule.minimum_error else count_decisions(rule.minimum_error, self._samples)
        return counts.error

    @lazy
    def left_out(self) -> Counts | None:
        """`counts` with each point left out of all that is estimated or chosen to judge it. Only the priors stay.

        Where choosing is slow, the points are left out in `folds` parts. The folds pick the best features, so
        the count with the features on show is given instead where that is higher.
        """
        return counts_of(self._left_out[0], self._classifier) if self._classifier and self._left_out else None

    @property
    def folds(self) -> int | None:
        """In how many parts the points are left out; None where it is one by one. This computes nothing."""
        return self._folds.count if self._folds and not self._folds.is_one_by_one else None

    @lazy
    def leave_one_out(self) -> float | None:
        """Like `training`, with the points left out as in `left_out`."""
        rule = self._classifier
        return counts_of(self._left_out[-1], rule.minimum_error).error if rule and self._left_out else None

    @lazy
    def ranking_error(self) -> float | None:
        """`leave_one_out` with the coordinates and the model kept as they were chosen from all points.

        It serves to choose among features. It is no estimate of the error on new data.
        """
        if not (self._classifier and self._estimation and self._folds):
            return None
        rule = self._classifier.minimum_error
        return counts_of(leave_one_out_confusion(self._estimation, self._model, rule), rule).error

    @lazy
    def _left_out(self) -> list[Indices]:
        """The confusion table of the rule in force, and that of the minimum-error rule."""
        if not (self._classifier and self._estimation and self._folds):
            return []
        if not self._folds.count:
            return self._one_by_one(self._classifier, self._estimation)
        in_folds = self._folds.confusions(lambda fold: [fold.classifier, fold.classifier.minimum_error])
        if self._folds.picks_features:
            return worse_of(in_folds, self._one_by_one(self._classifier, self._estimation))
        return in_folds

    def _one_by_one(self, rule: Classifier, estimation: Estimation) -> list[Indices]:
        others, rules = self._other_models(), [rule, rule.minimum_error]
        tables = {each: leave_one_out_confusion(estimation, self._model, each, others) for each in dict.fromkeys(rules)}
        return [tables[each] for each in rules]

    def _other_models(self) -> dict[Place, CovarianceModel]:
        """By point, the model that BIC takes without it, where that is another."""
        problem, estimation = self._problem, self._estimation
        if not (self._selects_by_bic and estimation and estimation.total <= MOST_POINTS_TO_SELECT_AGAIN):
            return {}
        cases = cases_without_each(estimation.samples, estimation.estimator)
        return {
            place: MODELS[case].with_settings(problem.shrink, problem.diagonal)
            for place, case in cases.items()
            if case != self._model.case
        }

    @lazy
    def under_truth(self) -> Confusion | None:
        """How the estimated rule in force decides when the classes follow their given Gaussians."""
        return confusion_of(self._classifier, self._truth.gaussians) if self._classifier and self._truth else None

    @lazy
    def true_error(self) -> float | None:
        """The error of the estimated minimum-error rule when the classes follow their given Gaussians."""
        if not ((rule := self._classifier) and self._truth):
            return None
        if rule is rule.minimum_error and self.under_truth:
            return self.under_truth.error
        return confusion_of(rule.minimum_error, self._truth.gaussians).error

    @lazy
    def true_least_loss(self) -> float | None:
        """The least expected loss that any rule has on the given Gaussians."""
        return expected_loss(self._truth, confusion_of(self._truth)) if self._truth else None

    @lazy
    def true_bayes(self) -> float | None:
        """The least error that any rule has on the given Gaussians."""
        return confusion_of(self._truth.minimum_error).error if self._truth else None

    @lazy
    def roc(self) -> Roc | None:
        """For two classes, the ROC curve if the Gaussians in use were true."""
        if not (self._classifier and len(self._classifier) == 2 and self.under_model):
            return None
        return roc_of(self._classifier, self.under_model.matrix)


@weakly_cached
def errors_of(analysis: Analysis) -> Errors:
    """The cached `Errors` of an analysis, for any thread. See Duda, Hart and Stork, sections 2.7 and 2.8.

    Examples
    --------
    >>> from gdengine import given
    >>> errors = errors_of(given([[0], [2]], [[[1]], [[1]]]).analysis)
    >>> round(errors.bayes, 4), round(errors.bhattacharyya, 4)
    (0.1587, 0.3033)
    """
    return Errors(analysis)
