"""The table of classifiers to compare with.

A row gives a layer, a legend entry, errors in the panels and reports, a chart, an option and a menu item.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gdengine.logistic import LOGISTIC, Logistic
from gdengine.problem.analysis import Analysis
from gdengine.rivals import Fit, Learner, Setting
from gdengine.rivals.mixture import COMPONENTS, MIXTURE
from gdengine.rivals.neighbours import NEIGHBOURS, K
from gdgui.base.i18n import mark, trn

MIXTURE_DASHES = (5, 1.5, 1, 1.5, 1, 1.5)  # Its components have them too.


@dataclass(frozen=True)
class Rival:
    name: str  # of its layer, chart, option and JSON key
    learner: Learner[Fit]
    dashes: tuple[float, ...]  # of its boundary, in line widths; no other line may have this pattern
    # These are marked for translation.
    title: str
    words: str  # its name within a sentence
    short: str  # over a column
    legend: str
    chart: str  # the title of the chart of its errors
    setting: Setting | None = None
    facts: Callable[[Any], dict[str, Any]] = lambda fit: {}  # for the JSON report, beside its errors
    width: float = 2  # of its boundary; a jagged one needs a thin line
    also: str = ""  # other names by which Find a Command knows it, marked for translation
    # Why a value of its setting cannot serve for these points, translated.
    why_not: Callable[[Analysis, Any], str | None] = lambda analysis, value: None
    left_out_key: str = "left_out"  # in the JSON report
    dimensions: tuple[int, ...] = (1, 2, 3)  # in which its boundary is drawn


def _logistic_facts(fit: Logistic) -> dict[str, Any]:
    facts: dict[str, Any] = {"separation": fit.separation}
    if len(fit.w) == 2:
        facts["w"], facts["w0"] = fit.difference()
    return facts


def _too_few_points(analysis: Analysis, k: int) -> str | None:
    total = analysis.estimation.total
    if k <= total:
        return None
    return trn(
        "k = {k} is more than the {n} training point.", "k = {k} is more than the {n} training points.", total, k=k
    )


RIVALS = [
    Rival(
        "logistic",
        LOGISTIC,
        dashes=(6, 1.8, 1.2, 1.8),
        title=mark("Logistic regression"),
        words=mark("logistic regression"),
        short=mark("Logistic"),
        legend=mark("dash-dotted: logistic regression"),
        chart=mark("The errors of logistic regression"),
        facts=_logistic_facts,
    ),
    Rival(
        "knn",
        NEIGHBOURS,
        dashes=(3, 1),
        width=1.4,
        title=mark("Nearest neighbours"),
        words=mark("nearest neighbours"),
        short=mark("Neighbours"),
        legend=mark("short dashes: neighbours"),
        chart=mark("The errors of nearest neighbours"),
        setting=K,
        facts=lambda fit: {"standardised": fit.standardised},
        also=mark("kNN, k-NN, nearest neighbors, nonparametric"),
        why_not=_too_few_points,
        left_out_key="leave_one_out",
        dimensions=(1, 2),
    ),
    Rival(
        "mixture",
        MIXTURE,
        dashes=MIXTURE_DASHES,
        title=mark("Gaussian mixture"),
        words=mark("Gaussian mixture"),
        short=mark("Mixture"),
        legend=mark("dash-dot-dot: mixture"),
        chart=mark("The errors of the mixture"),
        setting=COMPONENTS,
        facts=lambda fit: {"components": fit.components, "log_likelihood": fit.log_likelihoods},
        also=mark("GMM, EM, expectation maximisation, components, clusters"),
    ),
]
