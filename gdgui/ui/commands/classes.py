"""The Classes menu."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QInputDialog

from gdgui.base.i18n import mark, tr
from gdgui.base.limits import MAX_CLASSES
from gdgui.base.notation import class_title, indexed
from gdgui.model import edits
from gdgui.model.scene import COLOURS, Scene
from gdgui.ui.commands.edit import relabel
from gdgui.ui.commands.table import Command, Menu
from gdgui.ui.widgets.layout import configured, menu_text

if TYPE_CHECKING:
    from gdgui.ui.window import Window


def _count(window: "Window") -> int:
    return len(window.editing.scene.looks)


def _add(window: "Window") -> None:
    if window.editing.edit(tr("Add Class"), edits.add_class):
        window.editing.set(current=_count(window) - 1)


def _rename(window: "Window") -> None:
    editing, index = window.editing, window.editing.current
    dialog = configured(QInputDialog(window), windowTitle=tr("Rename Class"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(tr("The name of {symbol}", symbol=indexed("ω", index)))
    dialog.setTextValue(editing.scene.problem.classes[index].name)
    dialog.textValueSelected.connect(
        lambda name: editing.edit(tr("Rename Class"), lambda scene: edits.rename_class(scene, index, name))
    )
    dialog.open()


def _recolour(window: "Window") -> None:
    editing, index = window.editing, window.editing.current
    for slot, colour in enumerate(COLOURS[: QColorDialog.customCount()]):
        QColorDialog.setCustomColor(slot, QColor(colour))
    dialog = QColorDialog(QColor(editing.scene.looks[index].colour), window)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.colorSelected.connect(
        lambda colour: editing.edit(tr("Recolour Class"), lambda scene: edits.recolour(scene, index, colour.name()))
    )
    dialog.open()


def _clear(window: "Window") -> None:
    window.editing.edit(tr("Clear Class"), lambda scene: edits.clear_class(scene, window.editing.current))


def _delete(window: "Window") -> None:
    window.editing.edit(tr("Delete Class"), lambda scene: edits.delete_class(scene, window.editing.current))


def _choose(index: int) -> Command:
    def choose(window: "Window") -> None:
        window.editing.set(current=index)
        if window.editing.selection and window.editing.tool == "select":
            relabel(window.editing, index)

    def title(scene: Scene) -> str:
        return menu_text(class_title(scene.problem, index)[:60]) if index < len(scene.looks) else indexed("ω", index)

    return Command(
        f"class_{index + 1}",
        indexed("ω", index),
        choose,
        (str(index + 1),),
        blocker=lambda window: None if index < _count(window) else tr("There is no such class yet."),
        checked=lambda window: window.editing.current == index,
        retitle=lambda window: title(window.editing.scene),
    )


def _next(window: "Window") -> None:
    window.editing.set(current=(window.editing.current + 1) % _count(window))


def _has_no_points(window: "Window") -> str | None:
    empty = not len(window.editing.scene.problem.classes[window.editing.current].points)
    return tr("This class has no points.") if empty else None


def _is_full(window: "Window") -> str | None:
    return tr("A scene holds at most {limit} classes.", limit=MAX_CLASSES) if _count(window) >= MAX_CLASSES else None


MENU = Menu(
    "classes",
    mark("&Classes"),
    (
        Command("add_class", mark("&Add Class"), _add, ("N",), icon="plus", blocker=_is_full),
        Menu("choose", mark("C&hoose"), tuple(map(_choose, range(9)))),
        Command("next_class", mark("&Next Class"), _next, ("0",)),
        None,
        Command("rename_class", mark("&Rename…"), _rename, ("F2",)),
        Command("recolour_class", mark("C&olour…"), _recolour),
        Command("clear_class", mark("C&lear Its Points"), _clear, blocker=_has_no_points),
        Command(
            "delete_class",
            mark("&Delete Class"),
            _delete,
            blocker=lambda window: None if _count(window) > 1 else tr("The last class cannot be deleted."),
        ),
    ),
)
