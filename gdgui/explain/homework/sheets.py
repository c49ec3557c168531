"""What each student is given and asked."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import zip_longest
from string import ascii_lowercase

from gdengine.homework import Recipe, TooFewVariants, Variant, variants_of
from gdengine.homework.landmarks import landmarks
from gdengine.homework.recipe import TASKS
from gdengine.problem import NotationName
from gdengine.worked.derivation import ClassWorking, Working
from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import one_line, variable
from gdgui.base.symbols import class_symbol, notation_of, phrase
from gdgui.explain import wording
from gdgui.explain.blocks import Table
from gdgui.explain.derivation import numbers
from gdgui.explain.derivation.steps import Line, Parts, Step, beside, in_twos, line
from gdgui.explain.derivation.symbols import Symbols, sub
from gdgui.explain.homework.definitions import Column, asks_for_bound, definitions_of
from gdgui.explain.homework.earlier import dealt
from gdgui.explain.homework.roster import Exercise
from gdgui.explain.homework.solution import solution_of
from gdgui.explain.questions import point_text
from gdgui.io.decks.limits import MAX_SCENES
from gdgui.model.scene import Scene, scene_of, widened_to

USUAL_COUNT = 30
_SEED_DIGITS = 24  # about 80 bits: too many seeds for a student to try
LONGEST_NAME = 100  # characters, of a student's name or the title
PRIOR_SLACK = 0.011  # by which typed priors may miss the sum 1, as thirds typed as 0.33 do


@dataclass(frozen=True)
class Assignment:
    """All that decides a set of sheets. With `names` there is a sheet for each, whatever the `count`."""

    recipe: Recipe
    seed: int
    count: int
    names: tuple[str, ...] = ()
    title: str = ""
    notation: NotationName = "omega"
    earlier: tuple[Exercise, ...] = ()  # which were handed out, and which their students keep


@dataclass(frozen=True)
class Sheet:
    recipe: Recipe
    scene: Scene  # solved
    title: str
    seed: int  # of the whole set; it must appear on no page
    number: int  # from 1
    name: str  # the student's, or empty
    introduction: str
    table: Table | None  # the points
    givens: tuple[str | Line, ...]  # below the table
    tasks: tuple[str, ...]

    @property
    def variant(self) -> str:
        return tr("Variant {number}", number=self.number)

    @property
    def lettered_tasks(self) -> list[tuple[str, str]]:
        return list(zip(ascii_lowercase, self.tasks, strict=False))

    @property
    def definitions(self) -> tuple[Column, Column]:
        """Below the tasks."""
        return definitions_of(self.recipe, Symbols(Working(self.scene.analysis)))

    @cached_property
    def working(self) -> tuple[Step, ...]:
        """The worked solution. Each task's first step carries its letter and words."""
        asked = [task for task in TASKS if task in self.recipe.tasks]
        words = [f"({letter}) {task}" for letter, task in self.lettered_tasks]
        return solution_of(self.scene, dict(zip(asked, words, strict=True)))


def random_seed() -> int:
    """Whoever knows the seed can make the solutions, so it comes from the system's secure source."""
    least = int(10 ** (_SEED_DIGITS - 1))
    return least + secrets.randbelow(9 * least)


def names_of(text: str) -> tuple[str, ...]:
    """One on each line that is not empty."""
    lines = ("".join(letter if letter.isprintable() else " " for letter in each) for each in text.splitlines())
    return tuple(filter(None, map(one_line, lines)))


def sheets_of(assignment: Assignment) -> tuple[Sheet, ...]:
    count = len(assignment.names) or assignment.count
    if not 1 <= count <= MAX_SCENES:
        raise UserError(tr("Homework has from 1 to {limit} variants, not {count}.", limit=MAX_SCENES, count=count))
    if max(map(len, (assignment.title, *assignment.names))) > LONGEST_NAME:
        raise UserError(tr("A name or the title is longer than {limit} characters.", limit=LONGEST_NAME))
    try:
        variants = variants_of(assignment.recipe, count, assignment.seed)
    except TooFewVariants as error:
        raise UserError(_shortage(error.found, count)) from None
    names = assignment.names or ("",) * count
    hands = zip(dealt(names, variants, assignment.earlier, assignment.recipe), names, strict=True)
    return tuple(_sheet(assignment, variant, number, name) for (number, variant), name in hands)


def _shortage(found: int, wanted: int) -> str:
    if not found:
        return tr("No exercise with simple numbers fits these choices. Try another shape, or other priors or losses.")
    return tr(
        "These choices give only {found} of the {wanted} different variants. Ask for fewer, or for more features.",
        found=found,
        wanted=wanted,
    )


def _sheet(assignment: Assignment, variant: Variant, number: int, name: str) -> Sheet:
    recipe = assignment.recipe
    scene = scene_of(replace(variant.problem, notation=assignment.notation), recipe.features)
    scene = replace(scene, probe=variant.test_point, math=False)
    places = landmarks(scene.analysis).tolist() + ([scene.full_probe] if scene.full_probe else [])
    scene = reduce(widened_to, places, scene)
    tasks = tuple(_tasks(recipe, scene))
    title = one_line(assignment.title) or tr("Homework")
    introduction, givens = introduction_of(recipe, scene), tuple(givens_of(recipe, scene))
    sheet = Sheet(recipe, scene, title, assignment.seed, number, name, introduction, _table(scene), givens, tasks)
    heading = " · ".join(filter(None, (sheet.variant, name)))
    return replace(sheet, scene=replace(scene, title=heading, caption=" ".join(tasks)))


def introduction_of(recipe: Recipe, scene: Scene) -> str:
    notation = notation_of(scene.problem)
    if recipe.source == "given" and recipe.features == 1:
        return phrase(notation, mark("Each class {class_i} has a normal density, with mean μ{i} and variance σ{i}²."))
    if recipe.source == "given":
        text = mark("Each class {class_i} has a normal density, with mean μ{i} and covariance matrix Σ{i}.")
        return phrase(notation, text)
    model = wording.case_meaning(recipe.case, notation)
    if recipe.features == 1:
        model = tr("Each class has its own variance.") if recipe.case == 3 else tr("All classes share one variance σ².")
    return f"{tr('Each class has a normal density, from which these points were drawn.')} {model}"


def _table(scene: Scene) -> Table | None:
    problem, d = scene.problem, scene.problem.dimension
    if problem.source == "given":
        return None
    columns = zip_longest(*(map(point_text, each.points.values.tolist()) for each in problem.classes), fillvalue="")
    rows = tuple(zip((class_symbol(problem, index) for index in range(len(problem.classes))), *columns, strict=True))
    coordinates = ", ".join(variable(axis, d) for axis in range(d))
    return Table((tr("Class"), tr("Points {coordinates}", coordinates=f"({coordinates})" if d > 1 else "x")), rows)


def givens_of(recipe: Recipe, scene: Scene) -> Parts:
    analysis, losses = scene.analysis, scene.problem.losses
    working = Working(analysis)
    symbols = Symbols(working)
    gaussians = []
    for index in analysis.active if analysis.is_given else ():
        each = ClassWorking(working, index)
        mean = line(symbols.mean(index), numbers.column(each.mean, each.spread))
        gaussians.append(beside(mean, line(symbols.covariance(index), numbers.matrix(each.own))))
    yield from in_twos(gaussians)
    if recipe.tasks == ("estimates",):
        return
    yield tr("The priors are:")
    yield beside(*[line(symbols.prior(each.index), numbers.prior(each.prior)) for each in analysis.members])
    if losses:
        yield phrase(
            notation_of(scene.problem), mark("λ{k}{i} is the loss of deciding {class_i} when the truth is {class_k}.")
        )
        rows = [
            beside(*[line(rf"\lambda{sub(true, k)}", numbers.number(loss)) for k, loss in enumerate(row)])
            for true, row in enumerate(losses)
        ]
        yield from in_twos(rows)


def _tasks(recipe: Recipe, scene: Scene) -> Iterator[str]:
    if "estimates" in recipe.tasks:
        yield _estimates_task(recipe)
    if "boundary" in recipe.tasks:
        yield _boundary_task(recipe)
    if scene.full_probe:
        point = point_text(scene.full_probe)
        if recipe.losses:
            yield tr("Find the posteriors and the risks at the test point x = {point}, and decide.", point=point)
        else:
            yield tr("Find the posteriors at the test point x = {point}, and decide its class.", point=point)
    if "error" in recipe.tasks and asks_for_bound(recipe):
        yield tr("Find Bhattacharyya’s upper bound on the least probability of error.")
    elif "error" in recipe.tasks:
        yield tr("Find the probability of error of this decision rule, if the classes have these densities.")


def _estimates_task(recipe: Recipe) -> str:
    if recipe.case == 1:
        return tr("Estimate the means and the shared variance σ².")
    if recipe.case == 2:
        return tr("Estimate the means and the shared covariance matrix.")
    if recipe.features == 1:
        return tr("Estimate each class’s mean and variance.")
    return tr("Estimate each class’s mean and covariance matrix.")


def _boundary_task(recipe: Recipe) -> str:
    sentences = [
        tr("Derive the discriminant functions and the equation of the decision boundary.")
        if recipe.classes == 2
        else tr("Derive the discriminant functions and the equation of the boundary between each two classes.")
    ]
    if recipe.losses:
        sentences.append(tr("Decide by the least risk."))
    if recipe.features > 1 and recipe.case == 3:
        sentences.append(tr("Name its shape.") if recipe.classes == 2 else tr("Name their shapes."))
    if recipe.features < 3:
        sentences.append(tr("Sketch the decision regions."))
    return " ".join(sentences)
