"""What lies along the axes: some of a table's columns, or axes that mix them."""

from collections.abc import Hashable, Mapping

from PySide6.QtGui import QAction

from gdengine.core.projection import Axes
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_name, axis_symbol, one_line
from gdgui.model import edits
from gdgui.model.scene import Scene
from gdgui.session.editing import Editing
from gdgui.ui.widgets.layout import Choice, column, configured, label, row, tip
from gdgui.ui.widgets.panel import Panel

_COMMANDS = ("best_pairs", "fisher_axes")  # An entry that is no column is named after its command.


class FeaturePicker(Panel):
    """A list for each axis. The commands that find good axes come first, so that a long list still shows them."""

    def __init__(self, editing: Editing, actions: Mapping[str, QAction]) -> None:
        super().__init__(editing)
        self._actions = actions
        self.choices = [
            Choice(tr("Feature {number}", number=axis + 1), lambda entry, axis=axis: self._choose(axis, entry))
            for axis in range(3)
        ]
        self._symbols = [label(tone="muted") for _ in self.choices]
        self._rows = [row(name, choice, grow=choice) for name, choice in zip(self._symbols, self.choices, strict=True)]
        column(self, *self._rows, spacing=4)

    def inputs(self, scene: Scene) -> object:
        problem = scene.problem
        return problem.features, problem.projection, scene.analysis.coordinates

    def refresh(self, scene: Scene) -> None:
        problem, on_columns = scene.problem, scene.problem.projection.editable
        options: dict[Hashable, str] = {name: self._actions[name].text().replace("&", "") for name in _COMMANDS}
        mixed = ""
        if isinstance(problem.projection, Axes):
            mixed = f"{problem.projection.kind}_axes"
            options.setdefault(mixed, tr(problem.projection.title))
        options |= dict(enumerate(map(one_line, problem.features)))
        for axis, (choice, symbol, line) in enumerate(zip(self.choices, self._symbols, self._rows, strict=True)):
            line.setVisible(axis < problem.dimension and not (on_columns and edits.is_sketch(problem)))
            if axis < problem.dimension:
                symbol.setText(axis_symbol(problem, axis))
                choice.show_options(options, mixed or problem.projection.columns[axis])
                configured(choice, toolTip=tip(axis_name(problem, axis)))

    def _choose(self, axis: int, entry: int | str) -> None:
        if isinstance(entry, int):
            self.editing.edit(tr("Change Features"), lambda scene: edits.show_on_axis(scene, axis, entry))
        elif (action := self._actions.get(entry)) and not action.isEnabled():
            self.editing.said.emit(action.data())
        elif action and not action.isChecked():
            action.trigger()
        self.redo()  # A command may have left the axes as they were.
