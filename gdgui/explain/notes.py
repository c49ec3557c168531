"""The engine's notes about an analysis, as sentences."""

from gdengine.notes import Note
from gdengine.problem import Problem
from gdgui.base.i18n import mark, tr, trn
from gdgui.base.symbols import class_name

_NOTES = {
    "empty_class": mark("{name} is empty and takes no part."),
    "left_out": mark("{name} has the prior 0 and is left out."),
    "one_class": mark("{name} is the only class so far, so there is no boundary."),
    "constant_feature": mark("{name} has the same value at every point, so it decides nothing and is left out."),
    "priors_decide": mark("All points coincide, so the priors alone decide."),
    "mended_few": mark(
        "{name} needs {count} points in general position for a covariance of its own. "
        "Until then it borrows from the pooled one (dashed)."
    ),
    "mended_flat": mark(
        "The points of {name} lie flat, on a line or plane; it needs one off it. "
        "Until then it borrows from the pooled covariance (dashed)."
    ),
    "needle": mark("{name} is needle-thin, so a small change to it moves the boundary a long way."),
    "general_losses": mark(
        "With these losses the regions are those of least risk. Equations show where two posteriors are equal."
    ),
}


def note_text(note: Note, problem: Problem) -> str:
    if note.code == "skipped_rows":
        return trn("{n} row lacks a value and is skipped.", "{n} rows lack a value and are skipped.", note.count)
    if note.code == "mended_pooled":
        if note.count:
            return tr(
                "The covariance needs {count} points in all. Until then it borrows the overall spread (dashed).",
                count=note.count,
            )
        return tr("Within the classes the points lie flat, so the covariance borrows the overall spread (dashed).")
    if note.code == "general_losses" and problem.losses is None:
        return tr("Points near a boundary may be rejected. Equations show where two posteriors are equal.")
    if note.subject < 0:
        return tr(_NOTES[note.code])
    name = problem.features[note.subject] if note.code == "constant_feature" else class_name(problem, note.subject)
    return tr(_NOTES[note.code], name=name, count=note.count)
