"""Tricks that lead to controls which chance alone would seldom reach. Each is given the monkey."""

from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtWidgets import QApplication

from gdgui.explain.homework.answers import right_answer
from gdgui.explain.step_kinds import STEP_KINDS
from gdgui.model.rivals import RIVALS
from gdgui.ui.dialogs.export.dialog import ExportDialog
from gdgui.ui.dialogs.finder import Finder
from gdgui.ui.dialogs.marking import MarkingDialog
from gdgui.ui.dialogs.scene import SceneDialog
from gdgui.ui.panels.probe import ProbePanel
from gdgui.ui.panels.rival import RivalPanel
from tests.ui.monkey import words

_REMOTE_KEYS = ("PgDown", "PgDown", "PgUp", "Right", "Left", "F5", "Shift+F5", "B", ".")


def _shown(monkey, kind):
    return next((each for each in monkey.window.findChildren(kind) if each.isVisible()), None)


def find_command(monkey):
    """By the beginning of its title, in the main window or on a slide."""
    monkey.run("find")
    if isinstance(monkey.front, Finder):
        random = monkey.random
        title = random.choice(list(monkey.offered.values())).text().replace("&", "")
        monkey.type(title[: random.randint(3, 30)] if monkey.chance(0.85) else words.entry(random))
        for _ in range(random.choice([0, 0, 1, 3])):
            monkey.key(random.choice(["Down", "Down", "Up", "PgDown", "Backspace"]))
        monkey.key("Return")


def compare_with(monkey):
    """The data change while the rival's boundary and errors are still being computed."""
    monkey.run(monkey.random.choice(RIVALS).name)
    for _ in range(3):
        if monkey.front is monkey.window and (panel := _shown(monkey, RivalPanel)):
            monkey.drag(panel.slider, monkey.spot(panel.slider)) if monkey.chance(0.6) else monkey.poke(panel)
        if monkey.front is monkey.window:
            monkey.random.choice([monkey.draw, monkey.rest])()


def whiten(monkey):
    """The second gesture comes after the glide, and the first during it."""
    monkey.run("whiten")
    for trick in (monkey.draw, monkey.rest, monkey.zoom, monkey.draw):
        if monkey.front is monkey.window:
            trick()


def empty_a_coordinate(monkey):
    monkey.run("panel_probe")
    if panel := _shown(monkey, ProbePanel):
        fields = [each for each in panel.fields if each.isVisible()]
        for text in ("1.5", ""):
            monkey.enter(monkey.random.choice(fields), text)


def reorder_classes(monkey):
    """A row is taken by its upper edge, above the prior's slider."""
    if rows := [each for each in monkey.window.classes.rows if not each.visibleRegion().isEmpty()]:
        row = monkey.random.choice(rows)
        monkey.drag(row, QPoint(row.width() // 2, 3), over=monkey.window.classes)


def paste_picture(monkey):
    content = QMimeData()
    suffix, data = words.picture(monkey.random)
    content.setData({".png": "image/png", ".jpg": "image/jpeg", ".svg": "image/svg+xml"}[suffix], data)
    QApplication.clipboard().setMimeData(content)
    monkey.key("Ctrl+V")
    monkey.await_job()
    QApplication.clipboard().clear()  # Qt would delete the content after Python has gone.


def add_text_slide(monkey):
    """With or without words, a picture and the look of a title slide."""
    monkey.run("add_text")
    if not isinstance(dialog := monkey.front, SceneDialog):
        return
    form, random = dialog.words, monkey.random
    for field in random.sample([form.title, form.text, form.caption], 2):
        monkey.push(field)
        monkey.type(words.prose(random))
    if monkey.chance(0.5):
        monkey.push(form.title_slide)
    if monkey.chance(0.6):
        monkey.push(form.choose) if monkey.chance(0.5) else paste_picture(monkey)
        monkey.finish(behind=dialog)
    monkey.confirm(dialog)


def add_steps(monkey):
    """Each kind of step has fields of its own, and some are set on the preview's canvas."""
    monkey.run("caption")
    dialog = monkey.front
    for _ in range(3):
        if monkey.front is not dialog or not isinstance(dialog, SceneDialog):
            return
        kind = monkey.random.choice([*STEP_KINDS, *["data"] * 8])
        monkey.pick(dialog.steps.menu, STEP_KINDS[kind].title)
        monkey.watch.read_screen()
        for _ in range(2):
            if monkey.front is dialog:
                canvas = dialog.preview.canvas
                monkey.draw_on(canvas, canvas) if canvas.isVisible() else monkey.poke()
    if monkey.chance(0.8):
        monkey.confirm(dialog)


def export(monkey):
    """Any kind, with some settings changed while its preview is being built."""
    monkey.run("export")
    if not isinstance(dialog := monkey.front, ExportDialog):
        return
    with monkey.act("choose a kind of export"):
        monkey.random.choice(list(dialog.kinds.values())).trigger()
    for _ in range(4):
        if monkey.front is dialog:
            monkey.watch.read_screen()
            monkey.poke(dialog.choices) if monkey.chance(0.7) else monkey.rest()
    if monkey.front is dialog:
        monkey.push(dialog.buttons[monkey.random.choice(["save", "save", "copy"])])


def mark_homework(monkey):
    monkey.run("mark_homework")
    if isinstance(dialog := monkey.front, MarkingDialog):
        for button in (dialog.choose_answers, dialog.table, dialog.save):
            monkey.push(button)
            monkey.finish(behind=dialog)
        monkey.watch.reach.note("marks", dialog.marks is not None)
        if monkey.chance(0.7):
            monkey.key("Esc")


def answer_a_part(monkey):
    """In the practice window: rightly, wrongly, or with what cannot be read."""
    window = monkey.front
    view, random = window.exercise, monkey.random
    for name, field in random.choice(view.cards).fields.items():
        view.parts.ensureWidgetVisible(field)
        monkey.enter(field, right_answer(view.attempt.exercise, name) if monkey.chance(0.6) else words.answer(random))
        if monkey.front is not window or not field.isVisible():
            return


def press_remote(monkey):
    """The play button sends F5 and Esc in turn, and the blank button a key that is ":" in French."""
    monkey.strike_full_stop(":") if monkey.chance(0.2) else monkey.key(monkey.random.choice(_REMOTE_KEYS))


# With their weights among the tricks in the main window.
ERRANDS = {
    find_command: 2,
    compare_with: 2,
    whiten: 1.5,
    empty_a_coordinate: 1.5,
    reorder_classes: 1.5,
    paste_picture: 0.4,
    add_text_slide: 0.6,
    add_steps: 1.5,
    export: 1,
    mark_homework: 0.4,
}
