"""Points to and from a spreadsheet, through the clipboard."""

from typing import TYPE_CHECKING

from gdgui.base.i18n import mark, tr
from gdgui.ui.commands.table import Command, Entry, Key

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def needs_selection(window: "Window") -> str | None:
    return None if window.editing.selection else tr("No point is selected.")


def _copy(window: "Window") -> None:
    from gdgui.ui.files.clipboard import copy_points

    copy_points(window)


def _paste(window: "Window") -> None:
    from gdgui.ui.files.clipboard import paste_cells

    paste_cells(window)


CLIPBOARD: tuple[Entry, ...] = (
    Command("copy", mark("&Copy Points"), _copy, (Key.Copy,), blocker=needs_selection),
    Command("paste", mark("&Paste Cells"), _paste, (Key.Paste,)),
)
