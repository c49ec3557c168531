"""Asks how many samples to draw from the given Gaussians."""

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from gdgui.base.i18n import tr, trn
from gdgui.model import edits
from gdgui.model.validity import MAX_SAMPLES
from gdgui.session.choices import FIRST_DRAW
from gdgui.session.editing import Editing
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import configured, label


def ask_for_samples(editing: Editing, parent: QWidget) -> None:
    dialog = Dialog(parent, tr("Draw Samples"))
    draws = editing.scene.problem.draws
    size = draws[-1].count if draws else FIRST_DRAW.count
    count = configured(QSpinBox(), minimum=1, maximum=MAX_SAMPLES, value=size, objectName="count")
    seed = configured(QSpinBox(), minimum=0, maximum=999999, value=1, objectName="seed")
    form = QFormLayout(dialog)
    text = tr("The Gaussians are then estimated from the samples. The true ones stay, dashed.")
    if present := sum(map(len, editing.scene.problem.all_points)):
        text += "\n\n" + trn("The samples replace the {n} point.", "The samples replace the {n} points.", present)
    form.addRow(label(text, wrap=True))
    form.addRow(tr("&Points for each class"), count)
    form.addRow(tr("Random &seed"), seed)
    form.addRow(dialog.button_box())
    dialog.accepted.connect(
        lambda: editing.edit(tr("Draw Samples"), lambda scene: edits.draw_samples(scene, count.value(), seed.value()))
    )
    count.selectAll()  # Typing then replaces the number.
    dialog.open()
