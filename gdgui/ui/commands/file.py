"""The File menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from gdgui.base.i18n import mark, tr, tr_scene
from gdgui.io.examples import EXAMPLES, Example
from gdgui.model import edits
from gdgui.model.scene import blank_scene
from gdgui.session.recent import forget_all, recent_files
from gdgui.ui.commands.context import Context
from gdgui.ui.commands.export import EXPORTS
from gdgui.ui.commands.practice import PRACTICE
from gdgui.ui.commands.table import Command, Key, Menu, MenuRole
from gdgui.ui.widgets.layout import menu_text, tip


def _new(context: Context) -> None:
    """A course keeps one divisor and one notation throughout, so they stay."""
    before = context.scene.problem
    scene = edits.with_problem(blank_scene(), estimator=before.estimator, notation=before.notation)
    context.opener.replace_with((scene,), "")


def _fill_recent(context: Context, menu: QMenu) -> None:
    files = recent_files()
    for path in files:
        twins = sum(other.name == path.name for other in files) > 1
        title = f"{path.name} – {path.parent}" if twins else path.name
        menu.addAction(menu_text(title), partial(context.opener.open, path)).setToolTip(tip(str(path)))
    menu.addSeparator()
    menu.addAction(tr("&Clear the List") if files else tr("No files yet"), forget_all).setEnabled(bool(files))


def _fill_examples(context: Context, menu: QMenu) -> None:
    def show(example: Example) -> None:
        context.opener.replace_with((example.scene(),), tr_scene(example.title))

    for example in EXAMPLES:
        action = menu.addAction(menu_text(tr_scene(example.title)), partial(show, example))
        action.setToolTip(tip(tr_scene(example.caption)))


# Qt knows no standard keys for Save As and Quit on Windows, so they are spelt out too.
MENU = Menu(
    "file",
    mark("&File"),
    (
        Command("new", mark("&New"), _new, (Key.New,)),
        Command(
            "open",
            mark("&Open…"),
            lambda context: context.opener.choose(),
            (Key.Open,),
            also=mark("import, load, table, CSV, Excel"),
        ),
        Menu("recent", mark("Open &Recent"), fill=_fill_recent),
        Menu("examples", mark("E&xamples"), fill=_fill_examples, also=mark("data sets")),
        None,
        Command("save", mark("&Save"), lambda context: context.saver.save(), (Key.Save,)),
        Command("save_as", mark("Save &As…"), lambda context: context.saver.save_as(), (Key.SaveAs, "Ctrl+Shift+S")),
        None,
        *EXPORTS,
        *PRACTICE,
        None,
        Command(
            "quit", mark("&Quit"), lambda context: context.parent.close(), ("Ctrl+Q", Key.Quit), role=MenuRole.QuitRole
        ),
    ),
    only="window",
)
