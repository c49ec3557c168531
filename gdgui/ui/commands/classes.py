"""The commands for classes. They act on the current class, and its card offers them too."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QInputDialog

from gdgui.base.i18n import mark, tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.notation import indexed
from gdgui.base.symbols import DEFAULT, class_symbol, class_title
from gdgui.model import edits
from gdgui.model.scene import COLOURS
from gdgui.session.choices import CLASS_KEYS, choose_class, why_no_class
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.edit import relabel
from gdgui.ui.commands.table import Command, Menu
from gdgui.ui.widgets.layout import configured, menu_text

_LONGEST_TITLE = 60  # characters


def _count(context: Context) -> int:
    return len(context.scene.looks)


def _take_class(context: Context, index: int) -> None:
    editing, is_new = context.editing, index == _count(context)
    choose_class(editing, index)
    if editing.current == index:  # Otherwise a message has said why not.
        name = class_title(editing.scene.problem, index)
        context.announce(tr("New class: {name}", name=name) if is_new else tr("Class: {name}", name=name))


def _add(context: Context) -> None:
    _take_class(context, _count(context))


def _rename(context: Context) -> None:
    editing, index = context.editing, context.editing.current
    dialog = configured(QInputDialog(context.parent), windowTitle=tr("Rename Class"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(tr("The name of {symbol}", symbol=class_symbol(editing.scene.problem, index)))
    dialog.setTextValue(editing.scene.problem.classes[index].name)
    dialog.textValueSelected.connect(
        lambda name: editing.edit(tr("Rename Class"), lambda scene: edits.rename_class(scene, index, name))
    )
    dialog.open()


def _recolour(context: Context) -> None:
    editing, index = context.editing, context.editing.current
    for slot, colour in enumerate(COLOURS[: QColorDialog.customCount()]):
        QColorDialog.setCustomColor(slot, QColor(colour))
    dialog = QColorDialog(QColor(editing.scene.looks[index].colour), context.parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.colorSelected.connect(
        lambda colour: editing.edit(tr("Recolour Class"), lambda scene: edits.recolour(scene, index, colour.name()))
    )
    dialog.open()


def _clear(context: Context) -> None:
    context.editing.edit(tr("Clear Class"), lambda scene: edits.clear_class(scene, context.editing.current))


def _delete(context: Context) -> None:
    context.editing.edit(tr("Delete Class"), lambda scene: edits.delete_class(scene, context.editing.current))


def _move(name: str, title: str, way: int, why_not: str) -> Command:
    def move(context: Context) -> None:
        index = context.editing.current
        context.editing.edit(tr("Move Class"), lambda scene: edits.move_class(scene, index, index + way))

    def blocker(context: Context) -> str | None:
        return None if 0 <= context.editing.current + way < _count(context) else tr(why_not)

    return Command(name, title, move, hint=mark("You can also drag the class to its place."), blocker=blocker)


def _choose(index: int) -> Command:
    def choose(context: Context) -> None:
        editing, selection = context.editing, context.editing.selection
        _take_class(context, index)
        if selection and editing.current == index and editing.tool == "select":
            editing.select(selection)  # Adding a class has cleared the selection.
            relabel(editing, index)

    def title(context: Context) -> str:
        scene = context.scene
        if index < len(scene.looks):
            return menu_text(class_title(scene.problem, index)[:_LONGEST_TITLE])
        symbol = class_symbol(scene.problem, index)
        return tr("Add {name}", name=symbol) if index == len(scene.looks) else symbol

    return Command(
        f"class_{index + 1}",
        indexed(DEFAULT.category, index),
        choose,
        (CLASS_KEYS[index],),
        blocker=lambda context: why_no_class(context.scene, index),
        checked=lambda context: context.editing.current == index,
        retitle=title,
    )


def _next(context: Context) -> None:
    _take_class(context, (context.editing.current + 1) % _count(context))


def _has_no_points(context: Context) -> str | None:
    empty = not len(context.scene.problem.classes[context.editing.current].points)
    return tr("This class has no points.") if empty else None


def _is_alone(context: Context) -> str | None:
    return None if _count(context) > 1 else tr("There is only one class.")


def _is_last(context: Context) -> str | None:
    return None if _count(context) > 1 else tr("The last class cannot be deleted.")


def _is_full(context: Context) -> str | None:
    return tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES) if _count(context) >= MAX_CLASSES else None


MENU = Menu(
    "classes",
    mark("&Classes"),
    (
        Command("add_class", mark("&Add Class"), _add, ("N",), icon="plus", blocker=_is_full),
        Menu("choose", mark("C&hoose"), tuple(map(_choose, range(len(CLASS_KEYS))))),
        Command("next_class", mark("&Next Class"), _next, ("0",), blocker=_is_alone),
        None,
        Command("rename_class", mark("&Rename…"), _rename, ("F2",)),
        Command("recolour_class", mark("C&olour…"), _recolour, also=mark("color")),
        Command("clear_class", mark("C&lear Its Points"), _clear, blocker=_has_no_points),
        Command("delete_class", mark("&Delete Class"), _delete, blocker=_is_last),
        None,
        _move("class_up", mark("Move &Up"), -1, mark("This is the first class.")),
        _move("class_down", mark("Move Do&wn"), 1, mark("This is the last class.")),
    ),
    also=mark("category"),
)
