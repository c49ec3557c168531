"""How much of the app a run has reached: the commands that it ran, the widgets that it saw and the controls it used."""

import re
import sys
from collections import Counter

from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSplitterHandle,
    QTabBar,
    QWidget,
)

from gdgui.model.rivals import RIVALS

FIELDS = QLineEdit | QAbstractSpinBox | QPlainTextEdit | QAbstractItemView
CONTROLS = FIELDS | QAbstractButton | QAbstractSlider | QComboBox | QTabBar | QSplitterHandle


def _is_ours(kind):
    return kind.__module__.startswith("gdgui.")


def _full_name(kind):
    return f"{kind.__module__.removeprefix('gdgui.ui.')}.{kind.__name__}"


def name_of_control(widget):
    """With the nearest of the app's own widgets around it. None for a part of another control, or of Qt's dialogs."""
    title = widget.text() if isinstance(widget, QAbstractButton) else ""
    title, owner = widget.accessibleName() or title, widget.parentWidget()
    while owner and not (owner.isWindow() or _is_ours(type(owner)) or isinstance(owner, CONTROLS)):
        owner = owner.parentWidget()
    if not (title and owner and _is_ours(type(owner))):
        return None
    return f"{type(owner).__name__}: " + " ".join(re.findall("[A-Za-z]{2,}", title.replace("&", ""))[:3])


class Reach:
    def __init__(self):
        self.commands, self.uses, self.states, self._shown = Counter(), Counter(), Counter(), set()

    def count(self, name, action):
        self.commands[name] += 0
        action.triggered.connect(lambda: self.commands.update([name]))

    def note(self, state, is_reached=True):
        self.states[state] += bool(is_reached)

    def see_scene(self, scene):
        states = {
            "a whitened plane": scene.whitened is not None,
            "a probe that lacks a feature": None in (scene.probe or ()),
            "a picture": scene.image,
            "a title slide": scene.title_slide,
            "a step that changes the data": any(any(step.data) for step in scene.steps),
            "a rival's setting": scene.problem.rival_settings,
            **{f"the rival {rival.name}": rival.name in scene.layers for rival in RIVALS},
        }
        for state, is_reached in states.items():
            self.note(state, is_reached)

    def see(self, widget):
        self._shown.add(type(widget))
        if isinstance(widget, CONTROLS) and widget.isEnabled() and (name := name_of_control(widget)):
            self.uses[name] += 0

    def use(self, widget):
        if isinstance(widget, CONTROLS) and widget.isEnabled() and (name := name_of_control(widget)):
            self.uses[name] += 1

    def is_new(self, widget):
        return self.uses.get(name_of_control(widget)) == 0 and widget.isEnabled()

    def report(self):
        modules = [module for name, module in list(sys.modules.items()) if name.startswith("gdgui.ui.")]
        classes = {each for module in modules for each in vars(module).values() if isinstance(each, type)}
        kinds = [each for each in classes if issubclass(each, QWidget) and _is_ours(each)]
        shown = {_full_name(kind): sum(issubclass(each, kind) for each in self._shown) for kind in kinds}
        print("reached:", dict(self.states))
        for what, counts in (("commands run", self.commands), ("widgets shown", shown), ("controls used", self.uses)):
            missed = sorted(name for name, count in counts.items() if not count)
            print(f"{what}: {len(counts) - len(missed)} of {len(counts)}; not", "; ".join(missed) or "–")
