"""The toolbar, the strip above the canvas, and the status line."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QSlider, QWidget

from gdgui.base.i18n import tr, trn
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.session.choices import TOOL_CHOICES
from gdgui.session.editing import SPRAY_WIDTHS, Editing
from gdgui.ui import theme
from gdgui.ui.panels.verdict import Verdict
from gdgui.ui.widgets.layout import button, configured, label, menu_button, row, segments
from gdgui.ui.widgets.message_line import MessageLine
from gdgui.ui.widgets.panel import Panel

_ICON, _BESIDE = Qt.ToolButtonStyle.ToolButtonIconOnly, Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def _rule() -> QWidget:
    return configured(QFrame(), objectName="rule", fixedSize=QSize(1, 20))


class Toolbar(Panel):
    """In a narrow window the buttons lose their text, group by group. The tools keep theirs longest."""

    def __init__(self, editing: Editing, actions: Mapping[str, QAction], layers: QMenu) -> None:
        super().__init__(editing)
        self.setObjectName("toolbar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._tools = [button(actions[f"tool_{name}"], _BESIDE) for name, tool in TOOL_CHOICES.items() if not tool.inks]
        self._layers = menu_button(tr("Layers"), layers, _BESIDE)
        self._outputs = [button(actions[name], _BESIDE) for name in ("export", "present")]
        history = [button(actions[name], _ICON) for name in ("undo", "redo")]
        cases = segments(actions[f"case_{case}"] for case in ("auto", 1, 2, 3))
        left, right = (*self._tools, _rule(), *history, _rule()), (self._layers, *self._outputs)
        row(*left, None, cases, None, *right, spacing=3, owner=self)
        self.setContentsMargins(8, 3, 8, 6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for each in (*self._tools, *history, *right):
            each.setIconSize(QSize(18, 18))

    def inputs(self, scene: Scene) -> object:
        return None

    def refresh(self, scene: Scene) -> None:
        self._layers.setIcon(theme.icon("layers", self.editing.palette))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        groups = (self._outputs, [self._layers], self._tools)
        for each in (each for group in groups for each in group):
            each.setToolButtonStyle(_BESIDE)
        for group in groups:
            if self.sizeHint().width() > self.width():
                for each in group:
                    each.setToolButtonStyle(_ICON)


class CanvasBar(Panel):
    """The verdict, and beside it only what the current tool or selection needs."""

    def __init__(self, editing: Editing, actions: Mapping[str, QAction], relabel: QMenu) -> None:
        super().__init__(editing)
        self.verdict = Verdict(editing)
        self.spray = configured(QSlider(Qt.Orientation.Horizontal), accessibleName=tr("Spray width"), maximumWidth=90)
        self.spray.setRange(*SPRAY_WIDTHS)
        self.spray.valueChanged.connect(lambda width: editing.set(spray_width=width))
        self._spraying = row(label(tr("Width"), "muted"), self.spray)
        self._selecting = row(menu_button(tr("Move to"), relabel, _BESIDE), button(actions["delete"], _ICON))
        views = [button(actions[name], _ICON) for name in ("compare", "fit")]
        self._spraying.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        row(self.verdict, self._spraying, self._selecting, *views, spacing=2, owner=self)
        self.setContentsMargins(0, 4, 8, 0)
        self.setFixedHeight(42)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # It must never widen the window.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), drawing.colour(self.editing.palette.paper))

    def inputs(self, scene: Scene) -> object:
        return self.editing.tool, self.editing.spray_width, bool(self.editing.selection)

    def refresh(self, scene: Scene) -> None:
        editing = self.editing
        self._spraying.setVisible(editing.tool == "spray")
        with QSignalBlocker(self.spray):
            self.spray.setValue(editing.spray_width)
        self._selecting.setVisible(bool(editing.selection))


class StatusLine(Panel):
    """How to use the current tool, and the coordinates under the pointer. A passing message takes their place."""

    _ROOM = 230  # pixels for the coordinates

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self.hint = self.coordinates = ""
        self.setFixedHeight(25)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Status"))
        self.message = MessageLine(editing, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.message.setGeometry(self.rect().adjusted(2, 2, -2, -1))

    def show_coordinates(self, text: str) -> None:
        if text != self.coordinates:
            self.coordinates = text
            self.update(self.width() - self._ROOM, 0, self._ROOM, self.height())

    def inputs(self, scene: Scene) -> object:
        problem = scene.problem
        return self.editing.tool, self.editing.selected_count, problem.source, problem.projection, bool(scene.text)

    def refresh(self, scene: Scene) -> None:
        if scene.text:
            self.hint = tr("Double-click the slide to edit it.")
        elif scene.problem.dimension == 3 and self.editing.tool != "spotlight":
            self.hint = tr("Drag to turn, scroll to zoom. Points come from the Data panel, a table or samples.")
        elif not scene.problem.projection.editable and self.editing.tool in ("point", "spray"):
            self.hint = tr("These axes mix several features, so points cannot be added or moved here.")
        elif scene.problem.source == "given" and self.editing.tool == "point":
            self.hint = tr("Drag a mean to move a Gaussian, or a handle to reshape it.")
        else:
            self.hint = tr(TOOL_CHOICES[self.editing.tool].hint)
        if count := self.editing.selected_count:
            self.hint = f"{trn('{n} point is selected.', '{n} points are selected.', count)} {self.hint}"
        self.setAccessibleDescription(self.hint)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, room = self.editing.palette, self.width() - self._ROOM
        size, gap, y = 12, 14, (self.height() + 1) / 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), drawing.colour(palette.surface))
            painter.fillRect(0, 0, self.width(), 1, drawing.colour(palette.rule))
            if event.rect().left() < room:
                drawing.draw_text(painter, 10, y, drawing.elided(self.hint, size, room - gap), size, palette.muted)
            coordinates = drawing.elided(self.coordinates, size, self._ROOM - gap)
            drawing.draw_text(painter, self.width() - 12, y, coordinates, size, palette.ink, align=1)
