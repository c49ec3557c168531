"""What the monkey does: tricks drawn by weight, and after each the dialogs and menus that it has opened."""

import contextlib
from collections import Counter
from random import Random

import numpy as np
from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QWidget,
)
from shiboken6 import isValid

from gdgui.export.homework.folder import DECK_FILE
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.io.lectures import LECTURES
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.layers.points import pixels_of
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.canvas.tools.grabs import handle_pixels, has_handles
from gdgui.ui.dialogs.export import outputs
from gdgui.ui.dialogs.manual import Manual
from gdgui.ui.dialogs.marking import MarkingDialog
from gdgui.ui.dialogs.scene import SceneDialog
from gdgui.ui.panels.tabs import PANELS
from gdgui.ui.practice.window import PracticeWindow
from gdgui.ui.presenter.console import Console
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.widgets.job import Job
from tests.ui.monkey import words
from tests.ui.monkey.hand import LEFT, PLAIN, Hand, Interrupted
from tests.ui.monkey.reach import CONTROLS, FIELDS

_BARRED = ("quit", "print", "language", "launcher")
_BUTTONS = [LEFT] * 8 + [Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton]
_MODIFIERS = [PLAIN] * 6 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
_ROUTINES = (
    ("source_given", "samples", "draw_again", "draw_again", "hold_out", "draw_again", "learning_curve"),
    ("test_file", "logistic", "export_table"),
    ("dimension_3", "best_pairs", "dimension_2", "layer_direction"),
    ("add_class",) * 6 + ("class_6", "class_7", "class_8", "class_9"),
    ("hold_out", "fisher_axes", "panel_data"),
    ("tool_pen", "landscape", "landscape_log", "compare", "compare", "landscape"),
    ("present", "reset_scene", "present", "save"),
    ("source_given", "draw_again", "draw_again", "clear_ghosts", "hold_out", "export_table", "remove_test"),
    ("criterion_errors", "naive_bayes", "hold_out", "learn_from_test"),
)
_DIALOGS = ("export", "export", "export_slides", "export_animation", "insert_scenes", "best_pairs")
_HOMEWORK = ("homework", "mark_homework")
_PRACTICE = ("practise", "practise_scene")
_LONG_EXPORTS = 2
_TICK_BOX = 8  # pixels from a button's left edge
_PRESENTER_KEYS = [*["Right"] * 30, *["Shift+W"] * 15, "Shift+G", "Shift+G", *"DD", "Return"]
_TOOL_KEYS = [*"PPPSVVEX1122IIUO", "Shift+E"]


class Monkey(Hand):
    def __init__(self, window, watch, folder, seed):
        super().__init__(window, watch)
        self.folder, self.random, self._files, self._to_run = folder, Random(seed), [], []
        self._long_exports = Counter()
        self.actions = dict(window.commands.actions)
        for name in [name for name in self.actions if name.startswith(_BARRED)]:
            self.actions.pop(name).triggered.disconnect()  # so that no key can reach it either
        outputs.print_out = lambda *_: None  # the Export dialog's button must reach no printer either
        for name, action in self.actions.items():
            watch.reach.count(name, action)
        self._shortcuts = [each.shortcut().toString() for each in self.actions.values() if each.shortcuts()]
        # A button's menu and a dragged scene run an event loop of their own, inside the action that began it.
        self._level, self._rescue = QThread.currentThread().loopLevel(), QTimer(window, interval=10)
        self._rescue.timeout.connect(self._leave_inner_loop)
        self._rescue.timeout.connect(watch.breathe)
        self._rescue.start()

    def _leave_inner_loop(self):
        if QThread.currentThread().loopLevel() > self._level:
            self._answer() if isinstance(self.front, QMenu) else self.key("Esc")

    def chance(self, probability):
        return self.random.random() < probability

    def spot(self, widget, beyond=0.0):
        x, y = (self.random.uniform(-beyond, 1 + beyond) for _ in range(2))
        return QPoint(int(x * widget.width()), int(y * widget.height()))

    def trick(self):
        tricks = {self.draw: 20, self.poke: 20, self.command: 22, self.strike: 8, self.zoom: 4, self.switch: 8}
        tricks |= {self.fill_in: 5, self.paste: 2, self.browse: 1.5, self.resize: 0.5, self.rest: 1}
        tricks |= {self.judge: 4, self.present: 2, self.touch: 2, self.add_steps: 0.5, self.visit: 1}
        with contextlib.suppress(Interrupted):
            self.random.choices(list(tricks), list(tricks.values()))[0]()
        self.finish()

    def finish(self):
        """Let go, and deal with all that is in front of the main window."""
        self.let_go()
        for turn in range(200):
            self.watch.read_screen()
            if self.front is self.window:
                return
            with contextlib.suppress(Interrupted):
                needs_answer = isinstance(self.front, QFileDialog | QMessageBox | Job)  # Esc keeps an edit open
                self._answer() if turn < 40 or needs_answer else self.key("Esc")
            self.let_go()
        raise AssertionError(f"{self.front} cannot be left")

    def await_job(self):
        with self.watch.action("wait"):
            while isinstance(self.front, Job):
                self.wait(0.01)

    def _answer(self):
        front, random = self.front, self.random
        if isinstance(front, QFileDialog):
            self.choose(self._file_for(front) if self.chance(0.8) else None)
        elif isinstance(front, Job):
            self.await_job()
        elif isinstance(front, QMenu) and front.actions() and self.chance(0.9):
            self.click(front, front.actionGeometry(random.choice(front.actions())).center())
        elif isinstance(front, QColorDialog):  # left alone, as it can pick from the whole screen
            front.setCurrentColor(f"#{random.randrange(2**24):06x}")
            self.key("Return")
        elif isinstance(front, Presenter | Console):
            bound = [action.shortcut().toString() for action in front.actions() if action.shortcuts()]
            keys = [lambda: self.key(random.choice([*bound, *_PRESENTER_KEYS]))] * 7
            random.choice([self.draw, self.draw, self.poke, self.zoom, self.touch, self.use_toolbar, *keys])()
        elif isinstance(front, PracticeWindow):
            keys = [lambda: self.key(random.choice(["F1", "F2", "F2", "Ctrl+PgDown", "Ctrl+PgUp", "Tab"]))] * 2
            random.choice([self.poke, self.poke, self.poke, self.zoom, *keys])()
        elif isinstance(front, Manual) and self.chance(0.3):
            self.key("Esc")
        elif self.chance(0.65) or self._unused(front):
            self.poke()
        elif buttons := [each for each in front.findChildren(QPushButton) if each.isVisible()]:
            button = random.choice(buttons)
            self.click(button, button.rect().center())
        else:
            self.key(random.choice(["Esc", "Return"]))

    def _has_time_for(self, export):
        """Some exports take as long as a thousand actions, so only the first few of each kind are made."""
        self._long_exports[export] += 1
        return self._long_exports[export] <= _LONG_EXPORTS

    def _file_for(self, chooser):
        if chooser.fileMode() == QFileDialog.FileMode.Directory:
            (folder := self.folder / "homework").mkdir(exist_ok=True)
            return folder if self._has_time_for("homework") else None
        if chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            suffix = chooser.selectedNameFilter().rpartition("*")[2].rstrip(")")
            is_long = suffix == ".gif" or (suffix in (".pdf", ".html") and len(self.window.document.deck) > 2)
            if is_long and not self._has_time_for(suffix):
                return None
            path = self.folder / f"saved {self.watch.actions}{suffix}"
            self._files.append(path)
            return path
        if isinstance(chooser.parent(), MarkingDialog):  # Any deck can be marked, so it gets the one on show.
            write_deck(deck := self.folder / DECK_FILE, self.window.document.deck)
            (answers := self.folder / "answers.tsv").write_text(words.answers(self.random), "utf-8")
            return deck if deck.suffix in chooser.selectedNameFilter() else answers
        (table := self.folder / "table.tsv").write_text(words.table(self.random), "utf-8")
        return self.random.choice([table] * 3 + [each for each in self._files[-6:] if each.exists()])

    @property
    def _stage(self):
        if isinstance(self.front, Console):
            return self.front.mirror
        stages = self.front.findChildren(Stage)
        return stages[0] if stages else self.front

    def present(self):
        """Now and then a built-in lecture, from any of its scenes."""
        if self.chance(0.4):
            deck = read_deck(self.random.choice(LECTURES).path)
            self.window.document.edit_deck("Insert Scenes", deck, self.random.randrange(len(deck)))
        self.run("present")

    def use_toolbar(self):
        front = self.front
        self.move(front, self.spot(front))
        button = self.random.choice([each for name, each in front.toolbar.buttons.items() if name != "stop"])
        self.click(button, button.rect().center())

    def touch(self):
        stage = self._stage
        self.stroke(stage, [self.spot(stage) for _ in range(self.random.randint(1, 4))])

    def draw(self):
        stage, random = self._stage, self.random
        if self.chance(0.5):
            stage.setFocus()
            self.key(random.choice(_TOOL_KEYS))
        for _ in range(random.randint(0, 4)):
            self.click(stage, self.spot(stage), random.choice(_BUTTONS), random.choice(_MODIFIERS))
        self.drag(stage, random.choice(self._targets(stage) or [self.spot(stage)]))

    def _targets(self, stage):
        """Half of the time, the labels, means, handles and points that show."""
        if self.chance(0.5) or not (isinstance(stage, Stage) and stage.canvas.isVisible()):
            return []
        pointer = stage.canvas.pointer_at(np.zeros(2))
        plot, pixels = pointer.plot, [label.box.center().toTuple() for label in pointer.labels]
        pixels += [*mean_pixels(plot)] if plot.analysis.members else []
        for position, member in enumerate(plot.analysis.members):
            pixels += [*handle_pixels(plot, position)] if has_handles(plot) else [*pixels_of(plot, member.index)[:2]]
        return [QPoint(round(x), round(y)) for x, y in pixels if 0 < x < stage.width() and 0 < y < stage.height()]

    def drag(self, widget, at):
        random, front = self.random, self.front
        self.press(widget, at, random.choice(_BUTTONS), random.choice(_MODIFIERS))
        for _ in range(random.randint(1, 5)):
            if not isValid(widget) or self.front is not front:
                break
            self.move(widget, self.spot(widget, 0.2))
            if self.chance(0.12) and isValid(widget):
                other_button = lambda: self.press(widget, self.spot(widget), Qt.MouseButton.RightButton)  # noqa: E731
                random.choice([lambda: self.key("Esc"), self.strike, self.strike, self.zoom, other_button])()
        self.let_go()

    def zoom(self):
        stage, angle = self._stage, self.random.choice([120, -120, 360, -360, 4800, -4800])
        at = self.spot(stage)
        for _ in range(self.random.choice([1, 2, 3, 12])):
            self.wheel(stage, at, angle)

    @staticmethod
    def _shown(area):
        return [each for each in area.findChildren(QWidget) if each.isVisible() and not each.visibleRegion().isEmpty()]

    def _unused(self, area):
        """Push buttons come last, since they may close a dialog."""
        unused = [each for each in self._shown(area) if isinstance(each, CONTROLS) and self.watch.reach.is_new(each)]
        return [each for each in unused if not isinstance(each, QPushButton)] or unused

    def poke(self, area=None):
        """Use any control on show, those not used yet first, or now and then whatever lies at some spot."""
        front, random = self.front, self.random
        parts = [self.window.centralWidget(), self.window.tabs, self.window.classes]
        area = area or random.choice([each for each in parts if each.isVisible()] if front is self.window else [front])
        kind = random.choice([FIELDS, FIELDS, CONTROLS, CONTROLS, CONTROLS, QWidget])
        unused = self._unused(area)
        widget = random.choice(unused or [each for each in self._shown(area) if isinstance(each, kind)] or [area])
        if unused and isinstance(widget, QAbstractButton):  # a check box is wider than the part that takes a click
            self.click(widget, QPoint(_TICK_BOX, widget.height() // 2))
        elif isinstance(widget, FIELDS) and self.chance(0.85):
            self.click(widget, self.spot(widget, -0.1), double=self.chance(0.3))
            for _ in range(random.randint(1, 3)):
                if isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox):
                    self.key("Ctrl+A")
                self.type(words.entry(random))
                self.key(random.choice(["Return", "Tab", "Tab", random.choice(words.KEYS)]))
        elif self.chance(0.3):
            self.drag(widget, self.spot(widget))
        elif self.chance(0.15):
            self.wheel(widget, self.spot(widget), random.choice([-600, 600]))
        else:
            self.click(widget, self.spot(widget), random.choice(_BUTTONS), double=self.chance(0.1))

    def fill_in(self):
        self.run(self.random.choice(["panel_data", "panel_data", "panel_probe", "losses", "source_given"]))
        for _ in range(4):
            if self.front is self.window and self.window.tabs.isVisible():
                self.poke(self.window.tabs)

    def strike(self):
        self.key(self.random.choice(self._shortcuts if self.chance(0.5) else words.KEYS))

    def run(self, name):
        """Choose a command from its menu."""
        action = self.actions[name]
        menu = next((each for each in self.window.commands.menus.values() if action in each.actions()), None)
        if menu is None:
            with self.act(f"unlisted {action.text()}"):
                action.trigger()
            return
        with self.act(f"command {name}"):
            menu.popup(self.window.geometry().center())
            menu.setActiveAction(action)
            self.tap(Qt.Key.Key_Return if action.isEnabled() else Qt.Key.Key_Escape)

    def command(self):
        """First any that has not run and now can, then all in turn."""
        counts = self.watch.reach.commands
        if unused := [name for name, action in self.actions.items() if action.isEnabled() and not counts[name]]:
            self.run(self.random.choice(unused))
            return
        self._to_run = self._to_run or self.random.sample(sorted(self.actions), len(self.actions))
        self.run(self._to_run.pop())

    def visit(self):
        """A dialog has more controls than one visit uses."""
        self.run(self.random.choice(_DIALOGS + _HOMEWORK + _PRACTICE))

    def switch(self):
        tools = [name for name in self.actions if name.startswith("tool_")]
        others = ["source_given", "source_points", "losses", "next_class", "dimension_2", "dimension_2", "fit", "fit"]
        self.run(self.random.choice([*tools, *tools, *others, *(f"panel_{name}" for name in PANELS)]))

    def judge(self):
        """Commands that each need the one before, which chance alone would seldom line up."""
        for name in self.random.choice(_ROUTINES):
            if self.front is self.window:
                self.run(name)
            if self.front is not self.window and not isinstance(self.front, QFileDialog | Job):
                self.watch.read_screen()
                self.key("Return")
            self.finish()

    def add_steps(self):
        """Each kind of step has fields of its own."""
        self.run("caption")
        for _ in range(3):
            if isinstance(dialog := self.front, SceneDialog):
                self.click(dialog.steps.add, dialog.steps.add.rect().center())
                self.watch.read_screen()
                self.poke()

    def browse(self):
        menu = self.window.commands.menus[self.random.choice(["examples", "examples", "recent", "relabel"])]
        with self.act(f"menu {menu.title()}"):
            menu.popup(self.window.geometry().center())

    def paste(self):
        QApplication.clipboard().setText(words.table(self.random))
        self.key("Ctrl+V")

    def resize(self):
        size = self.random.choice([(1, 1), (800, 600), (1024, 768), (1024, 768), (1400, 500), (700, 1000)])
        with self.act(f"resize {size}"):
            self.window.resize(*size)

    def rest(self):
        """Long enough for work in the background to begin."""
        with self.act("rest"):
            self.wait(0.17)
