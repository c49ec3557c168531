"""`gdengine.fit` as a scikit-learn classifier. It needs the extra `gdgui[sklearn]`."""

import html
from typing import Any, Literal, Self, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from gdengine.api.model import Weights, fit
from gdengine.core.types import Case, Criterion, Estimator, Floats


class GaussianDiscriminant(ClassifierMixin, BaseEstimator):
    """Linear, quadratic and regularised discriminant analysis, with a Gaussian for each class.

    The parameters are those of `gdengine.fit`, except `reject`. See Duda, Hart and Stork, section 2.6.

    Attributes
    ----------
    classes_ : ndarray of shape (c,)
        The sorted labels. `priors`, `losses` and the columns of `predict_proba` follow this order.
    model_ : gdengine.Model
        The fitted model, with its boundaries and errors.

    Examples
    --------
    >>> estimator = GaussianDiscriminant(case=2).fit([[0], [2], [4], [6]], ["b", "b", "a", "a"])
    >>> estimator.predict([[1], [5]]).tolist()
    ['b', 'a']
    """

    def __init__(
        self,
        case: Case | Literal["auto"] = "auto",
        priors: Literal["counts", "equal"] | Weights = "counts",
        estimator: Estimator = "ml",
        *,
        losses: ArrayLike | None = None,
        criterion: Criterion | None = None,
        shrink: float | None = None,
        diagonal: float | None = None,
    ) -> None:
        self.case, self.priors, self.estimator, self.losses = case, priors, estimator, losses
        self.criterion, self.shrink, self.diagonal = criterion, shrink, diagonal

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Estimate from `X` (n, d) and the labels `y` (n,)."""
        is_clean = _is_clean(X) and _is_clean_labels(y) and len(X) == len(y)
        values, labels = validate_data(self, X, y, dtype=np.float64, skip_check_array=is_clean)
        if not is_clean:
            check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        order = np.argsort(codes, kind="stable")  # `fit` keeps the classes in the order in which they appear.
        settings = {name: getattr(self, name) for name in _PARAMETERS}
        self.model_ = fit(values[order], labels[order], **settings)
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """(n, d) → (n,): the labels of least risk."""
        points = self._checked(X)
        return self.model_.predict(points)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """(n, d) → (n, c): P(ωᵢ|x), which is 0 for a class whose prior is 0."""
        points = self._checked(X)
        posterior = np.zeros((len(points), len(self.classes_)))
        posterior[:, list(self.model_.analysis.active)] = self.model_.posterior(points)
        return posterior

    def __str__(self) -> str:
        """The parameters and, once fitted, the case, the classes and the error. `repr` stays scikit-learn's."""
        return f"{self!r}\n{self.model_!r}" if hasattr(self, "model_") else repr(self)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        """A notebook shows the fitted model below scikit-learn's diagram."""
        bundle = {**super()._repr_mimebundle_(**options), "text/plain": str(self)}
        if "text/html" in bundle and hasattr(self, "model_"):
            bundle["text/html"] += f"<pre>{html.escape(repr(self.model_))}</pre>"
        return bundle

    def _checked(self, X: ArrayLike) -> Floats:
        if not hasattr(self, "model_"):
            check_is_fitted(self)
        return np.asarray(validate_data(self, X, reset=False, dtype=np.float64, skip_check_array=_is_clean(X)))


_PARAMETERS = tuple(GaussianDiscriminant().get_params())  # Asking at every fit would read the signature anew.


def _is_clean(X: object) -> TypeGuard[Floats]:
    """Whether scikit-learn's checks would pass X unchanged. On a small table they take longer than the fit."""
    if type(X) is not np.ndarray:
        return False
    return X.dtype == np.float64 and X.ndim == 2 and X.size > 0 and bool(np.isfinite(X).all())


def _is_clean_labels(y: object) -> TypeGuard[NDArray[Any]]:
    """Whether y is a plain vector of whole numbers, truth values or text."""
    return type(y) is np.ndarray and y.ndim == 1 and y.dtype.kind in "iubU"
