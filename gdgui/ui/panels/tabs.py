"""The right-hand panels. Each is built when it is first opened, so that the window appears sooner."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from gdgui.base.i18n import mark, tr
from gdgui.session.editing import Editing
from gdgui.ui.panels.model import ModelPanel
from gdgui.ui.widgets.layout import column, configured, scrolling


def _probe(editing: Editing) -> QWidget:
    from gdgui.ui.panels.probe import ProbePanel

    return ProbePanel(editing)


def _derivation(editing: Editing) -> QWidget:
    from gdgui.ui.panels.derivation import DerivationPanel

    return DerivationPanel(editing)


def _error(editing: Editing) -> QWidget:
    from gdgui.ui.panels.error import ErrorPanel

    return ErrorPanel(editing)


def _data(editing: Editing) -> QWidget:
    from gdgui.ui.panels.data import DataPanel

    return DataPanel(editing)


# The title, the builder, and whether the panel scrolls by itself.
PANELS: dict[str, tuple[str, Callable[[Editing], QWidget], bool]] = {
    "model": (mark("Model"), ModelPanel, False),
    "probe": (mark("Probe"), _probe, False),
    "derivation": (mark("Derivation"), _derivation, True),
    "error": (mark("Error"), _error, False),
    "data": (mark("Data"), _data, True),
}


class Tabs(QTabWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        configured(self, usesScrollButtons=False, accessibleName=tr("Panels"))
        self._editing = editing
        self._built: dict[str, QWidget] = {}
        for title, _, _ in PANELS.values():
            page = QWidget()
            column(page)
            self.addTab(page, tr(title))
        self.tabBar().setAccessibleName(tr("Panels"))
        self.setMinimumWidth(300)
        self.currentChanged.connect(lambda: self.open(self.current))
        self.open("model")

    @property
    def current(self) -> str:
        return list(PANELS)[self.currentIndex()]

    def open(self, name: str) -> QWidget:
        position = list(PANELS).index(name)
        if name not in self._built:
            title, build, scrolls = PANELS[name]
            panel = self._built[name] = build(self._editing)
            holder = panel if scrolls else scrolling(panel)
            holder.setAccessibleName(tr(title))
            self.widget(position).layout().addWidget(holder)  # type: ignore[union-attr]
        self.setCurrentIndex(position)
        return self._built[name]
