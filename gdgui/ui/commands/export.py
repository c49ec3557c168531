"""The File menu's ways out for figures. What they need is loaded when they are first used."""

from typing import TYPE_CHECKING

from gdgui.base.i18n import mark, tr
from gdgui.ui.commands.table import Command, Entry, Key

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def _export_figure(window: "Window") -> None:
    from gdgui.ui.dialogs.export.dialogs import FigureDialog

    FigureDialog(window).open()


def _export_deck(window: "Window") -> None:
    from gdgui.ui.dialogs.export.dialogs import DeckDialog

    DeckDialog(window).open()


def _export_sweep(window: "Window") -> None:
    from gdgui.ui.dialogs.export.dialogs import SweepDialog

    SweepDialog(window).open()


def _export_handout(window: "Window") -> None:
    from gdgui.ui.dialogs.export.shown import export_handout

    export_handout(window)


def _copy_figure(window: "Window") -> None:
    from gdgui.ui.dialogs.export.shown import copy_figure

    copy_figure(window)


def _print_figure(window: "Window") -> None:
    from gdgui.ui.dialogs.export.shown import print_figure

    print_figure(window)


def _nothing_to_derive(window: "Window") -> str | None:
    return None if window.editing.scene.analysis.members else tr("There is nothing to derive yet.")


def _nothing_to_sweep(window: "Window") -> str | None:
    enough = len(window.editing.scene.analysis.members) > 1
    return None if enough else tr("A prior sweep needs at least two classes that take part.")


EXPORTS: tuple[Entry, ...] = (
    Command("export", mark("&Export Figure…"), _export_figure, ("Ctrl+E",), icon="export", short=mark("Export")),
    Command("copy_figure", mark("Copy &Figure"), _copy_figure, ("Ctrl+Shift+C",)),
    Command("export_handout", mark("Export &Handout…"), _export_handout, blocker=_nothing_to_derive),
    Command("export_deck", mark("Export &Deck as PDF…"), _export_deck),
    Command("export_sweep", mark("Export Prior Sweep as &GIF…"), _export_sweep, blocker=_nothing_to_sweep),
    Command("print", mark("&Print…"), _print_figure, (Key.Print,)),
)
