"""How often the classifier errs: the headline error, what it is compared with, and the rest.

Most of these take longer than a frame; `headline_is_quick` and `errors_are_quick` say when they do not.
"""

from gdengine.core.types import REJECT, Floats
from gdengine.error import Basis, Counts, basis_of, errors_of, headline_of
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import mark, tr
from gdgui.base.notation import integer, number, percent
from gdgui.base.symbols import class_symbol, class_title
from gdgui.explain.blocks import Block, Heading, Paragraph, Rows, Table
from gdgui.explain.error.measures import left_out_title
from gdgui.explain.error.notes import left_out_remarks, note_texts
from gdgui.explain.wording import has_costs

BASIS_TITLES: dict[Basis, str] = {
    "given": mark("On the given Gaussians"),
    "truth": mark("On the true Gaussians"),
    "test": mark("On the test rows"),
    "training": mark("On the points"),
}
IF_TRUE = mark("If these Gaussians were true")  # the heading of errors that take the estimates as true


def percent_or_dash(fraction: float | None) -> str:
    return "–" if fraction is None else percent(fraction, 4)


def _accuracy(uncertainty: float | None) -> str:
    return f"± {percent(uncertainty, 1)}" if uncertainty else tr("exact")


def _share(count: int, total: int) -> str:
    of_total = tr("{count} of {total}", count=integer(count), total=integer(total))
    return f"{of_total} ({percent(count / total)})" if count else of_total


def _counted_rows(analysis: Analysis, counts: Counts, wrong: str, rejected: str, loss: str) -> Rows:
    rows = [(wrong, _share(counts.wrong, counts.total))]
    if analysis.problem.reject is not None:
        rows.append((rejected, _share(counts.rejected, counts.total)))
    if has_costs(analysis.problem):
        rows.append((loss, number(counts.mean_loss)))
    return tuple(rows)


def _wrong_rows(analysis: Analysis, counts: Counts) -> Rows:
    return _counted_rows(analysis, counts, tr("Wrong"), tr("Rejected"), tr("Mean loss"))


def _left_out_rows(analysis: Analysis) -> Rows:
    counts = errors_of(analysis).left_out
    if counts is None:
        return ((tr("Leave-one-out"), "–"),)
    return _counted_rows(analysis, counts, left_out_title(analysis), tr("Rejected if left out"), tr("Loss if left out"))


def _cost_rows(analysis: Analysis, loss: float, error: float | None, rejected: float | None) -> Rows:
    rows = [(tr("Expected loss"), number(loss)), (tr("Wrong decisions"), percent_or_dash(error))]
    if analysis.problem.reject is not None:
        rows.append((tr("Rejected"), percent_or_dash(rejected)))
    return tuple(rows)


def bound_rows(analysis: Analysis) -> Rows:
    errors = errors_of(analysis)
    return (
        (tr("Chernoff bound"), percent_or_dash(errors.chernoff)),
        (tr("Bhattacharyya bound"), percent_or_dash(errors.bhattacharyya)),
    )


def _bayes_row(analysis: Analysis) -> tuple[str, str]:
    title = tr("Error under the 0–1 loss") if has_costs(analysis.problem) else tr("Probability of error")
    return title, percent_or_dash(errors_of(analysis).bayes)


def first_rows(analysis: Analysis) -> Rows:
    """The headline error, and under losses what goes with it."""
    found = headline_of(analysis)
    if found is None:
        return ()
    if found.counts:
        return _wrong_rows(analysis, found.counts)
    if has_costs(analysis.problem):
        return _cost_rows(analysis, found.loss, found.error, found.rejected)
    return ((tr("Probability of error") if found.basis == "given" else tr("True error"), percent(found.error, 4)),)


def beside_rows(analysis: Analysis) -> Rows:
    """What the headline error is to be compared with. Two classes must take part."""
    errors, basis, costs = errors_of(analysis), basis_of(analysis), has_costs(analysis.problem)
    if basis == "training":
        return _left_out_rows(analysis)
    if basis == "test":
        assert errors.counts
        return ((tr("Wrong in training"), _share(errors.counts.wrong, errors.counts.total)),)
    if basis == "given":
        return (_bayes_row(analysis), *bound_rows(analysis)) if costs else bound_rows(analysis)
    if costs:
        return ((tr("Least possible loss"), number(errors.true_least_loss or 0)),)
    return ((tr("Least possible (Bayes)"), percent_or_dash(errors.true_bayes)),)


def first_blocks(analysis: Analysis, beside: Rows = ()) -> list[Block]:
    """The headline error under its heading, in a table that the rows `beside` continue."""
    found = headline_of(analysis)
    if found is None:
        return [Paragraph(tr("An error needs two classes."), "muted")]
    method = tr("counted") if found.counts else _accuracy(found.uncertainty)
    return [Heading(tr(BASIS_TITLES[found.basis]), method), Table((), first_rows(analysis) + beside, (0,))]


def beside_blocks(analysis: Analysis) -> list[Block]:
    return [Table((), beside_rows(analysis)), *remark_blocks(analysis)] if len(analysis.members) > 1 else []


def remark_blocks(analysis: Analysis) -> list[Block]:
    """The remarks on how the errors in `beside_rows` were found."""
    return _left_out_remarks(analysis) if basis_of(analysis) == "training" else []


def _left_out_remarks(analysis: Analysis) -> list[Block]:
    remarks = left_out_remarks(analysis)
    return [Paragraph(" ".join(remarks), "muted")] if remarks else []


def other_test_blocks(analysis: Analysis) -> list[Block]:
    """The test rows, unless they give the headline error: their mistakes or, without labels, decisions."""
    test = errors_of(analysis).test
    if test is None or basis_of(analysis) == "test":
        return []
    title = tr(BASIS_TITLES["test"])
    if test.counts:
        rows = _wrong_rows(analysis, test.counts)
        return [Heading(title, tr("counted")), Table((), rows), *_counted_confusion(analysis, test.counts, test.unseen)]
    names = {index: class_title(analysis.problem, index) for index in analysis.active}
    if analysis.problem.reject is not None:
        names[REJECT] = tr("Rejected")
    rows = tuple((name, integer(int((test.decisions == index).sum()))) for index, name in names.items())
    return [Heading(title, tr("decisions")), Table((), rows)]


def confusion_blocks(analysis: Analysis) -> list[Block]:
    """The confusion table that goes with the headline error."""
    found = headline_of(analysis)
    if found is None:
        return []
    if found.counts:
        test = errors_of(analysis).test
        return _counted_confusion(analysis, found.counts, test.unseen if test else ())
    return _computed_confusion(analysis, tr("Confusion, computed, %"), found.confusion)


def _counted_confusion(analysis: Analysis, counts: Counts, unseen: tuple[int, ...] = ()) -> list[Block]:
    cells = [[integer(count) for count in row] for row in counts.confusion.tolist()]
    return _confusion(analysis, tr("Confusion, counted"), cells, unseen)


def _computed_confusion(analysis: Analysis, title: str, matrix: Floats) -> list[Block]:
    cells = [[f"{100 * value:.2f}" for value in row] for row in matrix.tolist()]
    return _confusion(analysis, title, cells)


def _confusion(analysis: Analysis, title: str, cells: list[list[str]], unseen: tuple[int, ...] = ()) -> list[Block]:
    symbols = [class_symbol(analysis.problem, index) for index in analysis.active]
    decisions = symbols if analysis.problem.reject is None else [*symbols, tr("Reject")]
    truths = [*symbols, *(class_symbol(analysis.problem, index) for index in unseen)]
    rows = tuple((symbol, *row[: len(decisions)]) for symbol, row in zip(truths, cells, strict=True))
    return [Heading(title, tr("truth ↓  decision →")), Table(("", *decisions), rows)]


def count_blocks(analysis: Analysis) -> list[Block]:
    """The counts on the points, where they are not the headline error. They have no heading."""
    counts = errors_of(analysis).counts
    if counts is None or basis_of(analysis) == "training":
        return []
    rows = _wrong_rows(analysis, counts) + (() if analysis.is_given else _left_out_rows(analysis))
    return [Table((), rows), *_left_out_remarks(analysis), *_counted_confusion(analysis, counts)]


def if_true_blocks(analysis: Analysis) -> list[Block]:
    """The errors of estimated Gaussians taken for the truth. They must stand under the heading `IF_TRUE`."""
    errors = errors_of(analysis)
    if analysis.is_given or errors.confusion is None:
        return []
    rows = (_bayes_row(analysis), *bound_rows(analysis))
    if has_costs(analysis.problem):
        rows = _cost_rows(analysis, errors.expected_loss or 0, errors.rule_error, errors.rejected) + rows
    if uncertainty := max(errors.uncertainty or 0, errors.rule_uncertainty or 0):
        rows += ((tr("Accuracy of sampling"), _accuracy(uncertainty)),)
    caveat = tr("These take the estimates for the truth, so they tend to flatter and cannot rank the cases.")
    confusion = _computed_confusion(analysis, tr("Confusion, computed as if true, %"), errors.confusion)
    return [Table((), rows), Paragraph(caveat, "muted"), *confusion]


def note_blocks(analysis: Analysis) -> list[Block]:
    return [Paragraph(text, "note") for text in note_texts(analysis)]
