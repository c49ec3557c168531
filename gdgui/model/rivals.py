"""The table of classifiers to compare with.

A row gives a layer, a legend entry, errors in the panels and reports, a chart, an option and a menu item.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gdengine.logistic import LOGISTIC, Logistic
from gdengine.rivals import Fit, Learner, Setting
from gdgui.base.i18n import mark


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


def _logistic_facts(fit: Logistic) -> dict[str, Any]:
    facts: dict[str, Any] = {"separation": fit.separation}
    if len(fit.w) == 2:
        facts["w"], facts["w0"] = fit.difference()
    return facts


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
]
