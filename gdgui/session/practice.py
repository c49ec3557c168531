"""The exercises that a student has had from one source, with the work on each. Each source has a file of its own."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.explain.practice.attempt import Work
from gdgui.explain.practice.exercises import exercises_of
from gdgui.io.atomic import write_atomically
from gdgui.io.decks.deck import deck_from_text, deck_text
from gdgui.model.scene import Deck, Scene

KEPT_EXERCISES = 30  # of a topic
_DIGEST_LENGTH = 16
_DAMAGE = (OSError, ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, UserError)

_text_of = lru_cache(maxsize=1)(deck_text)  # The work is saved far more often than the exercises change.


@dataclass
class Course:
    source: str  # a topic's name, or a digest of the exercises
    title: str = ""  # of exercises that are no topic's
    exercises: Deck = ()
    works: list[Work] = field(default_factory=list)  # one for each exercise
    index: int = 0  # of the exercise on show
    dropped: int = 0  # how many early exercises are no longer kept

    def add(self, exercise: Scene) -> None:
        """Go on to a new exercise."""
        self.dropped += len(self.exercises) >= KEPT_EXERCISES
        self.exercises = (*self.exercises, exercise)[-KEPT_EXERCISES:]
        self.works = [*self.works, Work()][-KEPT_EXERCISES:]
        self.index = len(self.exercises) - 1


def course_on(title: str, exercises: Deck) -> Course:
    """The course of a scene or a deck. It is known by its exercises, so the work on them is found again."""
    source = hashlib.sha256(deck_text(exercises).encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]
    return saved_course(source) or Course(source, title, exercises, [Work() for _ in exercises])


def practice_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / "practice"


def _file_of(source: str) -> Path:
    return practice_folder() / f"{source}.json"


def save_course(course: Course) -> None:
    content = {
        "title": course.title,
        "index": course.index,
        "dropped": course.dropped,
        "works": [asdict(work) for work in course.works],
        "exercises": _text_of(course.exercises),
    }
    try:
        practice_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        name, reason = practice_folder().name, error.strerror
        raise UserError(tr("“{name}” cannot be written ({reason}).", name=name, reason=reason)) from None
    write_atomically(_file_of(course.source), json.dumps(content, default=sorted).encode())


def saved_course(source: str) -> Course | None:
    """None if there is none, or if its file is damaged."""
    try:
        content = json.loads(_file_of(source).read_bytes())
        exercises = exercises_of(deck_from_text(content["exercises"]))
        works = [_work(each) for each in content["works"]]
        index = range(len(exercises))[content["index"]]
        course = Course(source, str(content["title"]), exercises, works, index, max(int(content["dropped"]), 0))
    except _DAMAGE:
        return None
    return course if len(works) == len(exercises) else None


def _work(plain: Any) -> Work:
    answers = {name: str(text) for name, text in plain["answers"].items()}
    return Work(answers, set(plain["checked"]), set(plain["hinted"]), set(plain["shown"]), set(plain["helped"]))
