import doctest
import importlib
import pkgutil

import gdengine

ENTRY_POINTS = [
    "api.model:fit",
    "api.model:given",
    "api.model:Model",
    "cancellation:cancellable",
    "classifier:DecisionRule",
    "direction:directions_of",
    "error:errors_of",
    "error:rough_headline_of",
    "error.confusion:confusion_of",
    "error.learning_curve:learning_curves",
    "error.thresholds:minimax",
    "error.thresholds:neyman_pearson",
    "geometry:partition",
    "geometry.lines:intervals",
    "logistic:logistic_of",
    "pairs:best_columns",
    "pairs:rank_pairs",
    "scores:FunctionScores",
    "scores:PolynomialScores",
    "sklearn:GaussianDiscriminant",
    "space.surface:Surface",
]


def test_every_entry_point_has_an_example():
    assert [name for name in ENTRY_POINTS if ">>>" not in pkgutil.resolve_name(f"gdengine.{name}").__doc__] == []


def test_the_examples_in_docstrings_give_what_they_show():
    names = [each.name for each in pkgutil.walk_packages(gdengine.__path__, "gdengine.")]
    results = {name: doctest.testmod(importlib.import_module(name), verbose=False) for name in names}
    assert [name for name, result in results.items() if result.failed] == []
    assert sum(result.attempted for result in results.values()) > len(ENTRY_POINTS)
