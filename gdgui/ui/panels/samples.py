"""Asks how many samples to draw from the given Gaussians."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from gdgui.base.i18n import tr, trn
from gdgui.io.decks.limits import MAX_SAMPLES
from gdgui.model import edits
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import configured, label


def ask_for_samples(editing: Editing, parent: QWidget) -> None:
    dialog = configured(QDialog(parent), windowTitle=tr("Draw Samples"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    count = configured(QSpinBox(), minimum=1, maximum=MAX_SAMPLES, value=30, objectName="count")
    seed = configured(QSpinBox(), minimum=0, maximum=999999, value=1, objectName="seed")
    form = QFormLayout(dialog)
    text = tr("The Gaussians are then estimated from the samples. The true ones stay, dashed.")
    if present := sum(map(len, editing.scene.problem.all_points)):
        text += "\n\n" + trn("The samples replace the {n} point.", "The samples replace the {n} points.", present)
    form.addRow(label(text, wrap=True))
    form.addRow(tr("&Points for each class"), count)
    form.addRow(tr("Random &seed"), seed)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    dialog.accepted.connect(
        lambda: editing.edit(tr("Draw Samples"), lambda scene: edits.draw_samples(scene, count.value(), seed.value()))
    )
    count.selectAll()  # so that typing replaces the number
    dialog.open()
