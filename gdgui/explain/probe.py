"""The discriminants, distances, risks and decision at one test point."""

from functools import lru_cache

from gdengine.core.types import REJECT
from gdengine.problem.analysis import Analysis
from gdengine.worked.probe import SCALE, SHIFT, Form, Reading
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import number, probability, vector
from gdgui.base.symbols import class_label, class_symbol, class_title, discriminant_symbol, notation_of, phrase
from gdgui.explain.blocks import Bar, Block, Heading, Paragraph, Table
from gdgui.model.scene import Coordinates, Scene

_FORMS: dict[Form, str] = {
    "log": "{g_i} = ln p(x|{class_i}) + ln {prior_i}",
    "posterior": "{g_i} = P({class_i}|x)",
    "joint": "{g_i} = p(x|{class_i}) {prior_i}",
    "reduced": mark("{g_i} without the common terms"),
    "scaled": "{g_i} = {scale} ln[p(x|{class_i}) {prior_i}] + {shift}",
    "risk": "{g_i} = −Σ{k} λ{k}{i} p(x|{class_k}) {prior_k}",
}
# A bar starts below the least value by a share of the values' range, and by a margin that keeps near ties alike.
_STUB = 0.15
_LOG_MARGIN, _RISK_MARGIN = 2.0, 0.3  # in nats, and as a share of the least risk


def _phrase(scene: Scene, template: str) -> str:
    return phrase(notation_of(scene.problem), template, scale=SCALE, shift=SHIFT)


def form_titles(scene: Scene) -> dict[Form, str]:
    return {form: _phrase(scene, template) for form, template in _FORMS.items()}


@lru_cache(maxsize=4)
def _read(analysis: Analysis, point: Coordinates) -> Reading:
    """The reading is cached because several layers and panels ask for it."""
    return Reading(analysis, point)


def reading_of(scene: Scene) -> Reading | None:
    return _read(scene.analysis, scene.probe) if scene.probe and scene.analysis.members else None


def _symbols(scene: Scene) -> list[str]:
    return [class_symbol(scene.problem, index) for index in scene.analysis.active]


def _symbol(scene: Scene, decision: int) -> str:
    return tr("reject") if decision == REJECT else class_symbol(scene.problem, scene.analysis.active[decision])


def _best(reading: Reading) -> tuple[int, ...]:
    """The decision, and any that tie with it."""
    return reading.tied or (reading.decision,)


def decision_label(scene: Scene, reading: Reading) -> str:
    """The decision as the figure shows it, by the legend's names: the class, "reject", or those that tie."""
    active = scene.analysis.active
    symbols = ", ".join(tr("reject") if k == REJECT else class_label(scene.problem, active[k]) for k in _best(reading))
    return tr("tie: {decisions}", decisions=symbols) if reading.tied else symbols


def place_text(scene: Scene, reading: Reading) -> str:
    """Such as x = (4, ?)."""
    values = [None if axis in reading.missing else value for axis, value in enumerate(reading.point.tolist())]
    return f"x = {vector(values, scene.analysis.members[0].gaussian.deviations)}"


def decision_blocks(scene: Scene, reading: Reading) -> list[Block]:
    analysis = scene.analysis
    where = place_text(scene, reading)
    if reading.tied:
        symbols = ", ".join(_symbol(scene, decision) for decision in reading.tied)
        return [Heading(tr("Tie: {decisions}", decisions=symbols), where)]
    if reading.decision == REJECT:
        return [Heading(tr("Reject"), where)]
    index = analysis.active[reading.decision]
    return [Heading(tr("Decide {name}", name=class_title(scene.problem, index)), where, scene.looks[index])]


def note_blocks(scene: Scene, reading: Reading) -> list[Block]:
    """Why the decision is not simply the largest gᵢ, if it is not."""
    if reading.tied:
        text = tr(
            "These decisions are equally good here. Where one is needed, {name} is taken, as the first.",
            name=_symbol(scene, reading.decision),
        )
    elif reading.decision == REJECT:
        text = tr("Rejecting costs less than the risk of any class.")
    elif scene.form == "risk":  # In this form the largest gᵢ is the least risk.
        return []
    elif reading.overruled:
        text = _phrase(scene, mark("The losses overrule the largest {g_i}: the least risk decides."))
    elif len(reading.largest) > 1:
        text = _phrase(scene, mark("The largest {g_i} tie, and the losses decide between them."))
    else:
        return []
    return [Paragraph(text, "note")]


def bar_blocks(scene: Scene, reading: Reading) -> list[Block]:
    """A bar for each gᵢ. Probabilities start at zero; other forms have no natural zero, so the least is a stub."""
    values = reading.discriminants(scene.form).tolist()
    low, high = min(values), max(values)
    winners = _best(reading) if scene.form == "risk" else reading.largest
    if scene.form in ("posterior", "joint"):
        lengths = (reading.posterior / (1 if scene.form == "posterior" else reading.posterior.max())).tolist()
    else:
        margins = {"risk": -_RISK_MARGIN * high, "scaled": _LOG_MARGIN * SCALE}
        span = (high - low) * (1 + _STUB) + margins.get(scene.form, _LOG_MARGIN)
        lengths = [1 - (high - value) / span if span else 1.0 for value in values]
    show = probability if scene.form == "posterior" else number
    return [
        Bar(
            discriminant_symbol(scene.problem, index),
            scene.looks[index],
            round(lengths[k], 3),
            show(values[k]),
            k in winners,
        )
        for k, index in enumerate(scene.analysis.active)
    ]


def term_blocks(scene: Scene, reading: Reading, upright: bool = False) -> list[Block]:
    """A row for each class or, `upright` for a narrow panel, a column."""
    titles = ("", "−½r²", "−½d ln 2π", "−½ln|Σ{i}|", "ln {prior_i}", "{g_i}")
    rows = [tuple(_phrase(scene, title) for title in titles)]
    for symbol, terms in zip(_symbols(scene), reading.terms.round(12).tolist(), strict=True):
        rows.append((symbol, *map(number, terms), number(sum(terms))))
    header, *body = zip(*rows, strict=True) if upright else rows
    highlight = (len(body) - 1,) if upright else reading.largest
    return [Heading(_phrase(scene, mark("The four terms of {g_i}"))), Table(header, tuple(body), highlight)]


def distance_blocks(scene: Scene, reading: Reading) -> list[Block]:
    columns = (reading.euclidean, reading.mahalanobis, reading.squared_mahalanobis)
    rows = tuple((symbol, *map(number, values)) for symbol, *values in zip(_symbols(scene), *columns, strict=True))
    header = ("", tr("Euclidean"), tr("Mahalanobis r"), "r²")
    decided = tuple(decision for decision in _best(reading) if decision != REJECT)
    return [Heading(tr("Distances to the means")), Table(header, rows, decided)]


def _risk_blocks(scene: Scene, reading: Reading) -> list[Block]:
    columns = zip(_symbols(scene), reading.posterior.tolist(), reading.risks.tolist(), strict=True)
    rows = [(symbol, probability(posterior, 4), probability(risk, 4)) for symbol, posterior, risk in columns]
    if scene.problem.reject is not None:
        rows.append((tr("Reject"), "", number(scene.problem.reject)))
    best = tuple(len(rows) - 1 if decision == REJECT else decision for decision in _best(reading))
    header = ("", _phrase(scene, "P({class_i}|x)"), _phrase(scene, mark("Risk R({class_i}|x)")))
    table = Table(header, tuple(rows), best)
    return [Heading(tr("Posteriors and risks")), table]


def dichotomizer_blocks(scene: Scene, reading: Reading) -> list[Block]:
    if (pair := scene.member_pair) is None:
        return []
    first, second = (scene.analysis.active[position] for position in pair)
    one, other = (class_symbol(scene.problem, index) for index in (first, second))
    difference, log_ratio = reading.dichotomizer(*pair)
    rows = (
        (f"P({one}|x) − P({other}|x)", number(round(difference, 12))),
        (f"ln [P({one}|x) / P({other}|x)]", number(round(log_ratio, 12))),
    )
    terms = " − ".join(discriminant_symbol(scene.problem, index) for index in (first, second))
    return [Heading(tr("Dichotomizer"), f"{notation_of(scene.problem).discriminant} = {terms}"), Table((), rows)]


def detail_blocks(scene: Scene, reading: Reading) -> list[Block]:
    parts = (_risk_blocks, distance_blocks, dichotomizer_blocks)
    return term_blocks(scene, reading, upright=True) + [block for part in parts for block in part(scene, reading)]
