"""The Help menu. Its list of shortcuts is read from the table of commands."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QMessageBox, QTextBrowser, QWidget

from gdgui import __version__
from gdgui.base.i18n import mark, tr
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Key, Menu, MenuRole
from gdgui.ui.dialogs.manual import show_manual
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import column, configured

_GESTURES = (
    (mark("Zoom"), mark("Wheel, pinch")),
    (mark("Pan"), mark("Right-drag, Space + drag, two fingers, drag an axis")),
    (mark("Place a point off the grid"), mark("Shift + click")),
    (mark("Move the selection, the probe or the view"), mark("Arrow keys; finer with Shift")),
    (mark("Select several scenes"), mark("Shift + click or Ctrl + click on their thumbnails")),
    (mark("Abandon a drag"), "Esc"),
)


def shortcut_sections(menus: Sequence[Menu]) -> dict[str, list[tuple[str, str]]]:
    sections = {tr("On the canvas"): [(tr(what), tr(how)) for what, how in _GESTURES]}
    for menu in menus:
        sections[tr(menu.title).replace("&", "")] = [
            (
                tr(command.title).replace("&", ""),
                command.sequences()[0].toString(QKeySequence.SequenceFormat.NativeText),
            )
            for command in menu.commands()
            if command.sequences()
        ]
    return sections


def show_shortcuts(parent: QWidget, menus: Sequence[Menu]) -> None:
    rows = []
    for title, entries in shortcut_sections(menus).items():
        rows.append(f"<tr><td colspan=2 style='padding-top:12px'><b>{html.escape(title)}</b></td></tr>")
        rows += [f"<tr><td>{html.escape(what)}</td><td>{html.escape(how)}</td></tr>" for what, how in entries]
    dialog = Dialog(parent, tr("Keys and Gestures"))
    text = configured(QTextBrowser(), accessibleName=tr("Keys and Gestures"))
    text.setHtml(f"<table width=100% cellpadding=3>{''.join(rows)}</table>")
    column(dialog, text, dialog.button_box(QDialogButtonBox.StandardButton.Close), margin=12)
    dialog.resize(660, 600)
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
        Command("manual", mark("&Manual"), lambda context: show_manual(context.parent, context.editing), ("Shift+F1",)),
        Command(
            "shortcuts",
            mark("&Keys and Gestures"),
            lambda context: context.shell.show_shortcuts(),
            (Key.HelpContents, "F1"),
        ),
        Command("about", mark("&About gdgui"), _show_about, role=MenuRole.AboutRole),
    ),
)
