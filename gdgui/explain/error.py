"""How often the classifier errs. These take longer than a frame, so the window asks for them off its thread."""

from gdengine.analysis import Analysis
from gdengine.error import errors_of
from gdgui.base.i18n import tr
from gdgui.base.notation import indexed, number, percent
from gdgui.explain.blocks import Block, Heading, Paragraph, Table
from gdgui.explain.wording import has_costs


def _table(*rows: tuple[str, float | None], highlight: int | None = None) -> Table:
    return Table((), tuple((name, "–" if value is None else percent(value, 4)) for name, value in rows), highlight)


def _accuracy(uncertainty: float | None) -> str:
    return f"± {percent(uncertainty, 1)}" if uncertainty else tr("exact")


def error_blocks(analysis: Analysis) -> list[Block]:
    errors, problem = errors_of(analysis), analysis.problem
    if errors.bayes is None:
        return [Paragraph(tr("An error needs two classes."), "muted")]
    blocks: list[Block] = [
        Heading(tr("The model’s error"), _accuracy(errors.uncertainty)),
        _table(
            (tr("Error under the 0–1 loss") if has_costs(problem) else tr("Probability of error"), errors.bayes),
            (tr("Chernoff bound"), errors.chernoff),
            (tr("Bhattacharyya bound"), errors.bhattacharyya),
            highlight=0,
        ),
    ]
    if errors.true_error is not None:
        truth = _table((tr("This classifier’s true error"), errors.true_error), (tr("Bayes error"), errors.true_bayes))
        blocks += [Heading(tr("Against the true Gaussians")), truth]
    return blocks


def loss_blocks(analysis: Analysis) -> list[Block]:
    errors, problem = errors_of(analysis), analysis.problem
    if not has_costs(problem) or errors.expected_loss is None:
        return []
    rates = _table((tr("Wrong decisions"), errors.rule_error), (tr("Rejected"), errors.rejected))
    rows = ((tr("Expected loss"), number(errors.expected_loss)), *rates.rows[: 1 + (problem.reject is not None)])
    return [Heading(tr("With these losses"), _accuracy(errors.rule_uncertainty)), Table((), rows, 0)]


def count_blocks(analysis: Analysis) -> list[Block]:
    errors = errors_of(analysis)
    if errors.training is None:
        return []
    rows = [(tr("Training error"), errors.training), (tr("Leave-one-out error"), errors.leave_one_out)]
    return [Heading(tr("On the points")), _table(*rows[: 1 if analysis.is_given else 2])]


def confusion_blocks(analysis: Analysis) -> list[Block]:
    confusion = errors_of(analysis).confusion
    if confusion is None:
        return []
    symbols = [indexed("ω", index) for index in analysis.active]
    header = ("", *symbols, *([tr("Reject")] if analysis.problem.reject is not None else []))
    rows = tuple(
        (symbol, *(f"{100 * value:.2f}" for value in row[: len(header) - 1]))
        for symbol, row in zip(symbols, confusion.tolist(), strict=True)
    )
    return [Heading(tr("Confusion, %"), tr("truth ↓  decision →")), Table(header, rows)]


def caveat_blocks() -> list[Block]:
    text = tr("The model’s error assumes that its Gaussians are true, so it cannot rank the three cases.")
    return [Paragraph(text, "muted")]
