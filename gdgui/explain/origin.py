"""Which column of a table names the class, and which columns are left out and why."""

from typing import Any

from gdgui.base.i18n import tr
from gdgui.explain.blocks import Block, Paragraph
from gdgui.model.origin import Origin


def origin_blocks(origin: Origin | None, on_command_line: bool = False) -> list[Block]:
    if origin is None or origin.label is None:
        return []
    return [Paragraph(tr("The class is in the column “{name}”.", name=origin.label), "muted")]


def origin_json(origin: Origin | None) -> dict[str, Any]:
    """The report's keys `label` and `ignored`."""
    origin = origin or Origin()
    ignored = [{"column": each.column, "reason": each.reason} for each in origin.ignored]
    return {"label": origin.label, "ignored": ignored}
