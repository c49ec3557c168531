"""Columns of numbers that stand under a slide's figure in place of the formula."""

from collections.abc import Callable
from dataclasses import replace

from gdengine.core.gaussian import Gaussian
from gdengine.error import basis_of, errors_of, headline_is_quick
from gdengine.problem.analysis import Analysis
from gdengine.worked.derivation import ClassWorking, Working
from gdengine.worked.probe import Reading
from gdgui.base.i18n import tr
from gdgui.base.notation import number, vector
from gdgui.base.symbols import of_class
from gdgui.explain import model, probe, wording
from gdgui.explain.blocks import Block, Heading, Matrices, Matrix, Paragraph, Rows, Table
from gdgui.explain.error import sections
from gdgui.model.scene import Aside, Scene

_MOST_CLASSES = 4  # More rows would crowd out the canvas.
_MOST_COLUMNS = 3
_DOTS = ("…", "…")  # a row that is still being computed

Columns = list[list[Block]]


def columns_of(scene: Scene, waiting: bool = False) -> Columns:
    """The columns for the scene's aside. While `waiting`, dots stand for numbers that are slow to compute."""
    members = scene.analysis.members
    if scene.aside == "model":
        return _model(scene)
    if scene.aside == "weights":
        return [_weights(scene, position) for position in range(len(members))[:_MOST_COLUMNS]]
    if scene.aside == "error" and len(members) > 1:
        return _errors(scene.analysis, waiting)
    if scene.aside not in AT_THE_PROBE or not members:
        return []
    if reading := probe.reading_of(scene):
        return AT_THE_PROBE[scene.aside](scene, reading)
    return [[Paragraph(tr("Click on the canvas to place the probe."), "muted")]]


def _model(scene: Scene) -> Columns:
    """The moments of the first two classes. A single class stands beside the Gaussian it was drawn from."""
    analysis = scene.analysis
    shown, shared = analysis.members[:2], analysis.covariance_model.shared
    if len(shown) == 1 and (truth := analysis.true_gaussians.get(shown[0].index)):
        named = (tr("The estimate"), shown[0].gaussian), (tr("The truth"), truth)
        return [[Paragraph(name, "muted"), _moments(scene, each, shown[0].index, shared)] for name, each in named]
    return [[_moments(scene, each.gaussian, each.index, shared)] for each in shown]


def _moments(scene: Scene, gaussian: Gaussian, index: int, shared: bool) -> Matrices:
    """Only μ and the Σ in use, so that the band keeps its height under every case. One feature has σ for Σ."""
    mean, spread = model.moments(gaussian, None, of_class("", scene.problem, index), shared, "").items
    if gaussian.dimension == 1:
        spread = Matrix(spread.symbol.removesuffix("²"), ((number(float(gaussian.deviations[0])),),))
    return Matrices((mean, spread))


def _weights(scene: Scene, position: int) -> list[Block]:
    working = ClassWorking(Working(scene.analysis), position)
    found, name = working.discriminant, of_class("w", scene.problem, working.member.index)
    return [Paragraph(f"{name} = {vector(found.w, abs(found.w))}"), Paragraph(f"{name}₀ = {number(found.w0)}")]


def _errors(analysis: Analysis, waiting: bool) -> Columns:
    """The headline error, and then the error of the estimated Gaussians. No table has more than three lines."""
    exact = Table((), (_DOTS,) * 3) if waiting else _exact_errors(analysis)
    if analysis.is_given:
        return [[exact]]
    first = sections.first_rows(analysis) if not waiting or headline_is_quick(analysis) else (_DOTS,)
    beside = _DOTS if waiting else sections.beside_rows(analysis)[0]
    basis = basis_of(analysis)
    if basis == "training" and analysis.problem.reject is not None:  # Few mistakes mean little if many are rejected.
        return [[Table((), (*first[:2], beside), (0,))], [exact]]
    return [[Table((tr(sections.BASIS_TITLES[basis]), ""), (first[0], beside), (0,))], [exact]]


def _exact_errors(analysis: Analysis) -> Table:
    """Bayes' rule beside its bounds or, under losses, the rule in use beside Bayes' rule."""
    errors = errors_of(analysis)
    bayes = sections.percent_or_dash(errors.bayes)
    # A misfit is noted in the title, since a further line would resize the figure during a drag.
    if_true = tr("If true (the model does not fit)") if errors.misfit else tr(sections.IF_TRUE)
    if wording.has_costs(analysis.problem):
        compared: Rows = ((tr("Error of this rule"), sections.percent_or_dash(errors.rule_error)),)
        if analysis.problem.reject is not None:  # Rejecting lowers the error, so the rejected share goes with it.
            compared += ((tr("Rejected"), sections.percent_or_dash(errors.rejected)),)
        compared += ((tr("Error of Bayes’ rule"), bayes),)
        return Table((), compared) if analysis.is_given else Table((if_true, ""), compared[:2])
    bounds = sections.bound_rows(analysis)
    if errors.chernoff_beta is not None:
        # Beside the counts there is no room for the word "bound".
        names = [name for name, _ in bounds] if analysis.is_given else ["Chernoff", "Bhattacharyya"]
        rows = zip(names, (number(errors.chernoff_beta, 3), "½"), bounds, strict=True)
        bounds = tuple((f"{name}, β = {beta}", value) for name, beta, (_, value) in rows)
    if analysis.is_given:
        return Table((), ((tr("Probability of error"), bayes), *bounds), (0,))
    return Table((), ((if_true, bayes), *bounds))


def _likeliest(reading: Reading) -> list[int]:
    return sorted(reading.risks.argsort()[:_MOST_CLASSES].tolist())


def _bars(scene: Scene, reading: Reading) -> Columns:
    decision, bars = probe.decision_blocks(scene, reading)[0], probe.bar_blocks(scene, reading)
    assert isinstance(decision, Heading)
    words: list[Block] = [Paragraph(probe.form_titles(scene)[scene.form]), replace(decision, trailing="")]
    return [words, [bars[position] for position in _likeliest(reading)]]


def _table(explain: Callable[[Scene, Reading], list[Block]]) -> Callable[[Scene, Reading], Columns]:
    """A table with a row for each class, without its heading: the slide has a title."""

    def columns(scene: Scene, reading: Reading) -> Columns:
        table, kept = explain(scene, reading)[1], _likeliest(reading)
        assert isinstance(table, Table)
        highlight = tuple(row for row, position in enumerate(kept) if position in table.highlight)
        return [[Table(table.header, tuple(table.rows[position] for position in kept), highlight)]]

    return columns


AT_THE_PROBE: dict[Aside, Callable[[Scene, Reading], Columns]] = {
    "probe": _bars,
    "terms": _table(probe.term_blocks),
    "distances": _table(probe.distance_blocks),
    "dichotomizer": lambda scene, reading: [probe.dichotomizer_blocks(scene, reading)[1:]],
}
