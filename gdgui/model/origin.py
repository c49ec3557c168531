"""How a scene's points were taken from a table, so that the window and every report can say it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class IgnoredColumn:
    column: str
    reason: str  # a code, which `gdgui.explain.origin` words


@dataclass(frozen=True)
class Origin:
    label: str | None = None  # the class column's name
    ignored: tuple[IgnoredColumn, ...] = ()
    other_labels: tuple[str, ...] = ()  # columns that could well be the label instead
