"""Asks which share of the points to test on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from gdgui.base.i18n import tr, trn
from gdgui.model import edits
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import configured, label
from gdgui.ui.widgets.slow_edit import edit_in_background

_USUAL_PERCENT = 30
_LARGEST_SEED = 999_999


class HoldOutDialog(QDialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent)
        self._parent, self._editing = parent, editing
        configured(self, windowTitle=tr("Hold Out Test Rows"), minimumWidth=380)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.percent = configured(QSpinBox(), minimum=1, maximum=99, value=_USUAL_PERCENT, singleStep=5, suffix=" %")
        self.seed = configured(QSpinBox(), maximum=_LARGEST_SEED)
        text = tr("The same share of each class is picked at random. These rows are judged, and not learnt from.")
        if test := editing.scene.problem.test:
            text += "\n\n" + trn(
                "The {n} test row joins the points first.", "The {n} test rows join the points first.", len(test)
            )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(label(text, wrap=True))
        form.addRow(tr("S&hare"), self.percent)
        form.addRow(tr("Random &seed"), self.seed)
        form.addRow(buttons)
        self.accepted.connect(self._hold_out)

    def _hold_out(self) -> None:
        share, seed = self.percent.value() / 100, self.seed.value()
        name = tr("Hold Out Test Rows")
        edit_in_background(self._parent, self._editing, name, lambda scene: edits.hold_out(scene, share, seed))
