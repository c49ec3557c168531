"""The list of a scene's steps, with the buttons that add, move and delete them. Row 0 is the scene's opening."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QListWidget, QMenu, QPushButton, QWidget

from gdgui.base.i18n import tr
from gdgui.explain.slide_steps import after_step, steps_of
from gdgui.explain.step_kinds import STEP_KINDS, split, summary, unrevealed
from gdgui.model.layers import REVEALS
from gdgui.model.scene import Scene, Step
from gdgui.render.style import Palette
from gdgui.ui import theme
from gdgui.ui.widgets.layout import button, column, configured, row, tip

_GROUP_STARTS = ("view", "priors", "case")  # the kinds that follow a separator in the menu
_TEXT_SLIDE_KINDS = ("caption", "formula")


class StepList(QWidget):
    rearranged = Signal(object, int)  # the new steps, and the row to show
    added = Signal()

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._palette = palette
        self._stages: list[Scene] = []  # the scene at each row, with all its layers
        self.list = configured(QListWidget(), accessibleName=tr("Steps"), wordWrap=False)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.menu = QMenu(self, toolTipsVisible=True)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.add = configured(QPushButton(tr("&Add Step")), autoDefault=False, menu=self.menu)
        self.earlier = self._action(tr("Move Step Earlier"), "arrow-up", "Ctrl+Up", lambda: self._move(-1))
        self.later = self._action(tr("Move Step Later"), "arrow-down", "Ctrl+Down", lambda: self._move(1))
        self.delete = self._action(tr("Delete Step"), "delete", "Del; Backspace", lambda: self._replace(()))
        buttons = [button(action, Qt.ToolButtonStyle.ToolButtonIconOnly) for action in self.list.actions()]
        column(self, self.list, row(self.add, None, *buttons, spacing=0), spacing=6)
        self.list.currentRowChanged.connect(self._enable)

    @property
    def position(self) -> int:
        return max(self.list.currentRow(), 0)

    @property
    def before(self) -> Scene:
        """The scene as the chosen step finds it, with all its layers."""
        return self._stages[self.position - 1]

    @property
    def _steps(self) -> tuple[Step, ...]:
        return self._stages[0].steps

    def show_scene(self, scene: Scene, position: int) -> None:
        """List the scene's steps and choose the row at `position`, without emitting a signal."""
        self._stages, titles = [scene], [tr("The slide as it opens")]
        for number, step in enumerate(scene.steps, 1):
            titles.append(f"{number}  {summary(step, self._stages[-1])}")
            self._stages.append(after_step(self._stages[-1], step))
        with QSignalBlocker(self.list):
            if self.list.count() != len(titles):
                self.list.clear()
                self.list.addItems(titles)
            for place, title in enumerate(titles):
                configured(self.list.item(place), text=title, toolTip=tip(title))
            self.list.setCurrentRow(position)
        self._enable()

    def split_step(self) -> None:
        self._replace(split(self._steps[self.position - 1]))

    def _action(self, title: str, icon: str, keys: str, run: Callable[[], object]) -> QAction:
        action = QAction(theme.icon(icon, self._palette), title, self)
        action.setShortcuts(QKeySequence.listFromString(keys))
        action.triggered.connect(run)
        self.list.addAction(configured(action, shortcutContext=Qt.ShortcutContext.WidgetShortcut))
        return action

    def _enable(self) -> None:
        no_step = None if self.position else tr("Choose a step first.")
        reasons = {
            self.earlier: no_step or (tr("This is the first step.") if self.position == 1 else None),
            self.later: no_step or (tr("This is the last step.") if self.position == len(self._steps) else None),
            self.delete: no_step,
        }
        for action, reason in reasons.items():
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            configured(action, enabled=not reason, toolTip=reason or f"{action.text()} ({keys})")

    def _fill_menu(self) -> None:
        scene = self._stages[self.position]
        self.menu.clear()
        for name in _TEXT_SLIDE_KINDS if scene.text else STEP_KINDS:
            if name in _GROUP_STARTS:
                self.menu.addSeparator()
            kind = STEP_KINDS[name]
            reason = kind.why_not(scene)
            self._offer(tr(kind.title), reason and tr(reason)).triggered.connect(partial(self._add_kind, name))
            if name == "reveal":
                steps = tuple(Step(reveal=(layer,)) for layer in unrevealed(scene) if layer in REVEALS)
                action = self._offer(tr("Reveal the layers one by one"), None if steps else tr("Each has its step."))
                action.triggered.connect(partial(self._insert, steps))

    def _offer(self, title: str, why_not: str | None) -> QAction:
        return configured(self.menu.addAction(title), enabled=not why_not, toolTip=tip(why_not or ""))

    def _add_kind(self, name: str) -> None:
        scene = self._stages[self.position]
        if name == "lines" and (implied := steps_of(scene)[len(self._steps) :]):
            self._insert(implied)  # The implied steps would be lost once the scene had a step of lines.
        else:
            so_far = replace(scene, steps=self._steps[: self.position]) if name == "lines" else scene
            self._insert((Step(**{name: STEP_KINDS[name].suggest(so_far)}),))

    def _insert(self, new: tuple[Step, ...]) -> None:
        place = self.position
        self.rearranged.emit((*self._steps[:place], *new, *self._steps[place:]), place + len(new))
        self.added.emit()

    def _replace(self, new: tuple[Step, ...]) -> None:
        steps = (*self._steps[: self.position - 1], *new, *self._steps[self.position :])
        self.rearranged.emit(steps, min(self.position, len(steps)))

    def _move(self, way: int) -> None:
        steps, place = list(self._steps), self.position - 1
        steps.insert(place + way, steps.pop(place))
        self.rearranged.emit(tuple(steps), self.position + way)
