"""Where exercises come from: a topic, the scene on show or a deck. Each is found in the background."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from gdgui.base.i18n import tr
from gdgui.explain.practice.exercises import exercises_of
from gdgui.explain.practice.topics import TOPICS, new_exercise
from gdgui.io.decks.deck import SUFFIX, read_deck
from gdgui.model.scene import Scene
from gdgui.session.practice import Course, course_on, saved_course
from gdgui.ui.widgets.job import Job
from gdgui.ui.widgets.messages import choose_file, name_filters

LAST_SOURCE = "practice"  # a key of the settings

Arrival = Callable[[Course], object]


def next_exercise(course: Course, scene: Scene) -> Scene:
    """In the notation of the `scene` on show."""
    number, notation = course.dropped + len(course.exercises), scene.problem.notation
    return new_exercise(TOPICS[course.source], number, notation, course.exercises, Random())


def last_source() -> str:
    return str(QSettings().value(LAST_SOURCE, ""))


def find_course(parent: QWidget, source: str, scene: Scene, arrive: Arrival) -> None:
    """The saved course of a source. Without one, the topic starts anew, or else the first topic is taken."""

    def find(_: object) -> Course:
        topic = source if source in TOPICS else next(iter(TOPICS))
        course = saved_course(source) or saved_course(topic) or Course(topic)
        if not course.exercises:
            course.add(next_exercise(course, scene))
        return course

    Job(parent, tr("Finding an exercise…"), find, arrive)


def find_scene_course(parent: QWidget, scene: Scene, arrive: Arrival) -> None:
    Job(parent, tr("Finding an exercise…"), lambda _: course_on("", exercises_of((scene,))), arrive)


def choose_deck(parent: QWidget, arrive: Arrival) -> None:
    """The deck is never opened in the main window, which would show it solved."""

    def read(path: Path) -> None:
        text = tr("Opening “{name}”…", name=path.name)
        Job(parent, text, lambda _: course_on(path.name, exercises_of(read_deck(path))), arrive)

    choose_file(parent, tr("Practise on a Deck"), name_filters(tr("Decks"), (SUFFIX,)), read)
