"""The same model on all features, to set beside a picture of a few."""

from dataclasses import replace
from functools import lru_cache

from gdengine.core.projection import Columns
from gdengine.problem.analysis import Analysis

# This cache is apart from that of `analyse`, so that the analysis lasts while one pair after another is tried.
_analysed = lru_cache(maxsize=1)(Analysis)


def on_all_features(analysis: Analysis) -> Analysis | None:
    """The analysis of all features under the same settings; Auto chooses anew.

    None if missing values leave a class without a complete row, as the errors would then be of other problems.
    """
    problem = analysis.problem
    whole = _analysed(replace(problem, projection=Columns.first(len(problem.features)), held=None, kept_criterion=None))
    return whole if whole.active == analysis.active else None
