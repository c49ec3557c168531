"""A run is made of rounds: tricks on a new deck, then the proofs that no work has been lost."""

import threading
import time
from dataclasses import replace
from itertools import count, cycle
from random import Random

import numpy as np
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from gdengine.core.points import Points
from gdengine.core.projection import Columns
from gdengine.problem import Category, Problem
from gdgui import cli
from gdgui.io.decks.deck import write_deck
from gdgui.model.scene import Viewpoint, scene_of
from gdgui.session import recovery, task
from gdgui.ui.application import FailureReporter
from gdgui.ui.widgets import job
from gdgui.ui.window import Window
from tests.model.machine import by_value
from tests.model.random_edits import OPENINGS
from tests.ui.monkey.play import Monkey
from tests.ui.monkey.watch import Watch

_ROUND = 400  # actions
_SHARE_OPENED = 0.7  # of the rounds; the others begin on a blank canvas
_DELAYS = (0, 0, 0.02, 0.1)  # seconds before a task begins


def _without_views(deck):
    return [by_value(replace(scene, viewpoint=Viewpoint())) for scene in deck]


def _delay_tasks(seed):
    """As on a slower computer, so that the monkey gets to act between a task's start and its result."""
    run, random = task._run, Random(seed)

    def run_late(*arguments):
        time.sleep(random.choice(_DELAYS))
        run(*arguments)

    task._run = run_late


class Rounds:
    def __init__(self, monkey):
        self.monkey, self.watch, self.document = monkey, monkey.watch, monkey.window.document
        self._history = None
        self._note_start()
        self.document.changed.connect(self._note_start)

    def _note_start(self):
        if self.document.history is not self._history:
            self._history, self._start = self.document.history, self.document.deck

    def play(self, actions):
        monkey, watch = self.monkey, self.watch
        # A job that ends at once never shows its dialog. In two rounds of three, none is waited for.
        job_waits = cycle([0, 0, job.UNNOTICED])
        while watch.actions < actions:
            job.UNNOTICED = next(job_waits)
            end = min(watch.actions + _ROUND, actions)
            if monkey.chance(_SHARE_OPENED):
                self.open_scene(monkey.random.choice(list(OPENINGS.values()))())
            while watch.actions < end:
                monkey.trick()
            self.undo_all()
            self.save_and_reopen()
            self.discarding("new")
            watch.weigh(pooled=sum(1 + len(row.findChildren(QWidget)) for row in monkey.window.classes.rows))

    def _all_the_way(self, name):
        for steps in count():
            if not self.monkey.actions[name].isEnabled():
                return steps
            self.monkey.key(self.monkey.actions[name].shortcut().toString())
            assert steps < 5000, f"{name} has no end"

    def undo_all(self):
        self.monkey.window.stage.setFocus()  # a field would undo its own text
        self.monkey.finish()
        self._all_the_way("redo")
        end = _without_views(self.document.deck)
        self._all_the_way("undo")
        self.watch.expect("undo restores", _without_views(self.document.deck) == _without_views(self._start))
        self._all_the_way("redo")
        self.watch.expect("redo returns", _without_views(self.document.deck) == end)

    def discarding(self, name):
        self.monkey.run(name)
        while isinstance(box := self.monkey.front, QMessageBox):
            (button,) = (each for each in box.buttons() if box.buttonRole(each) == box.ButtonRole.DestructiveRole)
            self.monkey.push(button)

    def _with_file(self, name, path):
        self.monkey.run(name)
        assert isinstance(self.monkey.front, QFileDialog), self.monkey.front
        self.monkey.choose(path)
        self.monkey.await_job()
        said = self.monkey.front.text() if isinstance(self.monkey.front, QMessageBox) else ""
        self.watch.expect(f"{name} succeeds", self.document.path == path, said)
        self.monkey.finish()

    def open_scene(self, scene):
        write_deck(path := self.monkey.folder / "opening.gdeck", (scene,))
        self._with_file("open", path)

    def save_and_reopen(self):
        deck, path = self.document.deck, self.monkey.folder / f"round {self.watch.actions}.gdeck"
        self._with_file("save_as", path)
        if path.exists():
            self.discarding("new")
            self._with_file("open", path)
            scenes = zip(map(by_value, deck), map(by_value, self.document.deck), strict=True)
            changes = [(old, new) for old, new in scenes if old != new]
            self.watch.expect("the deck reopens the same", not changes, str(changes)[:2000])

    def leave_while_busy(self):
        """Close the window while the errors of many classes in space are being integrated."""
        monkey = self.monkey
        classes = tuple(Category("", Points(each)) for each in np.random.default_rng(0).normal(size=(6, 12, 3)))
        self.open_scene(scene_of(Problem(("a", "b", "c"), classes, Columns.first(3), case=3), 3))
        monkey.run("panel_error")
        deadline = time.monotonic() + 30
        while threading.active_count() == 1 and time.monotonic() < deadline:
            monkey.wait(0.004)
        self.watch.expect("work runs at the end", threading.active_count() > 1)


def main(actions, seed, patience, folder, often=()):
    """Runs the app as `gdgui` does, so that it also ends as it would for a user."""
    watch = Watch(folder / "actions.log", patience)

    def play():
        (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
        QSettings().setValue("folder", str(folder))
        window.resize(1024, 768)
        try:
            rounds = Rounds(Monkey(window, watch, folder, seed, often))
            rounds.play(actions)
            rounds.leave_while_busy()
        except Exception as error:
            watch.caught(error)
        watch.conclude()
        (folder / "closing").touch()
        window.close()
        if watch.faults:  # a dialog may be keeping the window open
            QApplication.exit(1)

    seeded, seeds = np.random.default_rng, count(seed)
    np.random.default_rng = lambda seed=None: seeded(next(seeds) if seed is None else seed)  # for the spray
    # Only on Linux does the environment keep the user's own settings and unsaved work out of reach.
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    recovery.recovery_folder = lambda: folder / "recovery"
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QDesktopServices.openUrl = lambda link: True  # the manual's links must start no browser
    FailureReporter.install = lambda _: QTimer.singleShot(0, play)  # the watch takes the place of its messages
    _delay_tasks(seed)
    watch.install()
    return cli.main([]) or int(bool(watch.faults))
