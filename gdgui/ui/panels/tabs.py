"""The right-hand panels. Each is built when it is first opened, so that the window appears sooner."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.session.editing import Editing
from gdgui.ui.panels.data import DataPanel
from gdgui.ui.panels.derivation import DerivationPanel
from gdgui.ui.panels.error import ErrorPanel
from gdgui.ui.panels.model import ModelPanel
from gdgui.ui.panels.probe import ProbePanel
from gdgui.ui.widgets.layout import column, configured, scrolling


class Tab(NamedTuple):
    title: str  # marked for translation
    build: Callable[[Editing], QWidget]
    scrolls_itself: bool = False


PANELS = {
    "model": Tab(mark("Model"), ModelPanel),
    "probe": Tab(mark("Probe"), ProbePanel),
    "derivation": Tab(mark("Derivation"), DerivationPanel, scrolls_itself=True),
    "error": Tab(mark("Error"), ErrorPanel),
    "data": Tab(mark("Data"), DataPanel, scrolls_itself=True),
}


class Tabs(QTabWidget):
    handout_wanted = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        configured(self, usesScrollButtons=False, accessibleName=tr("Panels"))
        self._editing = editing
        self._built: dict[str, QWidget] = {}
        for tab in PANELS.values():
            page = QWidget()
            column(page)
            self.addTab(page, tr(tab.title))
        self.tabBar().setAccessibleName(tr("Panels"))
        self.setMinimumWidth(max(300, self.tabBar().sizeHint().width()))  # Czech titles are longer.
        self.currentChanged.connect(lambda: self.open(self.current))
        self.open("model")

    @property
    def current(self) -> str:
        return list(PANELS)[self.currentIndex()]

    def open(self, name: str) -> QWidget:
        position = list(PANELS).index(name)
        if name not in self._built:
            tab = PANELS[name]
            panel = self._built[name] = tab.build(self._editing)
            if isinstance(panel, DerivationPanel):
                panel.handout_wanted.connect(self.handout_wanted)
            holder = panel if tab.scrolls_itself else scrolling(panel)
            holder.setAccessibleName(tr(tab.title))
            self.widget(position).layout().addWidget(holder)  # type: ignore[union-attr]
        self.setCurrentIndex(position)
        return self._built[name]
