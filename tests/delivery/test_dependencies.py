import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

PACKAGES = ("gdengine", "gdgui")
USED_THROUGH_ZIAMATH = {"ziafont", "latex2mathml"}  # We call the fonts of one, and correct the MathML of the other.


def canonical(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


def test_the_dependencies_are_exactly_what_is_imported():
    graph = grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)
    outside = {name.partition(".")[0] for name in graph.modules} - {*PACKAGES, *sys.stdlib_module_names}
    owners = packages_distributions()
    imported = {canonical(owner) for name in outside | USED_THROUGH_ZIAMATH for owner in owners[name]}
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert imported == set(map(canonical, project["dependencies"] + project["optional-dependencies"]["sklearn"]))
