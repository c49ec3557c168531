"""The Language menu."""

from PySide6.QtCore import QSettings

from gdgui.base.i18n import mark
from gdgui.render.language import LANGUAGES, SYSTEM, resolved, speak
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.lecture import while_presenting
from gdgui.ui.commands.table import Command, Menu


def chosen_language() -> str:
    return str(QSettings().value("language", SYSTEM))


def _choose(context: Context, choice: str) -> None:
    before = resolved(chosen_language())
    QSettings().setValue("language", choice)
    if (code := resolved(choice)) != before:
        speak(code)
        context.shell.reopen()


def _language(choice: str, title: str) -> Command:
    return Command(
        f"language_{choice}",
        title,
        lambda context: _choose(context, choice),
        blocker=while_presenting,
        checked=lambda _: chosen_language() == choice,
    )


MENU = Menu(
    "language",
    mark("L&anguage"),
    (_language(SYSTEM, mark("System")), *(_language(code, name) for code, name in LANGUAGES.items())),
    only="window",
    also=mark("Czech, translation"),
)
