"""The range that an exported figure shows."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSizePolicy, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_symbol, typed_number
from gdgui.base.numbers import parse_number
from gdgui.model.scene import Scene
from gdgui.model.validity import is_drawable
from gdgui.model.whitening import is_whitened
from gdgui.ui.widgets.layout import configured, label, row


class RangeFields(QObject):
    """Fields for both ends of each axis. An empty one keeps the window's value.

    Scenes of text, of three features and of the whitened plane have none.
    """

    changed = Signal()

    def __init__(self, scene: Scene, rows: QFormLayout) -> None:
        super().__init__(rows)
        self._scene, self._rows, dimension = scene, rows, scene.problem.dimension
        self.ends: list[QLineEdit] = []
        self._axes: list[QWidget] = []
        for axis in range(0 if scene.text or dimension > 2 or is_whitened(scene) else dimension):
            symbol, (low, high) = axis_symbol(scene.problem, axis), scene.viewpoint.view[2 * axis : 2 * axis + 2]
            first = self._field(tr("Least {axis}", axis=symbol), typed_number(low, high - low, 3))
            last = self._field(tr("Greatest {axis}", axis=symbol), typed_number(high, high - low, 3))
            between = label("…", "muted")
            between.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            self._axes.append(row(first, between, last, spacing=4))
            rows.addRow(tr("Range of {axis}", axis=symbol), self._axes[-1])

    def _field(self, name: str, usual: str) -> QLineEdit:
        field = configured(QLineEdit(), accessibleName=name, placeholderText=usual)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        field.textEdited.connect(self.changed)
        self.ends.append(field)
        return field

    def set_visible(self, visible: bool) -> None:
        for each in self._axes:
            self._rows.setRowVisible(each, visible)

    def scene(self) -> Scene:
        """The scene with exactly the typed range, even if its two scales then differ. A bad range raises UserError."""
        typed = {place: field.text() for place, field in enumerate(self.ends) if field.text().strip()}
        if not typed:
            return self._scene
        usual = self._scene.viewpoint
        x0, x1, y0, y1 = (parse_number(typed[place]) if place in typed else end for place, end in enumerate(usual.view))
        if not (x0 < x1 and y0 < y1):
            raise UserError(tr("A range goes from the smaller number to the larger."))
        viewpoint = replace(usual, view=(x0, x1, y0, y1), equal_scales=False)
        if not is_drawable(viewpoint):
            raise UserError(tr("The range is too narrow or too far out to be drawn."))
        return replace(self._scene, viewpoint=viewpoint)
