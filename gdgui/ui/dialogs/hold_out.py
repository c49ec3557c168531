"""Asks which share of the points to test on."""

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from gdgui.base.i18n import tr, trn
from gdgui.model import edits
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import configured, label
from gdgui.ui.widgets.slow_edit import edit_in_background

_WIDTH = 380
_USUAL_PERCENT = 30
_LARGEST_SEED = 999_999


class HoldOutDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        super().__init__(parent, tr("Hold Out Test Rows"))
        self._parent, self._editing = parent, editing
        self.setMinimumWidth(_WIDTH)
        self.percent = configured(QSpinBox(), minimum=1, maximum=99, value=_USUAL_PERCENT, singleStep=5, suffix=" %")
        self.seed = configured(QSpinBox(), maximum=_LARGEST_SEED)
        text = tr("The same share of each class is picked at random. These rows are judged, and not learnt from.")
        if editing.scene.problem.projection.learnt:
            text += " " + tr("The axes are chosen again without them, so the picture may change.")
        test = editing.scene.problem.test
        if test and edits.has_flagged_test_rows(editing.scene):
            text += "\n\n" + trn(
                "The {n} row that the table marks for testing is removed first, so that it is never learnt from.",
                "The {n} rows that the table marks for testing are removed first, so that they are never learnt from.",
                len(test),
            )
        elif test:
            text += "\n\n" + trn(
                "The {n} test row joins the points first.", "The {n} test rows join the points first.", len(test)
            )
        form = QFormLayout(self)
        form.addRow(label(text, wrap=True))
        form.addRow(tr("S&hare"), self.percent)
        form.addRow(tr("Random &seed"), self.seed)
        form.addRow(self.button_box())
        self.accepted.connect(self._hold_out)

    def _hold_out(self) -> None:
        share, seed = self.percent.value() / 100, self.seed.value()
        name = tr("Hold Out Test Rows")
        edit_in_background(self._parent, self._editing, name, lambda scene: edits.hold_out(scene, share, seed))
