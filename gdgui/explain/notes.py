"""The engine's notes about an analysis, as sentences."""

from gdengine.problem import Problem
from gdengine.problem.analysis import Analysis
from gdengine.problem.notes import Note
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.symbols import class_label, class_name

_MOST_NAMED = 3
_NOTES = {
    "empty_class": mark("{name} is empty and takes no part."),
    "left_out": mark("{name} has the prior 0 and is left out."),
    "one_class": mark("{name} is the only class so far, so there is no boundary."),
    "constant_feature": mark("{name} has the same value at every point, so it decides nothing and is left out."),
    "priors_decide": mark("All points coincide, so the priors alone decide."),
    "mended_few": mark(
        "{name} needs {count} points in general position for a covariance of its own. "
        "Until then it is regularised with the pooled one."
    ),
    "mended_flat": mark(
        "The points of {name} lie flat, on a line or plane; it needs one off it. "
        "Until then it is regularised with the pooled covariance."
    ),
    "needle": mark("{name} is needle-thin, so a small change to it moves the boundary a long way."),
    "general_losses": mark(
        "With these losses the regions are those of least risk. Equations show where two posteriors are equal."
    ),
}


def skipped_text(count: int, problem: Problem) -> str:
    """Why so many rows are skipped: some name no class, and the others lack a value."""
    sentences = []
    if unlabelled := problem.unlabelled:
        sentences.append(
            trn("{n} row names no class and is skipped.", "{n} rows name no class and are skipped.", unlabelled)
        )
    if lacking := count - unlabelled:
        sentences.append(
            trn("{n} row lacks a value and is skipped.", "{n} rows lack a value and are skipped.", lacking)
        )
    return " ".join(sentences)


def note_text(note: Note, problem: Problem) -> str:
    if note.code == "skipped_rows":
        return skipped_text(note.count, problem)
    if note.code == "mended_pooled":
        if note.count:
            return tr(
                "The covariance needs {count} points in all. Until then it is regularised with the overall spread.",
                count=note.count,
            )
        return tr("Within the classes the points lie flat, so the covariance is regularised with the overall spread.")
    if note.code == "general_losses" and problem.losses is None:
        return tr("Points near a boundary may be rejected. Equations show where two posteriors are equal.")
    if note.subject < 0:
        return tr(_NOTES[note.code])
    name = problem.features[note.subject] if note.code == "constant_feature" else class_name(problem, note.subject)
    return tr(_NOTES[note.code], name=name, count=note.count)


def borrowing_text(analysis: Analysis) -> str:
    """A short note for the picture: whose covariance is regularised, and why. It is empty if none is."""
    notes = [note for note in analysis.notes if note.code in ("mended_few", "mended_flat", "mended_pooled")]
    if not notes:
        return ""
    if notes[0].code == "mended_pooled":
        if notes[0].count:
            return tr("Too few points, so the covariance is regularised.")
        return tr("The classes lie flat, so the covariance is regularised.")
    reasons = {
        "mended_few": mark("{names}: too few points, so the covariance is regularised."),
        "mended_flat": mark("{names}: the points lie flat, so the covariance is regularised."),
    }
    sentences = []
    for code, reason in reasons.items():
        names = [class_label(analysis.problem, note.subject) for note in notes if note.code == code]
        if len(names) > _MOST_NAMED:
            names = [trn("{n} class", "{n} classes", len(names))]
        if names:
            sentences.append(tr(reason, names=", ".join(names)))
    return "\n".join(sentences)
