"""The points as rows of cells: a column for each shown feature, then the class, and a blank row to type in."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QPixmap

from gdgui.base.i18n import tr
from gdgui.base.notation import axis_key, axis_symbol
from gdgui.base.numbers import parse_number, shown
from gdgui.base.symbols import class_name, class_symbol
from gdgui.io import entry
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.render import drawing
from gdgui.render.style import Style
from gdgui.session.editing import Editing
from gdgui.ui import theme
from gdgui.ui.panels.data_rows import Owners, Rows
from gdgui.ui.widgets.layout import Index, tip

Role = Qt.ItemDataRole


def _columns_of(scene: Scene) -> object:
    return scene.key, scene.problem.features, scene.problem.projection


def _counts_of(scene: Scene) -> list[int]:
    return [len(each.points) for each in scene.problem.classes]


class PointsModel(QAbstractTableModel):
    """Shows `scene`, which lags behind the document while the panel is hidden."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._reset(editing.scene)
        self._next_order: Owners | None = None  # the order after the edit under way
        self._selection = editing.selection

    def _reset(self, scene: Scene) -> None:
        self.scene, self.rows = scene, Rows()
        self.rows.follow(_counts_of(scene))
        self.selected = np.zeros(len(self.rows), bool)
        self.draft: dict[int, float] = {}  # what has been typed in the blank row, by column
        self._appearance: object = None  # None makes every cell repaint.

    @property
    def class_column(self) -> int:
        return self.scene.problem.dimension

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows) + 1

    def columnCount(self, parent: Index | None = None) -> int:
        return self.class_column + 1

    def show(self, scene: Scene, visible: Iterable[int]) -> None:
        """Follow the scene. When points move, only their cells in the `visible` rows are repainted."""
        old, counts = self.scene, _counts_of(scene)
        if _columns_of(scene) != _columns_of(old):
            self.beginResetModel()
            self._reset(scene)
            self.endResetModel()
        elif counts != self.rows.counts:
            with self._resizing(sum(counts)):
                self.scene = scene
                if self._next_order is None:
                    self.rows.follow(counts)
                else:
                    self.rows.arrange(self._next_order, len(counts))
                self.selected = np.zeros(len(self.rows), bool)
            self._appearance = None
        elif not scene.problem.projection.editable:  # Any change may turn the axes, which moves every point.
            self.scene, self._appearance = scene, None
        else:
            self.scene = scene
            for row in visible:
                self._repaint_moved(old, row)
        self._follow_appearance()

    def _follow_appearance(self) -> None:
        """Names, markers, colours and the selection may show in any cell."""
        editing, names = self._editing, [each.name for each in self.scene.problem.classes]
        appearance = names, self.scene.looks, editing.current, editing.palette
        if appearance != self._appearance or editing.selection is not self._selection:
            self._appearance, self._selection = appearance, editing.selection
            self.selected = self.rows.mask_of(editing.selection)
            self._tint = drawing.colour(theme.shades(editing.palette)["chosen"])
            self._repaint_all()

    @contextmanager
    def _resizing(self, size: int) -> Iterator[None]:
        """Rows come and go just above the blank one, so the table keeps its place."""
        first, last = sorted((len(self.rows), size))
        growing = size > len(self.rows)
        if first < last:
            (self.beginInsertRows if growing else self.beginRemoveRows)(QModelIndex(), first, last - 1)
        yield
        if first < last:
            (self.endInsertRows if growing else self.endRemoveRows)()

    def _repaint_moved(self, old: Scene, row: int) -> None:
        for column in range(self.class_column if 0 <= row < len(self.rows) else 0):
            before, now = self._value(old, row, column), self._value(self.scene, row, column)
            if repr(before) != repr(now):  # As text, NaN equals NaN.
                self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def _repaint_all(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows), self.class_column))

    def _value(self, scene: Scene, row: int, column: int) -> float:
        if row == len(self.rows):
            return self.draft.get(column, math.nan)
        index, point = self.rows.point_at(row)
        values, projection = scene.problem.classes[index].points.values[point], scene.problem.projection
        if projection.editable:  # This needs no analysis, which an old scene may no longer have.
            return float(values[projection.columns[column]])
        return float(scene.analysis.coordinates.project(values)[column])

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Vertical:
            if role == Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            return (str(section + 1) if section < len(self.rows) else "+") if role == Role.DisplayRole else None
        if section >= self.class_column:
            return tr("Class") if role == Role.DisplayRole else None
        if role == Role.ToolTipRole:
            return tip(axis_key(self.scene.problem, section))
        return axis_symbol(self.scene.problem, section) if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        """On Fisher's axes a point can change its class, but coordinates determine no point."""
        is_label = index.column() == self.class_column and index.row() < len(self.rows)
        if self.scene.problem.projection.editable or is_label:
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
        return Qt.ItemFlag.ItemIsEnabled

    def data(self, index: Index, role: int = 0) -> object:
        row, blank = index.row(), index.row() == len(self.rows)
        if role == Role.BackgroundRole:
            return self._tint if not blank and self.selected[row] else None
        if index.column() == self.class_column:
            return self._class_data(row, blank, role)
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role not in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            return None
        value = self._value(self.scene, row, index.column())
        if math.isnan(value):
            missing = {Role.DisplayRole: "?", Role.ToolTipRole: tr("A value is missing, so this row is skipped.")}
            return "" if blank else missing.get(Role(role), "")
        digits = 6 if self.scene.problem.projection.editable else 4  # Projected values are computed, not typed.
        return f"{value:.{digits}g}".replace("-", "−") if role == Role.DisplayRole else repr(value).removesuffix(".0")

    def _class_data(self, row: int, blank: bool, role: int) -> object:
        problem, palette = self.scene.problem, self._editing.palette
        index = min(self._editing.current, len(problem.classes) - 1) if blank else int(self.rows.owners[row])
        if role == Role.DecorationRole:
            return QPixmap.fromImage(drawing.marker_image(self.scene.looks[index], 4.0, Style(palette), 3))
        if role == Role.ForegroundRole and blank:
            return drawing.colour(palette.muted)
        if role == Role.EditRole:
            return class_name(problem, index)
        return shown(problem.classes[index].name) or class_symbol(problem, index) if role == Role.DisplayRole else None

    def enter(self, row: int, column: int, text: str) -> bool:
        """Take a typed cell, or tell the user why not."""
        text, blank = text.strip(), row == len(self.rows)
        if text == self.data(self.index(row, column), Role.EditRole):
            return True
        if column == self.class_column:
            return not text or (self._choose_class(text) if blank else self._relabel(row, text))
        return self._add_to_draft(column, text) if blank else self._place(row, column, text)

    def _edit(self, name: str, change: Callable[[Scene], Scene], order: Owners | None = None) -> bool:
        self._next_order = order
        try:
            return self._editing.edit(name, change)
        finally:
            self._next_order = None

    def _place(self, row: int, column: int, text: str) -> bool:
        def change(scene: Scene) -> Scene:
            point = np.array([self._value(scene, row, k) for k in range(self.class_column)])
            point[column] = parse_number(text) if text else math.nan
            return entry.showing(edits.place_point(scene, *self.rows.point_at(row), point), point[None])

        return self._edit(tr("Move Point"), change)

    def _add_to_draft(self, column: int, text: str) -> bool:
        def change(scene: Scene) -> Scene:
            draft = {k: value for k, value in self.draft.items() if k != column}
            self.draft = draft | {column: parse_number(text)} if text else draft
            if len(self.draft) < self.class_column:
                return scene
            point = np.array([[self.draft[k] for k in range(self.class_column)]])
            scene, self.draft = entry.showing(edits.add_points(scene, self._editing.current, point), point), {}
            return scene

        return self._edit(tr("Add Point"), change, np.append(self.rows.owners, np.int8(self._editing.current)))

    def drop_draft(self) -> None:
        self.draft = {}
        self._repaint_all()

    def _choose_class(self, name: str) -> bool:
        return self._class_edit(tr("Add Class"), lambda scene: entry.class_called(scene, name))

    def _relabel(self, row: int, name: str) -> bool:
        def change(scene: Scene) -> tuple[Scene, int]:
            scene, target = entry.relabelled_at(scene, *self.rows.point_at(row), name, self.rows.counts_above(row))
            self._next_order = self.rows.owners.copy()
            self._next_order[row] = target
            return scene, target

        return self._class_edit(tr("Relabel Points"), change)

    def _class_edit(self, name: str, change: Callable[[Scene], tuple[Scene, int]]) -> bool:
        """The class that was typed becomes the current one, so the next rows follow it."""
        target = self._editing.current

        def apply(scene: Scene) -> Scene:
            nonlocal target
            scene, target = change(scene)
            return scene

        done = self._edit(name, apply)
        self._editing.set(current=target)
        return done

    def delete_selected(self) -> None:
        selection, order = self._editing.selection, self.rows.owners[~self.selected]
        self._edit(tr("Delete Points"), lambda scene: edits.delete_points(scene, selection), order)
