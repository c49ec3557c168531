"""The menus that only a presented slide has: what stands beside its picture, and moving through the talk."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gdgui.base.i18n import mark, tr
from gdgui.explain.charts import CHARTS, TITLES, why_no_chart, with_aside
from gdgui.explain.charts.columns import AT_THE_PROBE
from gdgui.model import edits
from gdgui.model.scene import Aside, Scene
from gdgui.session.choices import TOOL_CHOICES
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu, Run, editing_with, needs_figure, with_blocker
from gdgui.ui.presenter.presenter import Presenter

_FIRST, _LAST = mark("This is the first scene."), mark("This is the last scene.")
_CHANGE_ASIDE = mark("Change What Stands Beside the Picture")


def _presenting(act: Callable[[Presenter], str | None]) -> Run:
    """A command's `run`. `act` returns what to tell the lecturer, such as why nothing has happened."""

    def run(context: Context) -> None:
        assert context.presenter
        if message := act(context.presenter):
            context.editing.said.emit(message)

    return run


def _next_step(presenter: Presenter) -> str | None:
    return None if presenter.presentation.forward() else tr(_LAST)


def _previous_step(presenter: Presenter) -> str | None:
    return None if presenter.presentation.back() else tr(_FIRST)


def _skip(way: int) -> Run:
    def skip(presenter: Presenter) -> str | None:
        presentation = presenter.presentation
        return None if presentation.go_to(presentation.index + way) else tr(_LAST if way > 0 else _FIRST)

    return _presenting(skip)


def _go_to_end(context: Context) -> None:
    presentation = context.presenting.presentation
    presentation.go_to(len(presentation.deck) - 1)


def _stop(context: Context) -> None:
    context.presenting.presentation.stop()


def _escape(context: Context) -> None:
    if context.document.in_gesture:
        context.document.cancel()
    elif TOOL_CHOICES[context.editing.tool].inks:
        context.editing.set(tool="probe")
    else:
        _stop(context)


def _is_posteriors(scene: Scene) -> bool:
    return scene.aside == "probe" and scene.form == "posterior"


def _beside(scene: Scene, name: Aside) -> Scene:
    """The scene with this aside. If that needs a probe and there is none, one is put amid the means."""
    if name in AT_THE_PROBE and not scene.probe and (members := scene.analysis.members):
        scene = edits.with_probe(scene, np.mean([member.own.mean for member in members], axis=0))
    return with_aside(scene, name)


def _aside(name: Aside) -> Command:
    def choose(scene: Scene) -> Scene:
        return _beside(replace(scene, form="log") if name == "probe" and _is_posteriors(scene) else scene, name)

    return Command(
        f"aside_{name}",
        TITLES[name],
        editing_with(_CHANGE_ASIDE, choose),
        blocker=lambda context: why_no_chart(context.scene, name) if name in CHARTS else None,
        checked=lambda context: context.scene.aside == name and not _is_posteriors(context.scene),
    )


_BESIDE = Menu(
    "aside",
    mark("&Beside the Picture"),
    (
        Command(
            "aside_posteriors",
            mark("The posteriors at the probe"),
            editing_with(_CHANGE_ASIDE, lambda scene: _beside(replace(scene, form="posterior"), "probe")),
            checked=lambda context: _is_posteriors(context.scene),
        ),
        *(_aside(name) for name in TITLES if name not in CHARTS),
        Menu("aside_charts", mark("Tables and Charts"), tuple(map(_aside, CHARTS))),
        None,
        Command("swap_band", mark("Swap the Formula and the Numbers"), _presenting(Presenter.swap_band), ("Shift+F",)),
        # On a Czech or French keyboard one of the signs is a class's key, so the arrows serve too.
        Command("slider_up", mark("Slider Up"), _presenting(lambda view: view.nudge(1)), ("+", "=", "Shift+Up")),
        Command("slider_down", mark("Slider Down"), _presenting(lambda view: view.nudge(-1)), ("-", "Shift+Down")),
    ),
    only="slide",
)

# Presenters' remotes send the arrows, Page Up and Page Down, F5 and Esc in turn, and B or a full stop.
_MOVING = Menu(
    "slides",
    mark("&Slides"),
    (
        Command(
            "next_step",
            mark("Next Step"),
            _presenting(_next_step),
            ("Right", "Down", "PgDown", "Space", "Return", "Enter"),
            icon="next",
            interrupts=False,  # During a step's animation it only skips to the end.
        ),
        Command(
            "previous_step", mark("Previous Step"), _presenting(_previous_step), ("Left", "Up", "PgUp"), icon="previous"
        ),
        Command("skip_forward", mark("Next Scene"), _skip(1), ("Shift+Right",)),
        Command("skip_back", mark("Previous Scene"), _skip(-1), ("Shift+Left",)),
        Command(
            "first_scene", mark("First Scene"), lambda context: context.presenting.presentation.go_to(0), ("Home",)
        ),
        Command("last_scene", mark("Last Scene"), _go_to_end, ("End",)),
        Command("overview", mark("Go to a Scene…"), _presenting(Presenter.show_overview), ("Shift+G",), "overview"),
        None,
        Command("what_if", mark("What if…"), _presenting(Presenter.show_menu), ("Shift+W", "Menu"), icon="what_if"),
        Command("blank", mark("Blank the Screen"), _presenting(Presenter.blank), ("B", ".")),
        Command("go_on", mark("Go On Presenting"), _presenting(Presenter.raise_), ("F5", "Shift+F5"), listed=False),
        Command("escape", mark("Put the Pen Down, or Stop"), _escape, ("Esc",), interrupts=False),
        Command("stop", mark("Stop Presenting"), _stop, ("Shift+Esc",), icon="stop"),
    ),
    only="slide",
)
MENUS = (with_blocker(_BESIDE, needs_figure), _MOVING)
