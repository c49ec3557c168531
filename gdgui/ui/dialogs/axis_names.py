"""The dialog that renames the shown features."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_symbol
from gdgui.model import edits
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import configured, label

_WIDTH = 360


class AxisNamesDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Rename Axes"))
        self.setMinimumWidth(_WIDTH)
        self._editing, problem, form = editing, editing.scene.problem, QFormLayout(self)
        self.fields: dict[int, QLineEdit] = {}  # by feature
        for axis, feature in enumerate(problem.projection.columns):
            symbol, name, default = axis_symbol(problem, axis), problem.features[feature], f"x{feature + 1}"
            field = QLineEdit("" if name == default else name, placeholderText=tr("no name"))
            self.fields[feature] = configured(field, accessibleName=symbol)
            form.addRow(symbol, field)
        self.complaint = configured(label(tone="danger", wrap=True), visible=False)
        form.addRow(self.complaint)
        form.addRow(self.button_box())

    def accept(self) -> None:
        """A refused name keeps the dialog open."""
        names = {feature: field.text() for feature, field in self.fields.items()}
        try:
            renamed = edits.rename_features(self._editing.scene, names)
        except UserError as error:
            configured(self.complaint, text=str(error), visible=True)
            return
        self._editing.edit(tr("Rename Axes"), lambda scene: renamed)
        super().accept()
