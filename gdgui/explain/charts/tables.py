"""The charts that are text and tables."""

from collections.abc import Callable
from dataclasses import replace

from gdengine.core.types import CASES
from gdengine.error import errors_are_quick, errors_of, first_line_is_quick, needs_left_out
from gdengine.estimation.covariance import MODELS
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import integer, number, percent
from gdgui.explain import evidence, fisher, rivals
from gdgui.explain.blocks import Block, Heading, Paragraph, Table
from gdgui.explain.charts.chart import Blocks, ChartKind
from gdgui.explain.error import sections
from gdgui.explain.error.all_features import all_features_blocks, has_other_features
from gdgui.explain.error.measures import MEASURES, measure_title, quantity_name, result_of, result_text
from gdgui.explain.model_names import model_name, name_in_use
from gdgui.explain.wording import has_costs, repeats_summary
from gdgui.model import edits
from gdgui.model.rivals import Rival
from gdgui.model.scene import Scene

_DIMENSIONS = (2, 10, 100)  # at which parameters are counted
_MOST_WEIGHTS = 9  # of all of Fisher's axes together


def _kind(
    title: str,
    why_not: Callable[[Scene], str | None],
    blocks: Callable[[Scene], list[Block]],
    is_quick: Callable[[Scene], bool] = lambda scene: False,
    rows: Callable[[Scene], int] | None = None,
) -> ChartKind[Blocks]:
    return ChartKind(
        title,
        why_not,
        compute=lambda scene, progress: Blocks(tuple(blocks(scene))),
        describe=lambda scene, found: found,
        inputs=lambda scene: (scene.problem, scene.looks, scene.compare, scene.steps),
        is_quick=is_quick,
        rows=rows,
    )


def _needs_two_classes(scene: Scene) -> str | None:
    return tr("This needs at least two classes.") if len(scene.analysis.active) < 2 else None


def needs_points(scene: Scene) -> str | None:
    if scene.analysis.is_given or len(scene.analysis.active) < 2:
        return tr("These errors need two classes that are estimated from points.")
    return None


def _model_title(analysis: Analysis) -> str:
    """The case or, where that would hide that the model is naive Bayes or regularised, the model's name."""
    return tr("Case {case}", case=analysis.case) if analysis.covariance_model.is_plain else name_in_use(analysis)


def _compares_cases(scene: Scene) -> bool:
    return scene.compare or any(step.case in CASES for step in scene.steps)


def _steps_regularise(scene: Scene) -> bool:
    return any(step.shrink or step.diagonal for step in scene.steps)


def _compared_models(scene: Scene) -> list[Analysis]:
    """The model in use and, where steps change it, those that it is to be compared with."""
    in_use = scene.analysis
    if _compares_cases(scene):
        return [edits.with_problem(scene, case=case).analysis for case in CASES]
    if _steps_regularise(scene) and not in_use.covariance_model.is_plain:
        return [edits.with_problem(scene, case=in_use.case, shrink=None, diagonal=None).analysis, in_use]
    return [in_use]


def _errors(scene: Scene) -> list[Block]:
    """A row for each model. The fairest measure comes last."""
    in_use, analyses = scene.analysis, _compared_models(scene)
    measures = [measure for measure in MEASURES[::-1] if result_of(in_use, measure)]
    header = [quantity_name(in_use).capitalize(), *(measure_title(measure, *analyses) for measure in measures)]
    rows = [
        [_model_title(each), *(result_text(each, result_of(each, measure)) for measure in measures)]
        for each in analyses
    ]
    if "truth" in measures:
        errors, costs = errors_of(in_use), has_costs(scene.problem)
        least = number(errors.true_least_loss or 0, 3) if costs else percent(errors.true_bayes or 0)
        header, rows = [*header, tr("Least possible")], [[*row, least] for row in rows]
    on_show = [row for row, each in enumerate(analyses) if each.covariance_model == in_use.covariance_model]
    highlight = tuple(on_show) if len(rows) > 1 and not scene.compare else ()
    return [Table(tuple(header), tuple(map(tuple, rows)), highlight)]


def _fisher(scene: Scene) -> list[Block]:
    """Fisher's weights. A pair of features can show them too, so that a step can go from the pair to the axes."""
    dimension = scene.problem.dimension
    on_axes = scene if edits.is_on_fisher_axes(scene) else edits.show_fisher_axes(scene, dimension)
    most = _MOST_WEIGHTS // dimension
    blocks = fisher.axis_blocks(on_axes.analysis, most)
    tables = [place for place, block in enumerate(blocks) if isinstance(block, Table)]
    # The explanations after the last table are too long for a slide.
    has_more = len(on_axes.problem.projection.columns) > most  # A line after each table says so.
    kept = blocks[: tables[-1] + 1 + has_more] if tables else blocks
    if on_axes is not scene:  # The picture uses x₁ and x₂ for other coordinates.
        kept = [
            replace(each, text=each.text.split(" · ")[-1]) if isinstance(each, Paragraph) else each for each in kept
        ]
    return [*kept, Paragraph(tr("std. = raw × the deviation within the classes"), "muted")]


def _why_no_other_features(scene: Scene) -> str | None:
    hidden = has_other_features(scene.analysis)
    return _needs_two_classes(scene) or (None if hidden else tr("The picture shows all features."))


def _why_no_axes(scene: Scene) -> str | None:
    several = len(scene.problem.features) > 1
    return _needs_two_classes(scene) or (None if several else tr("Fisher’s axes need at least two features."))


def _confusion(scene: Scene) -> list[Block]:
    analysis = scene.analysis
    beside = sections.beside_rows(analysis) if needs_left_out(analysis) else ()
    blocks = sections.first_blocks(analysis, beside)
    if repeats := repeats_summary(analysis):
        blocks.append(Paragraph(f"{repeats}.", "note"))
    return blocks + sections.confusion_blocks(analysis)


def _evidence(scene: Scene) -> list[Block]:
    analysis = scene.analysis
    tables = [block for block in evidence.evidence_blocks(analysis) if isinstance(block, Table)]
    heading = Heading(tr("Auto chooses case {case}", case=analysis.selection.case))
    return [heading, *evidence.meter_blocks(analysis), *tables]


def _parameters(scene: Scene) -> list[Block]:
    classes, in_use = max(len(scene.analysis.active), 2), scene.analysis.covariance_model
    models = [MODELS[1], *(replace(MODELS[case], diagonal=diagonal) for case in (2, 3) for diagonal in (1.0, 0.0))]
    dimensions = sorted({scene.problem.dimension, *_DIMENSIONS})
    rows = tuple(
        (
            f"{model.case}  {model_name(model)}",
            *(integer(classes * d + model.parameters(classes, d)) for d in dimensions),
        )
        for model in models
    )
    highlight = tuple(row for row, model in enumerate(models) if model == in_use)
    return [
        Heading(tr("Parameters to estimate"), f"c = {classes}"),
        Table((tr("Case"), *(f"d = {d}" for d in dimensions)), rows, highlight),
        Paragraph(tr("Of these, c · d are in the means."), "muted"),
    ]


def _errors_are_quick(scene: Scene) -> bool:
    return not scene.compare and all(map(errors_are_quick, _compared_models(scene)))


def rival_errors(rival: Rival) -> ChartKind[Blocks]:
    def draft(scene: Scene) -> Blocks | None:
        blocks = rivals.rough_blocks(rival, scene.analysis)
        return Blocks(tuple(blocks)) if blocks else None

    kind = _kind(
        rival.chart,
        needs_points,
        lambda scene: rivals.blocks(rival, scene.analysis),
        lambda scene: rivals.errors_are_quick(rival, scene.analysis),
    )
    return replace(kind, draft=draft)


ERRORS = _kind(
    mark("Training, leave-one-out and true error"),
    needs_points,
    _errors,
    _errors_are_quick,
    rows=lambda scene: 1 + (len(CASES) if _compares_cases(scene) else 1 + _steps_regularise(scene)),
)
CONFUSION = _kind(
    mark("The confusion table"), _needs_two_classes, _confusion, lambda scene: first_line_is_quick(scene.analysis)
)
EVIDENCE = _kind(
    mark("Auto’s evidence"), _needs_two_classes, _evidence, lambda scene: scene.analysis.criterion != "errors"
)
FISHER = _kind(mark("Fisher’s shares and weights"), _why_no_axes, _fisher, edits.is_on_fisher_axes)
ALL_FEATURES = _kind(
    mark("The error on all features"), _why_no_other_features, lambda scene: all_features_blocks(scene.analysis)
)
PARAMETERS = _kind(mark("The numbers of parameters"), lambda scene: None, _parameters, lambda scene: True)
