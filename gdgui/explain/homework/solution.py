"""The worked solution of an exercise: whole, under the letters of its tasks, or for one answer at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from gdengine.homework import Kind, Part
from gdengine.homework.recipe import Task
from gdengine.worked.derivation import ClassWorking, Working
from gdgui.base.i18n import tr
from gdgui.explain import wording
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.boundary import Boundary
from gdgui.explain.derivation.discriminants import Discriminants
from gdgui.explain.derivation.error import Error
from gdgui.explain.derivation.estimates import Estimates
from gdgui.explain.derivation.outline import by_pair, derive
from gdgui.explain.derivation.probe import Probe
from gdgui.explain.derivation.rule import region_parts
from gdgui.explain.derivation.solving import Solver
from gdgui.explain.derivation.steps import Line, Step, beside, boxed, line
from gdgui.explain.derivation.symbols import Symbols
from gdgui.model.scene import Scene

Pair = tuple[int, int]  # positions
Stage = Callable[[], Iterator[Step]]


def solution_of(scene: Scene, tasks: Mapping[Task, str]) -> tuple[Step, ...]:
    """The steps for each task in turn. The first of each carries the task's words, and the last is its answer.

    A task also shows what it builds on, unless an earlier one has.
    """
    solution, steps = _Solution(scene), []
    shown: list[Stage] = []
    for task, words in tasks.items():
        stages = [stage for stage in solution.stages(task) if stage not in shown]
        shown += stages
        first, *rest = (step for stage in stages for step in stage())
        steps += [replace(first, task=words), *rest]
    return tuple(steps)


def part_steps(scene: Scene, part: Part) -> tuple[Step, ...]:
    """The steps to one answer of the checker. They build on the earlier answers and show no later one."""
    if not Working(scene.analysis).features:  # All points coincide, as the derivation's only step says.
        return derive(scene)
    return tuple(_Solution(scene).of_part(part))


class _Solution:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.analysis = scene, scene.analysis
        self.working = Working(self.analysis)
        self.symbols = Symbols(self.working)
        self.everyone = range(len(self.analysis.members))
        self.classes = [ClassWorking(self.working, position) for position in self.everyone]

    def stages(self, task: Task) -> list[Stage]:
        start: list[Stage] = [self._gaussians]
        if task == "estimates":
            return [*start, self._estimates_answer]
        start.append(self._inverses)
        if task == "boundary":
            return [*start, self._discriminants, self._losses, self._boundaries]
        if task == "class":
            return [*start, self._classification]
        if self.analysis.covariance_model.shared:
            return [*start, self._losses, self._error]
        if self.symbols.scalar:
            return [*start, self._discriminants, self._losses, self._boundaries, self._error]
        return [*start, self._bound]

    def of_part(self, part: Part) -> Iterator[Step]:
        classes = [self.classes[position] for position in part.positions] or self.classes
        estimates = Estimates(self.working, classes)
        match part.kind:
            case Kind.MEAN:
                yield _ending_boxed(estimates.mean_step(classes))
            case Kind.VARIANCE | Kind.COVARIANCE:
                yield from estimates.covariance_steps()
                yield Step(tr("Answer"), (boxed(self._covariance(classes[0])),))
            case Kind.BOUNDARY:
                boundary = self._boundary((part.positions[0], part.positions[1]))
                yield from estimates.inverse_steps()
                yield from self._discriminants_of(classes)
                yield from boundary.loss_steps()
                yield from _solved(boundary)
            case Kind.POSTERIOR:
                *steps, last = self._probe().posterior_steps(part.positions)
                yield from (*steps, _ending_boxed(last))
            case Kind.DECISION:
                probe = self._probe()
                risks = probe.risks() if wording.has_costs(self.scene.problem) else ()
                yield Step(tr("Decision"), (*risks, self._decision(probe)))
            case Kind.ERROR:
                yield from self._error()
            case Kind.BOUND:
                yield from self._bound()

    def _gaussians(self) -> Iterator[Step]:
        estimates = Estimates(self.working, self.classes)
        yield Step(tr("The classes"), tuple(estimates.introduction()))
        yield from estimates.steps()

    def _estimates_answer(self) -> Iterator[Step]:
        means = [line(self.symbols.mean(each.member.index), numbers.column(each.mean)) for each in self.classes]
        if self.analysis.covariance_model.shared:
            lines = [*means, self._covariance(self.classes[0])]
        else:
            lines = [beside(mean, self._covariance(each)) for mean, each in zip(means, self.classes, strict=True)]
        yield Step(tr("Answer"), tuple(map(boxed, lines)))

    def _covariance(self, each: ClassWorking) -> Line:
        if self.analysis.case == 1:
            return line(r"\sigma^{2}", numbers.number(float(each.covariance[0, 0])))
        return line(self.symbols.covariance(self.symbols.own(each.member.index)), numbers.matrix(each.covariance))

    def _inverses(self) -> Iterator[Step]:
        return Estimates(self.working, self.classes).inverse_steps()

    def _discriminants(self) -> Iterator[Step]:
        return self._discriminants_of(self.classes)

    def _discriminants_of(self, classes: Sequence[ClassWorking]) -> Iterator[Step]:
        steps = list(Discriminants(self.working, classes).steps())
        yield from steps[: -len(classes)]
        yield from map(_ending_boxed, steps[-len(classes) :])

    def _boundary(self, pair: Pair) -> Boundary:
        return Boundary(self.working, [self.classes[position] for position in pair], pair)

    def _for_each_pair(self, steps_of: Callable[[Boundary], Iterator[Step]]) -> Iterator[Step]:
        pairs = list(combinations(self.everyone, 2))
        return by_pair(self.working, pairs, [steps_of(self._boundary(pair)) for pair in pairs])

    def _losses(self) -> Iterator[Step]:
        """With more classes, each pair's threshold stands next to its equation instead."""
        if len(self.classes) == 2:
            yield from self._for_each_pair(Boundary.loss_steps)

    def _boundaries(self) -> Iterator[Step]:
        if len(self.classes) == 2:
            yield from self._for_each_pair(_solved)
            return
        yield from self._for_each_pair(lambda boundary: iter([*boundary.loss_steps(), *_solved(boundary)]))
        regions = region_parts(self.working) if self.symbols.scalar else ()
        yield Step(tr("The regions"), (tr("The class that is preferred to every other is decided."), *regions))

    def _probe(self) -> Probe:
        assert self.scene.full_probe
        return Probe(self.working, self.classes, self.scene.full_probe)

    def _classification(self) -> Iterator[Step]:
        probe = self._probe()
        yield from probe.posterior_steps(self.everyone)
        results = list(self._posteriors(probe))
        if wording.has_costs(self.scene.problem):
            yield Step(tr("Risks"), tuple(probe.risks()))
            results += [line(self.symbols.risk(index), value) for index, value in probe.risk_values().items()]
        yield Step(tr("Answer"), (*map(boxed, results), self._decision(probe)))

    def _posteriors(self, probe: Probe) -> Sequence[Line]:
        values = zip(self.analysis.active, probe.posteriors, strict=True)
        return [line(self.symbols.posterior(index), value) for index, value in values]

    def _decision(self, probe: Probe) -> str:
        reading = probe.found.reading
        if wording.has_costs(self.scene.problem) or reading.tied:
            return probe.decision()
        name = self.symbols.name(self.analysis.active[reading.decision])
        return tr("{name} has the greatest posterior: decide {name}.", name=name)

    def _errors(self) -> Error:
        return Error(self.working, dict(enumerate(self.classes)), (0, 1))

    def _error(self) -> Iterator[Step]:
        yield Step(tr("The probability of error"), tuple(self._errors().exact()))

    def _bound(self) -> Iterator[Step]:
        yield Step(tr("The Bhattacharyya bound"), tuple(self._errors().bound()))


def _solved(boundary: Boundary) -> Iterator[Step]:
    solver = Solver(boundary)
    yield boundary.difference_step()
    yield from solver.steps()
    yield Step(tr("Answer"), tuple(solver.answer()))


def _ending_boxed(step: Step) -> Step:
    *parts, last = step.parts
    return replace(step, parts=(*parts, boxed(last) if isinstance(last, Line) else last))
