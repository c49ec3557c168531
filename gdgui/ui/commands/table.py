"""What a command is, and how the table of them becomes actions and menus."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QWidget

from gdgui.base.i18n import tr
from gdgui.base.symbols import notation_of, phrase
from gdgui.session.choices import why_no_figure
from gdgui.session.editing import Change, Editing
from gdgui.ui import theme
from gdgui.ui.commands.context import Context, Place
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.widgets.keys import finish_typing, is_typing, spellings, unknown_key
from gdgui.ui.widgets.layout import tip
from gdgui.ui.widgets.slow_edit import edit_in_background

Key = QKeySequence.StandardKey
MenuRole = QAction.MenuRole
Run: TypeAlias = Callable[[Context], object]
Blocker: TypeAlias = Callable[[Context], str | None]


@dataclass(frozen=True)
class Command:
    name: str
    title: str  # marked for translation, as are `short`, `hint` and `also`
    run: Run
    keys: tuple[str | Key, ...] = ()
    icon: str = ""
    short: str = ""  # the text of its button, which may have the notation's {i}
    hint: str = ""
    also: str = ""  # other names by which it is found
    blocker: Blocker | None = None  # why it cannot run now, if it cannot
    checked: Callable[[Context], bool] | None = None
    retitle: Callable[[Context], str] | None = None  # finished text, for a title that changes
    # Its place on macOS. Left to guess from the title, Qt takes every Czech one that starts with "O" for About.
    role: MenuRole = MenuRole.NoRole
    only: Place | None = None  # where it is offered, unless that is everywhere
    listed: bool = True  # If false, it is in no menu, and only its keys and Find a Command lead to it.
    interrupts: bool = True  # It ends a drag or a step's animation before it runs.

    @cached_property
    def sequences(self) -> list[QKeySequence]:
        found = [QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in self.keys]
        return list({sequence.toString(): sequence for some in found for sequence in some}.values())


@dataclass(frozen=True)
class Menu:
    name: str
    title: str
    entries: Sequence["Entry"] = ()
    fill: Callable[[Context, QMenu], object] | None = None  # builds the entries anew whenever the menu opens
    only: Place | None = None
    also: str = ""  # other names by which all its commands are found

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if entry:
                yield from entry.commands() if isinstance(entry, Menu) else [entry]


Entry: TypeAlias = Command | Menu | None  # None is a separator.


def window_only(*entries: Entry) -> tuple[Entry, ...]:
    """The entries, offered in the main window but not on a presented slide."""
    return tuple(entry and replace(entry, only="window") for entry in entries)


def with_blocker(menu: Menu, blocker: Blocker) -> Menu:
    """The menu, with one more reason that stops each of its commands."""

    def blocked(entry: Entry) -> Entry:
        if not isinstance(entry, Command):
            return entry and with_blocker(entry, blocker)
        own = entry.blocker
        return replace(entry, blocker=lambda context: blocker(context) or (own(context) if own else None))

    return replace(menu, entries=tuple(map(blocked, menu.entries)))


def needs_figure(context: Context) -> str | None:
    return why_no_figure(context.scene)


def why_elsewhere(context: Context) -> str:
    """Why a command that is not offered here cannot run."""
    return tr("Not while presenting.") if context.presenter else tr("Only while presenting.")


def editing_with(undo_name: str, change: Change) -> Run:
    """A command's `run` that makes one edit. `undo_name` is marked for translation."""
    return lambda context: context.editing.edit(tr(undo_name), change)


def editing_in_background(undo_name: str, change: Change) -> Run:
    """Like `editing_with`, for an edit that may take long."""
    return lambda context: edit_in_background(context.parent, context.editing, tr(undo_name), change)


def opening(dialog: Callable[[QWidget, Editing], QDialog]) -> Run:
    """A command's `run` that opens a dialog."""
    return lambda context: dialog(context.parent, context.editing).open()


class Commands(QObject):
    """The actions and menus of one window, by name."""

    def __init__(self, context: Context, menus: Sequence[Menu], bar: QMenuBar | QMenu) -> None:
        super().__init__(context.parent)
        self._context, self.table = context, menus
        self.actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        self._states: dict[str, tuple[object, ...]] = {}  # what each action shows, since setting all is slow
        self._is_running = False
        self._commands: list[Command] = []  # those that are offered here
        for menu in filter(self._is_offered, menus):
            bar.addMenu(self._menu(menu))

    def _is_offered(self, entry: Entry) -> bool:
        return entry is None or entry.only in (None, self._context.place)

    def _menu(self, menu: Menu) -> QMenu:
        result = self.menus[menu.name] = QMenu(tr(menu.title), self._context.parent, toolTipsVisible=True)
        result.menuAction().setMenuRole(MenuRole.NoRole)
        for entry in filter(self._is_offered, menu.entries):
            if entry is None:
                result.addSeparator()
            elif isinstance(entry, Menu):
                result.addMenu(self._menu(entry))
            else:
                (result if entry.listed else self._context.parent).addAction(self._action(entry))
        if fill := menu.fill:
            result.aboutToShow.connect(lambda: self._refill(result, fill))
        return result

    def _refill(self, menu: QMenu, fill: Callable[[Context, QMenu], object]) -> None:
        menu.clear()
        fill(self._context, menu)
        for action in menu.actions():
            action.setMenuRole(MenuRole.NoRole)

    def _action(self, command: Command) -> QAction:
        self._commands.append(command)
        action = self.actions[command.name] = QAction(tr(command.title), self, checkable=bool(command.checked))
        action.setShortcuts(command.sequences)
        action.setMenuRole(command.role)
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: self._run_and_refresh(command))
        return action

    def _run_and_refresh(self, command: Command) -> None:
        """Refresh once at the end, however many changes the command announces."""
        self._states.pop(command.name, None)  # Qt has already flipped the tick.
        self._is_running = True
        try:
            self._run(command)
        finally:
            self._is_running = False
            self.refresh()

    def _run(self, command: Command) -> None:
        if command.interrupts:
            self._context.document.commit()
        if command.name != "undo":  # Undo takes the typing back instead.
            finish_typing(self._context.parent)
        if not (command.blocker and command.blocker(self._context)):
            command.run(self._context)

    def explain_key(self, event: QKeyEvent) -> None:
        """Say why a key that has reached no command and no widget does nothing."""
        if is_typing():
            return
        keys, context = spellings(event), self._context
        bound = (each for each in self._commands if any(key in each.sequences for key in keys))
        reason = next((each.blocker(context) for each in bound if each.blocker), None)
        message = reason or unknown_key(event)
        commands = (each for menu in self.table for each in menu.commands())
        if message and not reason and any(key in each.sequences for each in commands for key in keys):
            message = why_elsewhere(context)
        if message:
            context.editing.said.emit(message)

    def refresh(self) -> None:
        if self._is_running:
            return
        context = self._context
        notation = context.scene.problem.notation
        for command in self._commands:
            blocked = command.blocker and command.blocker(context)
            ticked, title = command.checked and command.checked(context), command.retitle and command.retitle(context)
            state = (blocked, ticked, title, context.editing.palette, notation)
            if state != self._states.get(command.name):
                self._states[command.name] = state
                self._show(command, blocked, bool(ticked), title)

    def _show(self, command: Command, blocked: str | None, ticked: bool, title: str | None) -> None:
        action = self.actions[command.name]
        action.setEnabled(not blocked)
        action.setData(blocked)  # for controls that offer the command without a tooltip
        action.setChecked(ticked)
        if title:
            action.setText(title)
        if command.short:
            action.setIconText(phrase(notation_of(self._context.scene.problem), command.short))
        if command.icon:
            action.setIcon(theme.icon(command.icon, self._context.editing.palette))
        # A disabled control says why. Otherwise only buttons need a tooltip: a menu already shows the title and keys.
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        about = tr(command.hint) if command.hint else action.text().replace("&", "") if command.icon else ""
        action.setToolTip(tip(blocked or (f"{about} ({keys})" if about and keys else about)))


def offer_on_slides(main: Context, menus: Sequence[Menu], presenter: Presenter) -> None:
    """Give a new presenter the same commands as the main window, to act on its slide."""
    for window in (presenter, presenter.console):
        context = replace(main, parent=window, editing=presenter.editing, stage=presenter.stage, presenter=presenter)
        bar = QMenu(window)
        presenter.offer(window, Commands(context, menus, bar), bar)
