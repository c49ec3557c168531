"""A student's attempt at one exercise. It alone decides which right answers may be seen."""

from collections import Counter
from dataclasses import dataclass, field, replace

from gdengine.core.gaussian import Gaussian
from gdengine.core.types import ProblemError
from gdengine.homework import Kind, Mark, Part, Unreadable, Verdict
from gdengine.homework.verdict import Value
from gdgui.base.messages import refusal
from gdgui.explain.derivation.steps import Step
from gdgui.explain.homework.feedback import checker_of, verdict_text
from gdgui.explain.homework.solution import part_steps
from gdgui.explain.model import pair_title
from gdgui.model.scene import Scene


@dataclass
class Work:
    """What the student has done on an exercise, by the names of its parts."""

    answers: dict[str, str] = field(default_factory=dict)
    checked: set[str] = field(default_factory=set)  # and not changed since
    hinted: set[str] = field(default_factory=set)
    shown: set[str] = field(default_factory=set)  # their worked steps were asked for
    helped: set[str] = field(default_factory=set)  # shown before they were right


class Attempt:
    """Parts of one kind, such as all the means, are checked, hinted at and shown together."""

    def __init__(self, exercise: Scene, work: Work) -> None:
        self.exercise, self.work = exercise, work
        self._checker = checker_of(exercise.problem, exercise.full_probe)
        self.parts = self._checker.parts
        self.typed: dict[str, Value] = {}  # what the answers say
        self.verdicts: dict[str, Verdict] = {}
        self._right: dict[str, Value] = {}
        for name in self.parts:
            self._read(name, keep=False)
        self._judge()

    @property
    def kinds(self) -> list[Kind]:
        return list(dict.fromkeys(part.kind for part in self.parts.values()))

    def parts_of(self, kind: Kind) -> list[Part]:
        return [part for part in self.parts.values() if part.kind == kind]

    def _names(self, kind: Kind) -> set[str]:
        return {part.name for part in self.parts_of(kind)}

    def type(self, name: str, text: str) -> None:
        """Halfway through a term an answer cannot be read. Its last value then stays, or the picture would flicker."""
        self.work.answers[name] = text
        self.work.checked.discard(name)
        self.verdicts.pop(name, None)
        self._read(name, keep=bool(text.strip()))

    def finish_typing(self, name: str) -> None:
        self._read(name, keep=False)

    def _read(self, name: str, keep: bool) -> None:
        try:
            self.typed[name] = self._checker.read(name, self.work.answers.get(name, ""))
        except Unreadable:
            if not keep:
                self.typed.pop(name, None)

    def check(self, kind: Kind) -> None:
        for name in self._names(kind):
            self.finish_typing(name)
            self.work.checked.add(name)
        self._judge()

    def _judge(self) -> None:
        """All answers take part, since one may follow from an earlier one that was never checked."""
        answers = {name: self.work.answers.get(name, "") for name in self.parts}
        verdicts = self._checker.check(answers) if self.work.checked else {}
        self.verdicts = {name: verdict for name, verdict in verdicts.items() if name in self.work.checked}

    def toggle_hint(self, kind: Kind) -> None:
        self.work.hinted = (
            self.work.hinted - self._names(kind) if self.is_hinted(kind) else self.work.hinted | self._names(kind)
        )

    def is_hinted(self, kind: Kind) -> bool:
        return self._names(kind) <= self.work.hinted

    def show(self, kind: Kind) -> None:
        self.work.helped |= {name for name in self._names(kind) if self.mark(name) != Mark.RIGHT}
        self.work.shown |= self._names(kind)

    def is_shown(self, kind: Kind) -> bool:
        return self._names(kind) <= self.work.shown

    def steps(self, kind: Kind) -> tuple[Step, ...]:
        """The working, once it has been asked for. A step that several parts need is given once."""
        parts = self.parts_of(kind) if self.is_shown(kind) else []
        if kind == Kind.BOUNDARY and len(parts) > 1:
            return _boundary_steps(self.exercise, parts)
        merged: dict[str, Step] = {}
        for step in (step for part in parts for step in part_steps(self.exercise, part)):
            earlier = merged[step.title].parts if step.title in merged else ()
            merged[step.title] = replace(step, parts=(*earlier, *(each for each in step.parts if each not in earlier)))
        return tuple(merged.values())

    def mark(self, name: str) -> Mark | None:
        return self.verdicts[name].mark if name in self.verdicts else None

    def is_right(self, kind: Kind) -> bool:
        return all(self.mark(name) == Mark.RIGHT for name in self._names(kind))

    @property
    def solved_alone(self) -> int:
        """How many kinds of part were got right without their steps."""
        return sum(self.is_right(kind) and not self._names(kind) & self.work.helped for kind in self.kinds)

    @property
    def disclosed(self) -> dict[str, Value]:
        """The right answers that have been earned or asked for."""
        names = [name for name in self.parts if name in self.work.shown or self.mark(name) == Mark.RIGHT]
        self._right |= {name: self._checker.key(name).value for name in names if name not in self._right}
        return {name: self._right[name] for name in names}

    @property
    def is_finished(self) -> bool:
        return len(self.disclosed) == len(self.parts)

    def remark(self, name: str) -> str:
        """The verdict, or else why a typed matrix is not drawn."""
        if name in self.verdicts:
            return verdict_text(self.verdicts[name], self.exercise.problem)
        if self.parts[name].kind in (Kind.VARIANCE, Kind.COVARIANCE) and name in self.typed:
            try:
                Gaussian.checked([0] * self.exercise.problem.dimension, self.typed[name])  # type: ignore[arg-type]
            except ProblemError as error:
                return refusal(error)
        return ""


def _boundary_steps(exercise: Scene, parts: list[Part]) -> tuple[Step, ...]:
    """What several pairs need comes first, and once. Every other step names its pair."""
    own = {part: part_steps(exercise, part) for part in parts}
    uses = Counter(step for steps in own.values() for step in steps)
    named = (
        replace(step, title=f"{step.title}: {pair_title(exercise.analysis, *part.positions)}")
        for part, steps in own.items()
        for step in steps
        if uses[step] == 1
    )
    return *(step for step, count in uses.items() if count > 1), *named
