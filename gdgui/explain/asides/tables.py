"""The charts that are text and tables."""

from collections.abc import Callable
from dataclasses import replace

from gdengine.basics import CASES
from gdengine.covariance import MODELS
from gdengine.error import errors_are_quick, errors_of, headline_is_quick
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import integer, percent
from gdgui.explain import error, evidence
from gdgui.explain.asides.chart import Blocks, ChartKind
from gdgui.explain.asides.counted import errors_by_name
from gdgui.explain.blocks import Block, Heading, Paragraph, Table
from gdgui.explain.model_names import model_name
from gdgui.model import edits
from gdgui.model.scene import Scene

_DIMENSIONS = (2, 10, 100)  # at which parameters are counted


def _kind(
    title: str,
    why_not: Callable[[Scene], str | None],
    blocks: Callable[[Scene], list[Block]],
    is_quick: Callable[[Scene], bool],
    rows: Callable[[Scene], int] | None = None,
) -> ChartKind[Blocks]:
    return ChartKind(
        title,
        why_not,
        compute=lambda scene, progress: Blocks(tuple(blocks(scene))),
        describe=lambda scene, found: found,
        inputs=lambda scene: (scene.problem, scene.looks, scene.compare),
        is_quick=is_quick,
        rows=rows,
    )


def _needs_two_classes(scene: Scene) -> str | None:
    return tr("This needs at least two classes.") if len(scene.analysis.active) < 2 else None


def _needs_points(scene: Scene) -> str | None:
    if scene.analysis.is_given or len(scene.analysis.active) < 2:
        return tr("These errors need two classes that are estimated from points.")
    return None


def _errors(scene: Scene) -> list[Block]:
    """A row for the model in use, or one for each of the compared cases."""
    analyses = [edits.with_problem(scene, case=case).analysis for case in CASES] if scene.compare else [scene.analysis]
    least = errors_of(scene.analysis).true_bayes
    rows = []
    for analysis in analyses:
        found = {tr(name): percent(value) for name, value in errors_by_name(analysis).items()}
        if least is not None:
            found[tr("Least possible")] = percent(least)
        rows.append((tr("Case {case}", case=analysis.case), *found.values()))
    return [Table((tr("Error"), *found), tuple(rows))]


def _confusion(scene: Scene) -> list[Block]:
    analysis = scene.analysis
    return error.first_blocks(analysis) + error.confusion_blocks(analysis)


def _evidence(scene: Scene) -> list[Block]:
    analysis = scene.analysis
    tables = [block for block in evidence.evidence_blocks(analysis) if isinstance(block, Table)]
    heading = Heading(tr("Auto chooses case {case}", case=analysis.selection.case))
    return [heading, *evidence.meter_blocks(analysis), *tables]


def _parameters(scene: Scene) -> list[Block]:
    classes, in_use = max(len(scene.analysis.active), 2), scene.analysis.covariance_model
    models = [MODELS[1], *(replace(MODELS[case], diagonal=diagonal) for case in (2, 3) for diagonal in (1.0, 0.0))]
    dimensions = sorted({scene.problem.dimension, *_DIMENSIONS})[-len(_DIMENSIONS) - 1 :]
    rows = tuple(
        (f"{model.case}  {model_name(model)}", *(integer(model.parameters(classes, d)) for d in dimensions))
        for model in models
    )
    highlight = tuple(row for row, model in enumerate(models) if model == in_use)
    return [
        Heading(tr("Free numbers in the matrices"), f"c = {classes}"),
        Table((tr("Case"), *(f"d = {d}" for d in dimensions)), rows, highlight),
        Paragraph(tr("The means add c · d to each."), "muted"),
    ]


def _errors_are_quick(scene: Scene) -> bool:
    return errors_are_quick(scene.analysis) and not scene.compare


ERRORS = _kind(
    mark("Training, leave-one-out and true error"),
    _needs_points,
    _errors,
    _errors_are_quick,
    rows=lambda scene: 1 + (len(CASES) if scene.compare else 1),
)
CONFUSION = _kind(
    mark("The confusion table"), _needs_two_classes, _confusion, lambda scene: headline_is_quick(scene.analysis)
)
EVIDENCE = _kind(
    mark("Auto’s evidence"), _needs_two_classes, _evidence, lambda scene: scene.analysis.criterion != "errors"
)
PARAMETERS = _kind(mark("The numbers of parameters"), lambda scene: None, _parameters, lambda scene: True)
