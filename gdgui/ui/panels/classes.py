"""The left panel: what the problem is made of, its classes and their priors."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton, QWidget

from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.base.symbols import class_name, class_symbol, class_title
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.panels.features import FeaturePicker
from gdgui.ui.panels.priors import PriorControl
from gdgui.ui.widgets.layout import button, column, configured, label, restyle, row, scrolling, segments, tip
from gdgui.ui.widgets.panel import Panel

_CLASS_COMMANDS = ("rename_class", "recolour_class", "clear_class", "delete_class", "class_up", "class_down")


class ClassRow(Panel):
    """One class in the list. A click makes it the current class, and a double click renames it.

    A row stands for a place in the list. Dragging it moves its class from row to row.
    """

    dragged = Signal(QPoint)  # the pointer's position on the screen
    dropped = Signal()

    def __init__(self, editing: Editing, index: int, actions: Mapping[str, QAction]) -> None:
        super().__init__(editing)
        self._index, self._actions = index, actions
        self._swatch, self._name, self.count = label(), label(), label(tone="muted")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.more = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus, fixedSize=QSize(22, 22))
        self.more.clicked.connect(self._offer_commands)
        self.prior = PriorControl(editing, index)
        heading = row(self._swatch, self._name, self.count, self.more, spacing=4, grow=self._name)
        self._frame = configured(QFrame(), objectName="classRow")
        column(self._frame, heading, self.prior, margin=6, spacing=3)
        column(self, self._frame)
        self.prior.installEventFilter(self)

    def inputs(self, scene: Scene) -> object:
        if self._index >= len(scene.looks):
            return None
        category = scene.problem.classes[self._index]
        count = scene.analysis.samples[self._index].count
        state = scene.problem.source, scene.problem.is_left_out(self._index), self.editing.current
        return category.name, count, scene.looks[self._index], state

    def refresh(self, scene: Scene) -> None:
        if self._index >= len(scene.looks):
            return
        style = Style(self.editing.palette)
        count = scene.analysis.samples[self._index].count
        self._swatch.setPixmap(QPixmap.fromImage(drawing.marker_image(scene.looks[self._index], 5.5, style, 3)))
        left_out = scene.problem.is_left_out(self._index)
        self._swatch.setEnabled(not left_out)
        self._name.setEnabled(not left_out)
        counted = str(count) if count or scene.problem.source == "points" else ""
        self.count.setText(tr("left out") if left_out else counted)
        room = self.width() - 72 - drawing.text_width(self.count.text(), 13)
        self._name.setText(drawing.elided(one_line(class_name(scene.problem, self._index)), 13, room))
        self.setAccessibleName(class_symbol(scene.problem, self._index))
        self.more.setAccessibleName(tr("More for {name}", name=self.accessibleName()))
        self._name.setToolTip(tip(class_title(scene.problem, self._index)))
        self.more.setIcon(theme.icon("more", self.editing.palette))
        restyle(self._frame, "current", self.editing.current == self._index)

    def resizeEvent(self, event: QEvent) -> None:
        self.redo()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A disabled slider would swallow the click that is meant for its row."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self.editing.set(current=self._index)
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.editing.set(current=self._index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() == Qt.MouseButton.LeftButton:
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._actions["rename_class"].trigger()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer_commands()

    def _offer_commands(self) -> None:
        self.editing.set(current=self._index)
        menu = QMenu(self.window(), toolTipsVisible=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._actions[name] for name in _CLASS_COMMANDS])
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))


class ClassesPanel(Panel):
    def __init__(self, editing: Editing, actions: Mapping[str, QAction]) -> None:
        super().__init__(editing)
        self._actions = actions
        self.rows: list[ClassRow] = []
        self._drag_start: tuple[Scene, int] | None = None  # the scene before a drag, and the dragged class
        self.features = FeaturePicker(editing, actions)
        listing = QWidget()
        add = button(actions["add_class"], Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._list = column(listing, add, None, spacing=2)
        self._area = configured(scrolling(listing), focusPolicy=Qt.FocusPolicy.NoFocus)
        column(
            self,
            segments([actions["source_points"], actions["source_given"]], grow=True),
            row(label(tr("Features"), "heading"), None, segments(actions[f"dimension_{d}"] for d in (1, 2, 3))),
            self.features,
            label(tr("Classes and priors"), "heading"),
            self._area,
            label(tr("Priors"), "heading"),
            segments([actions["priors_equal"], actions["priors_counts"]], grow=True),
            margin=8,
        )
        self.setMinimumWidth(176)

    def inputs(self, scene: Scene) -> object:
        return len(scene.looks), self.editing.current

    def refresh(self, scene: Scene) -> None:
        while len(self.rows) < len(scene.looks):
            self.rows.append(ClassRow(self.editing, len(self.rows), self._actions))
            self.rows[-1].dragged.connect(self._drag_to)
            self.rows[-1].dropped.connect(self._drop)
            self._list.insertWidget(len(self.rows) - 1, self.rows[-1])
        for index, each in enumerate(self.rows):
            each.setVisible(index < len(scene.looks))
        self._list.activate()
        self._area.ensureWidgetVisible(self.rows[self.editing.current], 0, 30)

    def _drag_to(self, point: QPoint) -> None:
        """The class takes the row under the pointer, or the first or last one if the pointer is beyond them."""
        editing = self.editing
        place = sum(each.mapFromGlobal(point).y() >= 0 for each in self.rows[1 : len(editing.scene.looks)])
        if place == editing.current:
            return
        if self._drag_start is None or not editing.document.in_gesture:
            editing.document.begin(tr("Move Class"))
            self._drag_start = editing.scene, editing.current
        scene, index = self._drag_start
        editing.document.preview(edits.move_class(scene, index, place))
        editing.set(current=place)

    def _drop(self) -> None:
        if self._drag_start:
            self._drag_start = None
            self.editing.document.commit()
