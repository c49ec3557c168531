"""The practice window. It stands in for the main window, whose panels, exports and commands would tell the answers."""

from collections.abc import Callable

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr, tr_scene
from gdgui.base.notation import one_line
from gdgui.explain.practice.attempt import Attempt
from gdgui.explain.practice.topics import TOPICS
from gdgui.model.scene import Scene
from gdgui.render.style import Palette
from gdgui.session.practice import Course, save_course
from gdgui.ui.practice.card import quiet_button
from gdgui.ui.practice.exercise_view import ExerciseView
from gdgui.ui.practice.sources import LAST_SOURCE, choose_deck, find_course, find_scene_course, next_exercise
from gdgui.ui.widgets.full_screen import FullScreen
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.keys import move_focus
from gdgui.ui.widgets.layout import Choice, column, configured, label, row, timer
from gdgui.ui.widgets.terms import TermTips

_SAVING_DELAY = 400  # milliseconds from a change to its saving
_SCENE, _DECK = "the scene", "a deck"  # choices that are neither a topic nor a course
_PREVIOUS_KEY, _NEXT_KEY = "Ctrl+PgUp", "Ctrl+PgDown"  # Without Ctrl they scroll a long step.
_open: list[QWidget] = []  # Nothing else keeps the window alive.


class PracticeWindow(QWidget):
    """It knows nothing of the open deck but a copy of the scene on show, so it can neither change nor lose it."""

    course: Course

    def __init__(self, main: QWidget, scene: Scene, palette: Palette) -> None:
        super().__init__()  # A window whose parent is hidden would have no place in the task bar.
        self._main, self._scene = main, scene
        self._hiding_main = FullScreen(main)
        self._own: Course | None = None  # the last course of a scene or a deck
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{tr('Practice')} – gdgui")
        self.leave = quiet_button(tr("Leave Practice"), self.close, "Esc")
        self.topics = configured(Choice(tr("Topic"), self.choose), minimumContentsLength=26, maxVisibleItems=20)
        self.counter, self.warning = label(), label(tone="danger", wrap=True)
        self.previous = quiet_button(tr("Previous"), lambda: self._turn(-1), _PREVIOUS_KEY)
        self.next = quiet_button(tr("Next"), lambda: self._turn(1), _NEXT_KEY)
        self.exercise = ExerciseView(palette)
        bar = configured(QFrame(), objectName="toolbar")
        row(self.topics, self.previous, self.counter, self.next, None, self.leave, owner=bar, spacing=8)
        bar.setContentsMargins(12, 7, 8, 7)
        column(self, bar, self.exercise, self.warning, spacing=0).setStretchFactor(self.exercise, 1)
        configured(self.warning, margin=8, visible=False)
        self._saving = timer(self, self._save, _SAVING_DELAY)
        TermTips(self)
        self._connect()

    def _connect(self) -> None:
        self.exercise.changed.connect(self._save_soon)
        self.exercise.next_wanted.connect(self.next.click)
        keys: dict[str, Callable[[], object]] = {
            "Esc": self.close,
            "Ctrl+Q": self._quit,
            _PREVIOUS_KEY: self.previous.click,
            _NEXT_KEY: self.next.click,
            "F1": lambda: self.exercise.current_card.hint_button.click(),
            "F2": lambda: self.exercise.current_card.step_button.click(),
        }
        for key, run in keys.items():
            configured(QShortcut(QKeySequence(key), self), autoRepeat=False).activated.connect(run)

    def show_course(self, course: Course) -> None:
        self._finish_saving()
        self.course = course
        is_topic = course.source in TOPICS
        self._own = self._own if is_topic else course
        number, count = course.dropped + course.index + 1, len(course.exercises)
        of_count = tr("Exercise {number} of {count}", number=number, count=count)
        self.counter.setText(tr("Exercise {number}", number=number) if is_topic else of_count)
        self.previous.setEnabled(course.index > 0)
        self.next.setEnabled(is_topic or course.index + 1 < count)
        self.previous.setToolTip(_PREVIOUS_KEY if self.previous.isEnabled() else tr("This is the first exercise."))
        self.next.setToolTip(_NEXT_KEY if self.next.isEnabled() else tr("This is the last exercise."))
        self._show_topics()
        attempt = Attempt(course.exercises[course.index], course.works[course.index])
        self.exercise.show_attempt(attempt, self.next.isEnabled())
        QSettings().setValue(LAST_SOURCE, course.source)
        self._save_soon()

    def _show_topics(self) -> None:
        options = {name: tr(topic.title) for name, topic in TOPICS.items()}
        if self._own:
            options[self._own.source] = one_line(tr_scene(self._own.title)) or tr("Your scene")
        options |= {_SCENE: tr("The scene on show"), _DECK: tr("A deck from your teacher…")}
        self.topics.show_options(options, self.course.source)

    def choose(self, source: str) -> None:
        self._finish_saving()
        self._show_topics()  # The list keeps to the course on show until another has been found.
        if source == _DECK:
            choose_deck(self, self.show_course)
        elif source == _SCENE:
            find_scene_course(self, self._scene, self.show_course)
        elif self._own and source == self._own.source:
            self.show_course(self._own)
        elif source != self.course.source:
            find_course(self, source, self._scene, self.show_course)

    def _turn(self, way: int) -> None:
        course = self.course
        if course.index + way < len(course.exercises):
            course.index += way
            self.show_course(course)
            return

        def arrive(exercise: Scene) -> None:
            course.add(exercise)
            self.show_course(course)

        Job(self, tr("Finding an exercise…"), lambda _: next_exercise(course, self._scene), arrive)

    def _save_soon(self) -> None:
        if not self._saving.isActive():
            self._saving.start()

    def _finish_saving(self) -> None:
        if self._saving.isActive():
            self._saving.stop()
            self._save()

    def _save(self) -> None:
        try:
            save_course(self.course)
            self.warning.hide()
        except UserError as error:
            configured(self.warning, text=tr("Your answers cannot be kept. {reason}", reason=error), visible=True)

    def take_over(self) -> None:
        _show_in_place_of(self._main, self)
        self._hiding_main.hide()

    def _quit(self) -> None:
        self.close()
        self._main.close()  # It asks about unsaved work.

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finish_saving()
        self._hiding_main.cancel()
        self._hiding_main.deleteLater()
        _show_in_place_of(self, self._main)


def _show_in_place_of(old: QWidget, new: QWidget) -> None:
    """To the user they are one window, which stays where it was moved and as large as it was made."""
    new.restoreGeometry(old.saveGeometry())
    new.show()
    new.activateWindow()


def practise(main: QWidget, scene: Scene, palette: Palette, course: Course) -> None:
    window = PracticeWindow(main, scene, palette)
    _open[:] = [window]
    window.show_course(course)
    window.take_over()
