"""What a reader must know so as not to be misled by an error."""

from collections.abc import Iterator

from gdengine.core.held_out import UNLABELLED
from gdengine.error import errors_of, headline_of
from gdengine.error.folds import Folds
from gdengine.problem.analysis import Analysis
from gdgui.base.i18n import tr, trn
from gdgui.base.notation import NBSP, number, percent
from gdgui.base.symbols import class_name


def note_texts(analysis: Analysis) -> list[str]:
    """Classes that are never decided, counts that contradict the model, and test rows that are out of the ordinary."""
    found = headline_of(analysis)
    if found is None:
        return []
    texts = []
    for position in found.never_decided:
        name = class_name(analysis.problem, analysis.active[position])
        if found.counts:
            texts.append(tr("{name} is never decided: no point is given to it, not even one of its own.", name=name))
        else:
            texts.append(tr("{name} is practically never decided, not even where it is the true class.", name=name))
    return [*texts, *filter(None, [misfit_text(analysis)]), *_test_texts(analysis)]


def misfit_text(analysis: Analysis) -> str:
    """A warning if the counts contradict the estimated Gaussians beyond chance, or else nothing."""
    if (misfit := errors_of(analysis).misfit) is None:
        return ""
    return tr(
        "The model does not fit: {counted} of the points are wrong, against {expected} if these Gaussians "
        "were true. Chance does not explain that ({test}).",
        counted=percent(misfit.counted),
        expected=percent(misfit.expected),
        test=_p_value(misfit.p_value),
    )


def _p_value(value: float) -> str:
    text = "p < 0.001" if value < 0.001 else f"p = {number(value, 1)}"
    return text.replace(" ", NBSP)


def _test_texts(analysis: Analysis) -> Iterator[str]:
    if (test := errors_of(analysis).test) is None:
        return
    unlabelled = int((test.labels[test.sample.rows] == UNLABELLED).sum())
    left_out = test.count - unlabelled - int(test.judged.sum())
    for index in test.unseen:
        name = class_name(analysis.problem, index)
        yield tr("{name} has no training points, so none of its test rows can be right.", name=name)
    if test.repeats:
        yield trn(
            "{n} test row equals a training row of its class in every feature. A copy is no test of new data.",
            "{n} test rows equal training rows of their class in every feature. Copies are no test of new data.",
            test.repeats,
        )
    if skipped := test.skipped:
        yield trn("{n} test row lacks a value and is skipped.", "{n} test rows lack a value and are skipped.", skipped)
    if unlabelled:
        yield trn(
            "{n} test row has no class, so it is decided but not judged.",
            "{n} test rows have no class, so they are decided but not judged.",
            unlabelled,
        )
    if left_out:
        yield trn(
            "{n} test row is of a class with the prior 0 and is not judged.",
            "{n} test rows are of a class with the prior 0 and are not judged.",
            left_out,
        )


def left_out_remarks(analysis: Analysis) -> list[str]:
    """What is chosen again without the points that are left out."""
    errors, remarks = errors_of(analysis), []
    if errors.left_out is None:
        return []
    folds = Folds(analysis)
    if folds.count and analysis.problem.projection.learnt:
        remarks.append(tr("The axes were chosen from these points, so they are chosen again without those left out."))
    if folds.tunes_again:
        remarks.append(tr("Auto picks its model again without the points that are left out."))
    if errors.folds:
        remarks.append(tr("The points are left out in {count} folds.", count=errors.folds))
    return remarks
