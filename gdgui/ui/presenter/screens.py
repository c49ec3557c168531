"""Which monitors a presentation and its console are shown on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu

from gdgui.base.i18n import tr
from gdgui.ui.widgets.layout import configured, menu_text

_SETTING, _CONSOLE_SETTING = "monitor", "console"


def _named() -> QScreen | None:
    name = QSettings().value(_SETTING)
    return next((screen for screen in QGuiApplication.screens() if screen.name() == name), None)


def chosen_screen() -> QScreen:
    """The monitor picked in the menu if it is connected. Otherwise a secondary one is taken for the projector."""
    others = [screen for screen in QGuiApplication.screens() if screen is not QGuiApplication.primaryScreen()]
    return _named() or (others[0] if others else QGuiApplication.primaryScreen())


def _wants_console() -> bool:
    return bool(QSettings().value(_CONSOLE_SETTING, True, bool))


def console_screen() -> QScreen | None:
    """A monitor that the audience does not see, the primary if possible. A mirrored one overlaps the projector."""
    projected = chosen_screen().geometry()
    screens = (QGuiApplication.primaryScreen(), *QGuiApplication.screens()) if _wants_console() else ()
    return next((screen for screen in screens if not screen.geometry().intersects(projected)), None)


def _title_of(screen: QScreen | None) -> str:
    return f"{screen.name()} ({screen.size().width()} × {screen.size().height()})" if screen else tr("Automatic")


def fill_menu(menu: QMenu, changed: Callable[[], object]) -> None:
    def choose(screen: QScreen | None) -> None:
        QSettings().setValue(_SETTING, screen and screen.name())
        changed()

    def switch_console() -> None:
        QSettings().setValue(_CONSOLE_SETTING, not _wants_console())
        changed()

    named = _named()
    for screen in (None, *QGuiApplication.screens()):
        action = menu.addAction(menu_text(_title_of(screen)), partial(choose, screen))
        configured(action, checkable=True, checked=screen is named)
    menu.addSeparator()
    action = menu.addAction(tr("Console on the Other Monitor"), switch_console)
    configured(action, checkable=True, checked=_wants_console())
