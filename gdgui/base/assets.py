"""Finds `resources/` and `docs/`, which a wheel and a bundle carry inside this package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
RESOURCES = _ROOT / "resources"
DOCS = _ROOT / "docs"


def is_built_in(path: Path) -> bool:
    return RESOURCES.resolve() in path.resolve().parents
