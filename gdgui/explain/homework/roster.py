"""Whose exercise each scene of a homework's deck is."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gdgui.base.i18n import tr
from gdgui.base.numbers import shown
from gdgui.io.answers import plain_words
from gdgui.model.scene import Deck, Scene

_TITLE = re.compile(r"\w+ (?P<number>\d{1,9})(?: · (?P<name>.+))?")  # as a sheet titles its scene, in any language
_NUMBER = re.compile(r"(?:[^\W\d]+\.? ?|#)?(\d{1,9})(?:[.,]0*)?")  # 7, 7.0 or "Variant 7"


@dataclass(frozen=True, eq=False)
class Exercise:
    number: int
    name: str  # the student's, or empty
    scene: Scene

    @property
    def label(self) -> str:
        return f"{self.name} ({self.number})" if self.name else tr("Variant {number}", number=self.number)


def exercises_of(deck: Deck) -> tuple[Exercise, ...]:
    """A title gives the variant's number, so scenes may be moved or deleted. Failing that, its place does."""
    titles = [_TITLE.fullmatch(scene.title) for scene in deck]
    numbered = [
        Exercise(int(title["number"]), title["name"] or "", scene)
        for title, scene in zip(titles, deck, strict=True)
        if title
    ]
    if numbered and len({each.number for each in numbered}) == len(numbered):
        return tuple(numbered)
    return tuple(Exercise(number, "", scene) for number, scene in enumerate(deck, 1))


def _loosely(name: str) -> tuple[str, ...]:
    return tuple(sorted(plain_words(name))) or (name,)


class Roster:
    """Finds a student's exercise. Letter case, accents and the order of a name's words count only to part namesakes."""

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self._by_number = {each.number: each for each in exercises}
        self._by_name: defaultdict[tuple[str, ...], list[Exercise]] = defaultdict(list)
        for each in exercises:
            if each.name:
                self._by_name[_loosely(each.name)].append(each)

    def named(self, name: str) -> list[Exercise]:
        alike = self._by_name.get(_loosely(name), [])
        return [each for each in alike if each.name == name] or alike

    def find(self, variant: str, name: str) -> tuple[Exercise | None, str]:
        """The exercise, and a sentence on what is amiss. The name prevails, since a variant can be copied."""
        digits = _NUMBER.fullmatch(variant)
        numbered, named = self._by_number.get(int(digits[1])) if digits else None, self.named(name)
        words = {"variant": shown(variant), "name": shown(name)}
        if numbered and (numbered in named or not name or not self._by_name):
            return numbered, ""
        if len(named) == 1:
            text = tr("“{name}” has variant {number}, not “{variant}”; it is marked as variant {number}.")
            return named[0], text.format(number=named[0].number, **words) if variant else ""
        if named:
            return None, tr("Several students are called “{name}”, and the variant does not tell which.", **words)
        if numbered:
            text = tr("No student is called “{name}”; it is marked as {student}.", student=numbered.label, **words)
            return numbered, text
        if variant:
            return None, tr("There is no variant “{variant}”.", **words)
        return None, tr("No student is called “{name}”.", **words) if name else tr("It has no variant and no name.")
