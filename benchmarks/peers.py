"""The same jobs with scikit-learn, matplotlib, pandas and gx2. Each imports only what its job needs."""

import sys
import tempfile
from pathlib import Path

from benchmarks.data import CURVE_REPEATS, clouds, curve_sizes, on_tables
from benchmarks.measure import repeat


def _figure(size: tuple[int, int]):
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    figure = Figure((size[0] / 100, size[1] / 100), dpi=100)
    FigureCanvasAgg(figure)
    return figure, figure.add_subplot()


def _qda():
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis

    return QuadraticDiscriminantAnalysis()


def _plot(axes, X, y, grid: int = 100, rival=None) -> None:
    from sklearn.inspection import DecisionBoundaryDisplay

    axes.clear()
    model = _qda().fit(X, y)
    DecisionBoundaryDisplay.from_estimator(
        model, X, ax=axes, grid_resolution=grid, response_method="predict", alpha=0.3
    )
    if rival is not None:
        DecisionBoundaryDisplay.from_estimator(
            rival.fit(X, y), X, ax=axes, grid_resolution=grid, response_method="predict", plot_method="contour"
        )
        axes.set_title(f"{1 - rival.score(X, y):.1%} wrong")
    axes.scatter(X[:, 0], X[:, 1], c=y)


def plot(seed: int) -> list[float]:
    def work(X, y) -> None:
        figure, axes = _figure((630, 472))
        _plot(axes, X, y, grid=500)
        figure.savefig(Path(folder, "figure.svg"))

    with tempfile.TemporaryDirectory() as folder:
        return on_tables(work, seed, points=200, features=2)


def redraw(
    seed: int, points: int = 200, grid: int = 100, count: int = 15, overlapping: bool = False, rival=None
) -> list[float]:
    X, y = clouds(seed, points, overlapping=overlapping)
    figure, axes = _figure((1920, 1080))

    def frame(number: int) -> None:
        X[0] += 0.02
        _plot(axes, X, y, grid, rival)
        figure.canvas.draw()

    return repeat(frame, count, warm_up=1)


def redraw_with_neighbours(seed: int, k: int, overlapping: bool) -> list[float]:
    from sklearn.neighbors import KNeighborsClassifier

    return redraw(seed, overlapping=overlapping, rival=KNeighborsClassifier(k))


def redraw_with_mixture(seed: int, size: int, overlapping: bool) -> list[float]:
    """As in gdgui, each frame's EM starts from the last fit."""
    import numpy as np
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.mixture import GaussianMixture

    class Mixtures(ClassifierMixin, BaseEstimator):
        def fit(self, X, y):
            if not hasattr(self, "classes_"):
                self.classes_ = np.unique(y)
                self.mixtures_ = [GaussianMixture(size, warm_start=True, random_state=0) for _ in self.classes_]
            for label, mixture in zip(self.classes_, self.mixtures_, strict=True):
                mixture.fit(X[y == label])
            return self

        def predict(self, X):
            return self.classes_[np.argmax([each.score_samples(X) for each in self.mixtures_], axis=0)]

    return redraw(seed, overlapping=overlapping, rival=Mixtures())


def fit_and_grid(seed: int) -> list[float]:
    import numpy as np

    grid = np.stack(np.meshgrid(*[np.linspace(-8, 8, 1000)] * 2), axis=-1).reshape(-1, 2)
    inputs = [clouds(seed + number) for number in range(12)]
    return repeat(lambda number: _qda().fit(*inputs[number]).predict(grid), 11)


def classify(seed: int, method: str, points: int, features: int = 2) -> list[float]:
    model, X = _qda().fit(*clouds(seed, 400, features=features)), clouds(seed, points, features=features)[0]
    return repeat(lambda _: getattr(model, method)(X), 9 if points > 10_000 else 200)


def fit(seed: int, points: int) -> list[float]:
    X, y = clouds(seed, points)
    return repeat(lambda _: _qda().fit(X, y), 9)


def auto(seed: int, points: int, features: int) -> list[float]:
    """Five folds over as many candidates as Auto has: six of LDA and twelve of QDA."""
    import numpy as np
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import Pipeline

    grid = [
        {"model": [LinearDiscriminantAnalysis(solver="lsqr")], "model__shrinkage": np.linspace(0, 1, 6)},
        {"model": [_qda()], "model__reg_param": np.linspace(0, 1, 12)},
    ]
    return on_tables(GridSearchCV(Pipeline([("model", _qda())]), grid).fit, seed, points, features)


def shrinkage(seed: int, points: int, features: int) -> list[float]:
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    model = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.3)
    return on_tables(lambda X, y: model.fit(X, y).predict(X), seed, points, features)


def naive_bayes(seed: int, points: int, features: int) -> list[float]:
    from sklearn.naive_bayes import GaussianNB

    return on_tables(lambda X, y: GaussianNB().fit(X, y).predict(X), seed, points, features)


def logistic(seed: int, points: int, features: int) -> list[float]:
    """Logistic regression by Newton's method, with almost no penalty and to about as many digits as gdgui."""
    from sklearn.linear_model import LogisticRegression

    return on_tables(LogisticRegression(C=1e7, solver="newton-cholesky", tol=1e-8).fit, seed, points, features)


def fisher(seed: int, points: int, features: int) -> list[float]:
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    return on_tables(LinearDiscriminantAnalysis().fit_transform, seed, points, features)


def hold_out(seed: int, points: int, features: int) -> list[float]:
    from sklearn.model_selection import train_test_split

    def test_error(X, y) -> float:
        train, test, train_labels, test_labels = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)
        return 1 - _qda().fit(train, train_labels).score(test, test_labels)

    return on_tables(test_error, seed, points, features)


def wrapper(seed: int, points: int, features: int) -> list[float]:
    return on_tables(lambda X, y: _qda().fit(X, y).predict_proba(X), seed, points, features)


def threshold(seed: int, points: int, features: int) -> list[float]:
    """The ROC curve counted on the points; gdgui's is exact."""
    from sklearn.metrics import roc_curve

    def curve_and_threshold(X, y) -> float:
        false_alarms, _, thresholds = roc_curve(y, _qda().fit(X, y).decision_function(X))
        return thresholds[false_alarms.searchsorted(0.05)]

    return on_tables(curve_and_threshold, seed, points, features, classes=2)


def learning_curve(seed: int, points: int, features: int) -> list[float]:
    """Each fit is scored on as many points as gdgui judges it on."""
    from sklearn import model_selection

    sizes, judged = [4 * size for size in curve_sizes(points)], 1500
    X, y = clouds(seed, sizes[-1] + judged, features=features)
    splits = model_selection.StratifiedShuffleSplit(CURVE_REPEATS, test_size=judged, random_state=0)
    return repeat(lambda _: model_selection.learning_curve(_qda(), X, y, train_sizes=sizes, cv=splits), 2)


def pairs(seed: int, points: int, features: int) -> list[float]:
    """Five folds for each pair: leave-one-out, which gdgui does, would take hundreds of times as long."""
    from itertools import combinations

    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.model_selection import cross_val_score

    X, y = clouds(seed, points, features=features)
    every_pair = list(combinations(range(features), 2))
    return repeat(lambda _: [cross_val_score(LinearDiscriminantAnalysis(), X[:, p], y) for p in every_pair], 1, 0)


def error(seed: int) -> list[float]:
    """The error by gx2. This also checks that gdgui gives the same digits on the median pair."""
    import warnings

    import gx2
    import numpy as np

    from benchmarks.engine import gaussian_pairs
    from gdengine.error import errors_of

    analyses = gaussian_pairs(seed)
    moments = [[part for m in each.members for part in (m.gaussian.mean, m.gaussian.covariance)] for each in analyses]
    warnings.simplefilter("ignore")  # gx2 warns when it does not converge.
    found, boundaries = [], [gx2.norm_class_opt_bd(*each) for each in moments]
    times = repeat(lambda number: found.append(gx2.norm_err(*moments[number], boundaries[number])), len(analyses) - 1)
    gaps = [abs(theirs - errors_of(ours).bayes) for theirs, ours in zip(found, analyses, strict=True)]
    if np.median(gaps) > 1e-9:
        raise RuntimeError(f"the errors differ by {np.median(gaps):.1e}")
    return times


def _score_table(path: str) -> None:
    import pandas

    table = pandas.read_csv(path)
    X, y = table.drop(columns="class").to_numpy(), table["class"].to_numpy()
    print(_qda().fit(X, y).score(X, y))


def _draw_example(path: str | None = None) -> None:
    import numpy as np

    figure, axes = _figure((1024, 768))
    X = np.array([[2, 6], [3, 4], [3, 8], [4, 6], [1, -2], [3, 0], [3, -4], [5, -2]], dtype=float)
    _plot(axes, X, [0] * 4 + [1] * 4)
    figure.savefig(path) if path else figure.canvas.draw()
    print("drawn", flush=True)


if __name__ == "__main__":
    {"score": _score_table, "draw": _draw_example}[sys.argv[1]](*sys.argv[2:])
