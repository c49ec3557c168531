"""The Help menu, and the rows that Find a Command makes from the table of commands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox

from gdgui import __version__
from gdgui.base.i18n import mark, tr
from gdgui.render.language import in_all_languages
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Commands, Key, Menu, MenuRole, why_elsewhere
from gdgui.ui.dialogs.finder import Finder, Row
from gdgui.ui.dialogs.manual import show_manual
from gdgui.ui.widgets.layout import configured, plain_text

_GESTURES = (
    (mark("Zoom"), mark("Wheel, pinch")),
    (mark("Pan"), mark("Right-drag, Space + drag, two fingers, drag an axis")),
    (mark("Place a point off the grid"), mark("Shift + click")),
    (mark("Move the selection, the probe or the view"), mark("Arrow keys; finer with Shift")),
    (mark("Select several scenes"), mark("Shift + click or Ctrl + click on their thumbnails")),
    (mark("Abandon a drag"), "Esc"),
)


def _rows(context: Context, commands: Commands, path: Sequence[Menu]) -> Iterator[Row]:
    """A row for each command under the last menu of `path`, including those that are offered only elsewhere."""
    menu = path[-1]
    place = " ▸ ".join(plain_text(tr(each.title)) for each in path)
    related = in_all_languages(*(name for each in path for name in (each.title, each.also)))

    def row_of(action: QAction, *names: str) -> Row:
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        blocked = "" if action.isEnabled() else action.data()
        return Row(plain_text(action.text()), place, in_all_languages(*names), related, keys, blocked, action)

    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from _rows(context, commands, (*path, entry))
        elif entry and entry.name in commands.actions:
            row = row_of(commands.actions[entry.name], entry.title, entry.also)
            yield row if entry.listed else replace(row, place="")
        elif entry:
            names = in_all_languages(entry.title, entry.also)
            yield Row(plain_text(tr(entry.title)), place, names, related, blocked=why_elsewhere(context))
    if menu.fill and (filled := commands.menus.get(menu.name)):
        filled.aboutToShow.emit()
        # A disabled item that gives no reason only says that its menu is empty.
        items = (each for each in filled.actions() if each.text() and (each.isEnabled() or each.data()))
        yield from (row_of(each, each.text()) for each in items)


def _find_command(context: Context) -> None:
    commands = context.parent.findChild(Commands, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert commands
    # A slide's own keys are listed first. Its arrows step, so it lists no gestures.
    own = [menu for menu in reversed(commands.table) if menu.only == context.place == "slide"]
    menus = (*own, *(menu for menu in commands.table if menu not in own))
    rows = [row for menu in menus for row in _rows(context, commands, (menu,))]
    if not context.presenter:
        related = in_all_languages(mark("gestures, mouse, touchpad"))
        rows += [
            Row(tr(what), tr("On the canvas"), in_all_languages(what), related, tr(how)) for what, how in _GESTURES
        ]
    Finder(context.parent, rows).show()


def _show_about(context: Context) -> None:
    box = configured(QMessageBox(context.parent), windowTitle=tr("About gdgui"), text=f"gdgui {__version__}")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIconPixmap(context.parent.windowIcon().pixmap(64))
    box.setInformativeText(
        tr(
            "Gaussian discriminant functions, live, in the notation of Duda, Hart and Stork’s Pattern Classification, "
            "chapter 2.\n\nFree software under the MIT licence. It uses Qt (LGPL 3) and the Inter typeface (OFL)."
        )
    )
    box.open()


MENU = Menu(
    "help",
    mark("&Help"),
    (
        Command(
            "find",
            mark("&Find a Command…"),
            _find_command,
            ("Ctrl+K", Key.HelpContents, "F1", "?"),
            also=mark("search, keys, shortcuts"),
        ),
        Command(
            "manual",
            mark("&Manual"),
            lambda context: show_manual(context.parent, context.editing),
            ("Shift+F1",),
            also=mark("documentation, guide"),
            only="window",
        ),
        Command(
            "about",
            mark("&About gdgui"),
            _show_about,
            also=mark("version, licence"),
            role=MenuRole.AboutRole,
            only="window",
        ),
    ),
)
