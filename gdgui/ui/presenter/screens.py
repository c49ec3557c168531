"""Which monitor a talk is shown on."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMenu

from gdgui.base.i18n import tr
from gdgui.ui.widgets.layout import menu_text

if TYPE_CHECKING:
    from gdgui.ui.window import Window

_SETTING = "monitor"


def _named(window: "Window") -> QScreen | None:
    name = window.settings.value(_SETTING)
    return next((screen for screen in QGuiApplication.screens() if screen.name() == name), None)


def chosen_screen(window: "Window") -> QScreen:
    """The one picked in the menu if it is there, else one that is not the primary: that is the projector."""
    others = [screen for screen in QGuiApplication.screens() if screen is not QGuiApplication.primaryScreen()]
    return _named(window) or (others[0] if others else QGuiApplication.primaryScreen())


def fill_menu(window: "Window", menu: QMenu) -> None:
    def choose(screen: QScreen | None) -> None:
        window.settings.setValue(_SETTING, screen.name()) if screen else window.settings.remove(_SETTING)
        if window.lectern:
            window.lectern.follow_screen()

    named = _named(window)
    for screen in (None, *QGuiApplication.screens()):
        size = screen and screen.size()
        text = f"{screen.name()} ({size.width()} × {size.height()})" if screen and size else tr("Automatic")
        action = menu.addAction(menu_text(text), partial(choose, screen))
        action.setCheckable(True)
        action.setChecked(screen is named)
