"""The menu of "what if" on a presented slide: the main window's own commands, acting on the slide."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt

from gdgui.base.i18n import mark
from gdgui.session.choices import CLASS_KEYS
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Commands, Entry, Menu
from gdgui.ui.presenter.keys import COMMAND_KEYS
from gdgui.ui.presenter.presenter import Presenter

# Commands and whole menus of the main window, by name.
_MODEL = ("case_auto", "case_1", "case_2", "case_3", "shrink", "naive_bayes", "logistic", "priors")
_DATA = ("source_points", "source_given", "clear_ghosts", "hold_out", "remove_test")
_VIEW = ("layers", "features", "compare", "landscape", "landscape_height")


def _everything(entries: Sequence[Entry]) -> Iterator[Command | Menu]:
    for entry in filter(None, entries):
        yield entry
        if isinstance(entry, Menu):
            yield from _everything(entry.entries)


def _with_presenters_keys(entry: Entry) -> Entry:
    if isinstance(entry, Menu):
        return replace(entry, entries=tuple(map(_with_presenters_keys, entry.entries)))
    return entry and replace(entry, keys=(COMMAND_KEYS[entry.name],) if entry.name in COMMAND_KEYS else ())


def what_if_menu(menus: Sequence[Menu]) -> Menu:
    known = {entry.name: _with_presenters_keys(entry) for entry in _everything(menus)}

    def named(*names: str) -> list[Entry]:
        return [known[name] for name in names]

    entries = (
        *named("add_class", "draw_again"),
        Menu("choose", mark("Class for New Points"), named(*(f"class_{key}" for key in CLASS_KEYS))),
        Menu("data", mark("Data"), named(*_DATA)),
        *named("tools"),
        None,
        *named(*_MODEL),
        None,
        *named(*_VIEW),
        None,
        *named("reset_scene"),
    )
    return Menu("what_if", mark("What if…"), entries)


def offer_what_if(main: Context, menus: Sequence[Menu], presenter: Presenter) -> None:
    for window in (presenter, presenter.console):
        context = replace(main, parent=window, editing=presenter.editing, stage=presenter.stage)
        commands = presenter.tables[window] = Commands(context, [what_if_menu(menus)])
        for action in commands.actions.values():  # the menu only shows the keys: they are the presenter's own
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
