import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

PACKAGES = ("gdengine", "gdgui")


def canonical(name):
    return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")


def test_the_dependencies_are_exactly_what_is_imported():
    graph = grimp.build_graph(*PACKAGES, include_external_packages=True, cache_dir=None)
    outside = {name.partition(".")[0] for name in graph.modules} - {*PACKAGES, *sys.stdlib_module_names}
    owners = packages_distributions()
    imported = {canonical(owner) for name in outside - {"shiboken6"} for owner in owners[name]}  # a part of PySide6
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert imported == set(map(canonical, project["dependencies"] + project["optional-dependencies"]["sklearn"]))
