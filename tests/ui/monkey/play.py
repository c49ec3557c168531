"""What the monkey does: tricks drawn by weight, and after each the dialogs and menus that it has opened."""

import contextlib
from collections import Counter
from functools import partial
from random import Random
from types import MethodType

import numpy as np
from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QWidget,
)
from shiboken6 import isValid

from gdgui.explain.charts import sliders_of
from gdgui.export.homework.folder import DECK_FILE
from gdgui.io.decks.deck import read_deck, write_deck
from gdgui.io.lectures import LECTURES
from gdgui.render.figure.layers.gaussians import mean_pixels
from gdgui.render.figure.layers.points import pixels_of
from gdgui.ui.canvas.stage import Stage
from gdgui.ui.canvas.tools.grabs import handle_pixels, has_handles
from gdgui.ui.commands.table import Commands
from gdgui.ui.dialogs.export import outputs
from gdgui.ui.dialogs.manual import Manual
from gdgui.ui.dialogs.marking import MarkingDialog
from gdgui.ui.panels.tabs import PANELS
from gdgui.ui.practice.window import PracticeWindow
from gdgui.ui.presenter.console import Console
from gdgui.ui.presenter.presenter import Presenter
from gdgui.ui.widgets.job import Job
from tests.ui.monkey import errands, words
from tests.ui.monkey.hand import LEFT, PLAIN, Hand, Interrupted
from tests.ui.monkey.invariants import Invariants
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
    ("add_class", "class_up", "class_up", "class_down", "undo"),
    ("criterion_errors", "naive_bayes", "hold_out", "learn_from_test"),
)
_DIALOGS = ("export", "export", "export_slides", "export_animation", "insert_scenes", "best_pairs")
_HOMEWORK = ("homework", "mark_homework")
_PRACTICE = ("practise", "practise_scene")
_LONG_EXPORTS = 2
_ON_SLIDE = "slide: "
_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
_PRESENTER_KEYS = [*["Right"] * 30, *["Shift+W"] * 15, "Shift+G", "Shift+G", *"DD", "Return"]
_TOOL_KEYS = [*"PPPSVVEX1122IIUO", "Shift+E"]


def _allowed(actions):
    return {name: action for name, action in actions.items() if not name.startswith(_BARRED)}


class Monkey(Hand):
    def __init__(self, window, watch, folder, seed, often):
        super().__init__(window, watch)
        self.folder, self.random, self._files, self._to_run = folder, Random(seed), [], {}
        self._long_exports, self._tricks = Counter(), self._weighted_tricks(often)
        self.actions, self.invariants = _allowed(window.commands.actions), Invariants(window, watch, seed)
        self._adopt(window.commands.actions, "")
        window.presenting.made.connect(self._adopt_slide_commands)
        outputs.print_out = lambda *_: None  # the Export dialog's button must reach no printer either
        self._shortcuts = [each.shortcut().toString() for each in self.actions.values() if each.shortcuts()]
        # A button's menu and a dragged scene run an event loop of their own, inside the action that began it.
        self._level, self._rescue = QThread.currentThread().loopLevel(), QTimer(window, interval=10)
        self._rescue.timeout.connect(self._leave_inner_loop)
        self._rescue.timeout.connect(watch.breathe)
        self._rescue.start()

    def _adopt(self, actions, prefix):
        for name, action in actions.items():
            if name.startswith(_BARRED):
                action.triggered.disconnect()  # so that no key can reach it either
            else:
                self.watch.reach.count(prefix + name, action)

    def _adopt_slide_commands(self, presenter):
        for window in (presenter, presenter.console):
            self._adopt(window.findChild(Commands, options=_CHILDREN).actions, _ON_SLIDE)

    def _leave_inner_loop(self):
        if QThread.currentThread().loopLevel() > self._level:
            self._answer() if isinstance(self.front, QMenu) else self.key("Esc")

    def chance(self, probability):
        return self.random.random() < probability

    def spot(self, widget, beyond=0.0):
        x, y = (self.random.uniform(-beyond, 1 + beyond) for _ in range(2))
        return QPoint(int(x * widget.width()), int(y * widget.height()))

    def _weighted_tricks(self, often):
        """Those named in `often` together weigh as much as all tricks did."""
        tricks = {self.draw: 20, self.poke: 20, self.command: 22, self.strike: 8, self.zoom: 4, self.switch: 8}
        tricks |= {self.fill_in: 5, self.paste: 2, self.browse: 1.5, self.resize: 0.5, self.rest: 1}
        tricks |= {self.judge: 4, self.present: 3, self.touch: 2, self.visit: 1.5}
        tricks |= {MethodType(errand, self): weight for errand, weight in errands.ERRANDS.items()}
        named, total = {trick.__name__: trick for trick in tricks}, sum(tricks.values())
        assert set(often) <= named.keys(), f"the tricks are {', '.join(named)}"
        return tricks | {named[name]: total / len(often) for name in often}

    def trick(self):
        if self.window.document.scene.text and self.chance(0.3):  # A text slide disables most commands.
            self.run("previous_scene")
        with contextlib.suppress(Interrupted):
            self.random.choices(list(self._tricks), list(self._tricks.values()))[0]()
        self.finish()

    def finish(self, behind=None):
        """Let go, and deal with all that is in front of the main window, or of the dialog `behind`."""
        self.let_go()
        for turn in range(200):
            self.watch.read_screen()
            self.invariants.check()
            if self.front is self.window or self.front is behind:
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
            self.watch.reach.note("a job in the background")
            # QTest crashes if a window is deleted between a modifier and its key, as a finished job's is.
            strike = partial(self.key, random.choice([key for key in words.KEYS if "+" not in key]))
            random.choices([self.await_job, strike, partial(self.push, front.stop)], [8, 1, 1])[0]()
        elif isinstance(front, QMenu) and front.actions() and self.chance(0.9):
            self.click(front, front.actionGeometry(random.choice(front.actions())).center())
        elif isinstance(front, QColorDialog):  # left alone, as it can pick from the whole screen
            front.setCurrentColor(f"#{random.randrange(2**24):06x}")
            self.key("Return")
        elif isinstance(front, Presenter | Console):
            bound = [action.shortcut().toString() for action in front.actions() if action.shortcuts()]
            keys = [lambda: self.key(random.choice([*bound, *_PRESENTER_KEYS]))] * 7
            hands = [self.draw, self.draw, self.poke, self.zoom, self.touch, self.use_toolbar, self.drag_slider]
            remote, find = partial(errands.press_remote, self), partial(errands.find_command, self)
            random.choice([*hands, *keys, *[self.command] * 4, remote, remote, find, self.rest])()
        elif isinstance(front, PracticeWindow):
            keys = [lambda: self.key(random.choice(["F1", "F2", "F2", "Ctrl+PgDown", "Ctrl+PgUp", "Tab"]))] * 2
            answers = [partial(errands.answer_a_part, self)] * 2
            random.choice([self.poke, self.poke, self.poke, self.zoom, *keys, *answers])()
        elif isinstance(front, Manual) and self.chance(0.3):
            self.key("Esc")
        elif self.chance(0.65) or self._unused(front):
            self.poke()
        elif buttons := [each for each in front.findChildren(QPushButton) if each.isVisible()]:
            self.push(random.choice(buttons))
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
        if ".png" in chooser.selectedNameFilter():
            suffix, data = words.picture(self.random)
            (picture := self.folder / f"picture{suffix}").write_bytes(data)
            return picture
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
        self.push(self.random.choice([each for name, each in front.toolbar.buttons.items() if name != "stop"]))

    def drag_slider(self):
        """Where a slide has its first slider, if it has one."""
        presenter = self.window.presenting.presenter
        if self.front is presenter and sliders_of(presenter.shown, presenter.editing.current):
            self.drag(presenter, presenter.track(0).center().toPoint())

    def touch(self):
        stage = self._stage
        self.stroke(stage, [self.spot(stage) for _ in range(self.random.randint(1, 4))])

    def draw(self):
        stage = self._stage
        if self.chance(0.5):
            stage.setFocus()
            self.key(self.random.choice(_TOOL_KEYS))
        self.draw_on(stage, stage.canvas if isinstance(stage, Stage) else None)

    def draw_on(self, stage, canvas):
        random = self.random
        for _ in range(random.randint(0, 4)):
            self.click(stage, self.spot(stage), random.choice(_BUTTONS), random.choice(_MODIFIERS))
        self.drag(stage, random.choice(self._targets(stage, canvas) or [self.spot(stage)]))

    def _targets(self, stage, canvas):
        """Half of the time, the labels, means, handles and points that show."""
        if self.chance(0.5) or not (canvas and canvas.isVisible()):
            return []
        pointer = canvas.pointer_at(np.zeros(2))
        plot, pixels = pointer.plot, [label.box.center().toTuple() for label in pointer.labels]
        pixels += [*mean_pixels(plot)] if plot.analysis.members else []
        for position, member in enumerate(plot.analysis.members):
            pixels += [*handle_pixels(plot, position)] if has_handles(plot) else [*pixels_of(plot, member.index)[:2]]
        return [QPoint(round(x), round(y)) for x, y in pixels if 0 < x < stage.width() and 0 < y < stage.height()]

    def drag(self, widget, at, over=None):
        """Across the widget and a little beyond, or across its ancestor `over`."""
        random, front, over = self.random, self.front, over or widget
        self.press(widget, at, random.choice(_BUTTONS), random.choice(_MODIFIERS))
        for _ in range(random.randint(1, 5)):
            if not isValid(widget) or self.front is not front:
                break
            self.move(over, self.spot(over, 0.2))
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
        if unused and isinstance(widget, QAbstractButton):
            self.push(widget)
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

    @property
    def _place_of_commands(self):
        """The table of commands that the window in front has, and the prefix under which they are counted."""
        if self.window.presenting.presentation.running:
            return self.window.presenting.presenter.commands, _ON_SLIDE
        return self.window.commands, ""

    @property
    def offered(self):
        commands, _ = self._place_of_commands
        return _allowed(commands.actions)

    def run(self, name):
        """Choose a command from its menu."""
        commands, _ = self._place_of_commands
        action = commands.actions[name]
        if menu := next((each for each in commands.menus.values() if action in each.actions()), None):
            self._choose_from(menu, lambda: action, f"command {name}")
        else:
            with self.act(f"unlisted {action.text()}"):
                action.trigger()

    def pick(self, menu, title):
        """From a menu that is filled as it opens, if it has such an entry."""
        self._choose_from(menu, lambda: next((each for each in menu.actions() if each.text() == title), None), title)

    def _choose_from(self, menu, find_action, description):
        with self.act(description):
            menu.popup(self.front.geometry().center())
            if (action := find_action()) and action.isEnabled():
                menu.setActiveAction(action)
                self.tap(Qt.Key.Key_Return)
            else:
                self.tap(Qt.Key.Key_Escape)

    def confirm(self, dialog):
        if self.front is dialog:
            self.push(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok))

    def command(self):
        """First any that has not run here and now can, then all in turn."""
        counts, (_, prefix), offered = self.watch.reach.commands, self._place_of_commands, self.offered
        if unused := [name for name, action in offered.items() if action.isEnabled() and not counts[prefix + name]]:
            self.run(self.random.choice(unused))
            return
        waiting = self._to_run[prefix] = self._to_run.get(prefix) or self.random.sample(sorted(offered), len(offered))
        self.run(waiting.pop())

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
