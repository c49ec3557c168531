"""The commands for students. The modules of practice are imported when it begins, which keeps the start light."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gdgui.base.i18n import mark, tr_scene
from gdgui.io.examples import EXAMPLES
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.lecture import while_presenting
from gdgui.ui.commands.table import Command


def _opener(context: Context) -> Callable[[Any], None]:
    from gdgui.ui.practice.window import practise

    return partial(practise, context.parent, context.editing.scene, context.editing.palette)


def _practise(context: Context) -> None:
    from gdgui.ui.practice.sources import find_course, last_source

    find_course(context.parent, last_source(), context.editing.scene, _opener(context))


def _practise_on_scene(context: Context) -> None:
    from gdgui.ui.practice.sources import find_scene_course

    find_scene_course(context.parent, context.editing.scene, _opener(context))


def _practise_on_deck(context: Context) -> None:
    from gdgui.ui.practice.sources import choose_deck

    choose_deck(context.parent, _opener(context))


def _show_worked_example(context: Context) -> None:
    example = EXAMPLES[0]
    context.opener.replace_with((example.scene(),), tr_scene(example.title))
    context.shell.show_panel("derivation")


_ALSO = mark("practice, exercises, quiz, check my answer")
PRACTICE = (
    Command("worked_example", mark("See the Worked Example"), _show_worked_example, listed=False),
    Command("practise", mark("&Practise"), _practise, also=_ALSO, blocker=while_presenting),
    Command(
        "practise_scene",
        mark("Practise on This Scene"),
        _practise_on_scene,
        also=_ALSO,
        blocker=while_presenting,
        listed=False,
    ),
    Command(
        "practise_deck",
        mark("Practise on a Deck…"),
        _practise_on_deck,
        also=_ALSO,
        blocker=while_presenting,
        listed=False,
    ),
)
