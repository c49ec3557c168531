"""The loss matrix and the reject option."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QDialogButtonBox, QHeaderView, QLayout, QTableView, QWidget

from gdengine.problem import Problem
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import typed_number
from gdgui.base.numbers import parse_number
from gdgui.base.symbols import class_symbol, notation_of, phrase
from gdgui.explain.wording import has_costs
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.panels.fields import TypingTable, number_field
from gdgui.ui.widgets.dialog import Dialog
from gdgui.ui.widgets.layout import Index, check_box, column, configured, disable_for, label, push_button, row
from gdgui.ui.widgets.panel import Panel

_USUAL_REJECT = 0.2
_MOST_ROWS = 8
_MOST_WORDED_COLUMNS = 2
_WIDEST_HEADER = 10  # in text sizes; classes' names may be long
_ORDER = mark(
    "In λ{k}{i} the first index, the row, is the truth; the column is the decision. "
    "Duda, Hart and Stork use the other order: type their matrix as printed, then transpose it."
)


class _Losses(QStandardItemModel):
    """A typed cell edits the scene, and changes only when the scene does."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing

    def show(self, problem: Problem) -> None:
        symbols = [class_symbol(problem, index) for index in range(len(problem.classes))]
        configured(self, rowCount=len(symbols), columnCount=len(symbols))
        is_worded = len(symbols) <= _MOST_WORDED_COLUMNS and not notation_of(problem).by_name
        self.setVerticalHeaderLabels([tr("truth {symbol}", symbol=each) for each in symbols])
        self.setHorizontalHeaderLabels([tr("decide {symbol}", symbol=each) if is_worded else each for each in symbols])
        for truth, losses in enumerate(edits.loss_matrix(problem)):
            for decision, loss in enumerate(losses):
                cell = self.itemFromIndex(self.index(truth, decision))
                configured(cell, text=typed_number(loss, digits=12), textAlignment=Qt.AlignmentFlag.AlignCenter)

    def setData(self, index: Index, value: str, role: int = 0) -> bool:
        cell = index.row(), index.column()
        return self._editing.edit(tr("Set Loss"), lambda scene: edits.with_loss(scene, *cell, parse_number(value)))


def _transposed(scene: Scene) -> Scene:
    return edits.with_losses(scene, tuple(zip(*edits.loss_matrix(scene.problem), strict=True)))


def _with_reject(scene: Scene, loss: float | None) -> Scene:
    return edits.with_problem(scene, reject=loss)


def _without_losses(scene: Scene) -> Scene:
    return edits.with_problem(scene, losses=None, reject=None)


class LossEditor(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        self._model = _Losses(editing)
        self.table = configured(TypingTable(), accessibleName=tr("Loss matrix"), tabKeyNavigation=False)
        configured(self.table, model=self._model, selectionMode=QTableView.SelectionMode.SingleSelection)
        self.table.clicked.connect(self.table.edit)
        decisions, truths = self.table.horizontalHeader(), self.table.verticalHeader()
        configured(decisions, sectionResizeMode=QHeaderView.ResizeMode.Stretch, minimumSectionSize=40)
        for header in (decisions, truths):
            header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.reject = check_box(tr("Reject, at a loss of"), self._allow_reject)
        self.reject_loss = number_field(editing, tr("The loss of rejecting"), tr("Set Loss"), _with_reject)
        self.reset = push_button(tr("Back to the 0–1 Loss"), lambda: editing.edit(tr("Reset Losses"), _without_losses))
        self.transpose = push_button(tr("Transpose"), lambda: editing.edit(tr("Transpose Losses"), _transposed))
        for each in (self.reset, self.transpose):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.explanation = label(tone="muted", wrap=True)
        rejecting = row(self.reject, self.reject_loss)
        column(self, self.explanation, self.table, rejecting, self.transpose, self.reset, spacing=6)

    def _allow_reject(self, allowed: bool) -> None:
        loss = _USUAL_REJECT if allowed else None
        self.editing.edit(tr("Switch Reject"), lambda scene: _with_reject(scene, loss))

    def inputs(self, scene: Scene) -> object:
        return scene.problem.losses, scene.problem.reject, len(scene.looks)

    def refresh(self, scene: Scene) -> None:
        problem, table = scene.problem, self.table
        self.explanation.setText(phrase(notation_of(problem), _ORDER))
        self._model.show(problem)
        rows, scroll_bar = min(len(scene.looks), _MOST_ROWS), 10 * (len(scene.looks) > 5)
        height, widest = table.horizontalHeader().sizeHint().height(), _WIDEST_HEADER * table.font().pixelSize()
        configured(table.verticalHeader(), defaultSectionSize=height, maximumWidth=widest)
        table.setFixedHeight((1 + rows) * height + 2 * table.frameWidth() + scroll_bar)
        self.reject.setChecked(problem.reject is not None)
        self.reject_loss.show_text("" if problem.reject is None else typed_number(problem.reject, digits=12))
        unchanged = tr("Type a loss first.")
        disable_for(unchanged if problem.losses is None else None, self.transpose)
        disable_for(None if has_costs(problem) else unchanged, self.reset)


def ask_for_losses(parent: QWidget, editing: Editing) -> None:
    """Edit the losses where there are no panels. Each applies at once, so the dialog keeps clear of the picture."""
    dialog, editor = Dialog(parent, tr("Losses and Reject")), LossEditor(editing)
    for each in (editor.explanation, editor.transpose):  # They are about textbooks' order, and would cover the picture.
        each.hide()
    close = dialog.button_box(QDialogButtonBox.StandardButton.Close)
    column(dialog, editor, row(editor.reset, close), margin=12).setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
    dialog.open()
    editor.table.setFocus()
    dialog.move(parent.mapToGlobal(QPoint(parent.width() - dialog.frameGeometry().width(), 0)))
