"""The Language menu. Widgets take their text when they are made, so a new window takes over the work."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings

from gdgui.base.i18n import mark
from gdgui.render.language import LANGUAGES, SYSTEM, resolved, retranslated, speak
from gdgui.ui.commands.lecture import while_presenting
from gdgui.ui.commands.table import Command, Menu

if TYPE_CHECKING:
    from gdgui.ui.window import Window

_CARRIED = ("tool", "current", "selection", "snap", "spray_width")
_successor: list["Window"] = []  # nothing else keeps the new window alive


def chosen(settings: QSettings) -> str:
    return str(settings.value("language", SYSTEM))


def _choose(window: "Window", choice: str) -> None:
    before = resolved(chosen(window.settings))
    window.settings.setValue("language", choice)
    if (code := resolved(choice)) != before:
        speak(code)
        _successor[:] = [_rebuilt(window)]


def _rebuilt(old: "Window") -> "Window":
    document, editing = old.document, old.editing
    if not document.path:
        document.title = retranslated(document.title)
    sides = not old.classes.isHidden(), not old.tabs.isHidden()
    old.remember_layout()
    new = type(old)(document)
    new.editing.set(**{name: getattr(editing, name) for name in _CARRIED})
    new.tabs.open(old.tabs.current)
    new.classes.setVisible(sides[0])
    new.tabs.setVisible(sides[1])
    if old.lectern:
        new.lectern = type(old.lectern)(new)
        new.lectern.talk.take_over(old.lectern.talk)
    new.commands.refresh()
    new.show()  # first, since closing the last window quits
    new.activateWindow()
    old.desk.release()
    old.close()
    old.deleteLater()
    editing.deleteLater()  # or it would go on following the document
    return new


def _language(choice: str, title: str) -> Command:
    return Command(
        f"language_{choice}",
        title,
        lambda window: _choose(window, choice),
        blocker=while_presenting,
        checked=lambda window: chosen(window.settings) == choice,
    )


MENU = Menu(
    "language",
    mark("L&anguage"),
    (_language(SYSTEM, mark("System")), *(_language(code, name) for code, name in LANGUAGES.items())),
)
