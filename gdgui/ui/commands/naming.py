"""Commands for what things are called: the deck's notation and the axes' names."""

from gdengine.problem import NotationName
from gdgui.base.i18n import mark, tr
from gdgui.base.symbols import NOTATIONS, phrase
from gdgui.model import edits
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.table import Command, Menu, needs_figure, opening
from gdgui.ui.dialogs.axis_names import AxisNamesDialog


def _notation(name: NotationName) -> Command:
    notation = NOTATIONS[name]

    def choose(context: Context) -> None:
        document = context.presenting.deck_editing().document
        deck = tuple(edits.with_notation(scene, name) for scene in document.deck)
        document.edit_deck(tr("Change Notation"), deck, document.index)

    def title(context: Context) -> str:
        sample = "" if notation.by_name else phrase(notation, ": {class_i}, {prior_i}, {g_i}")
        return tr(notation.title) + sample

    return Command(
        f"notation_{name}",
        notation.title,
        choose,
        checked=lambda context: context.scene.problem.notation == name,
        retitle=title,
    )


def _no_columns(context: Context) -> str | None:
    on_columns = context.scene.problem.projection.editable
    return needs_figure(context) or (None if on_columns else tr("Axes that mix features keep their names."))


NOTATION_MENU = Menu("notation", mark("Notation"), tuple(map(_notation, NOTATIONS)), also=mark("symbols, textbook"))
RENAME_AXES = Command("rename_axes", mark("Rename Axes…"), opening(AxisNamesDialog), blocker=_no_columns)
