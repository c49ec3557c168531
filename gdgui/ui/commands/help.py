"""The Help menu. Its list of shortcuts is read from the table of commands."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QMessageBox, QTextBrowser

from gdgui import __version__
from gdgui.base.i18n import mark, tr
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Key, Menu, MenuRole
from gdgui.ui.dialogs.manual import show_manual
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, configured

_SHARE_OF_SLIDE = 0.85
_GESTURES = (
    (mark("Zoom"), mark("Wheel, pinch")),
    (mark("Pan"), mark("Right-drag, Space + drag, two fingers, drag an axis")),
    (mark("Place a point off the grid"), mark("Shift + click")),
    (mark("Move the selection, the probe or the view"), mark("Arrow keys; finer with Shift")),
    (mark("Select several scenes"), mark("Shift + click or Ctrl + click on their thumbnails")),
    (mark("Abandon a drag"), "Esc"),
)


def shortcut_sections(menus: Sequence[Menu]) -> dict[str, list[tuple[str, str]]]:
    """Titles and keys, by menu. A slide's own menus come first; its arrows step, so it lists no gestures."""
    own = [menu for menu in reversed(menus) if menu.only == "slide"]
    sections = {} if own else {tr("On the canvas"): [(tr(what), tr(how)) for what, how in _GESTURES]}
    for menu in (*own, *menus):
        sections[tr(menu.title).replace("&", "")] = [
            (tr(command.title).replace("&", ""), _keys_of(command))
            for command in menu.commands()
            if command.sequences()
        ]
    return sections


def _keys_of(command: Command) -> str:
    return command.sequences()[0].toString(QKeySequence.SequenceFormat.NativeText)


def show_shortcuts(context: Context, menus: Sequence[Menu]) -> None:
    rows = []
    for title, entries in shortcut_sections(menus).items():
        rows.append(f"<tr><td colspan=2 style='padding-top:12px'><b>{html.escape(title)}</b></td></tr>")
        rows += [f"<tr><td>{html.escape(what)}</td><td>{html.escape(how)}</td></tr>" for what, how in entries]
    dialog = Dialog(context.parent, tr("Keys and Gestures"))
    text = configured(QTextBrowser(), accessibleName=tr("Keys and Gestures"))
    text.setHtml(f"<table width=100% cellpadding=3>{''.join(rows)}</table>")
    column(dialog, text, dialog.button_box(QDialogButtonBox.StandardButton.Close), margin=12)
    dialog.resize(context.parent.size() * _SHARE_OF_SLIDE if context.presenter else QSize(660, 600))
    dialog.open()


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
            "manual",
            mark("&Manual"),
            lambda context: show_manual(context.parent, context.editing),
            ("Shift+F1",),
            only="window",
        ),
        Command(
            "shortcuts",
            mark("&Keys and Gestures"),
            lambda context: context.shell.show_shortcuts(context),
            (Key.HelpContents, "F1", "?"),
        ),
        Command("about", mark("&About gdgui"), _show_about, role=MenuRole.AboutRole, only="window"),
    ),
)
