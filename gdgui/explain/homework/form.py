"""The form that students fill in, and how a sheet explains it."""

from collections.abc import Iterator, Sequence

from gdengine.homework import Checker, Kind
from gdgui.base.i18n import tr
from gdgui.base.notation import NBSP
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.explain.homework.feedback import checker_of
from gdgui.explain.homework.sheets import Sheet
from gdgui.io.answers import NAME, VARIANT, text_cell

# By the number of features. No exercise has these answers, since its means and matrices are simpler.
_MEANS = ("7", "(7, -6)", "(7, -6, 8)")
_MATRICES = ("[9/7]", "[9/7, 1; 1, 8]", "[9/7, 1, 0; 1, 8, 0; 0, 0, 7]")
_EQUATIONS = ("x = 7 - ln(2)", "2x1 + x2 = 7 - ln(2)", "2x1 + x2 - x3 = 7 - ln(2)")
_CURVES = ("x = -7; x = 8.25", "x1^2 + 2x2 = 7 - ln(2)", "x1^2 + 2x2 - x3 = 7 - ln(2)")


def checker_for(sheet: Sheet) -> Checker:
    return checker_of(sheet.scene.problem, sheet.scene.full_probe, sheet.recipe.tasks)


def form_csv(sheets: Sequence[Sheet], form: CellFormat = PLAIN_CSV) -> str:
    """A row for each variant. The form is handed out, so it names nobody."""
    parts = list(dict.fromkeys(name for sheet in sheets for name in checker_for(sheet).parts))
    lines = [[VARIANT, NAME, *parts], *([str(sheet.number), "", *[""] * len(parts)] for sheet in sheets)]
    return "\ufeff" + "".join(form.separator.join(map(text_cell, cells)) + "\n" for cells in lines)


def instructions_of(sheet: Sheet, as_list: bool = False) -> str:
    """The columns that this sheet asks for, each with an example."""
    rules = tr(
        "In the answer form, give variant {number}, and exact values or three significant digits. "
        "In a spreadsheet, put fractions in square brackets, and start no equation with a minus. Write:",
        number=sheet.number,
    )
    return "\n• ".join([rules, *_examples(sheet)]) if as_list else f"{rules} {'; '.join(_examples(sheet))}."


def _examples(sheet: Sheet) -> Iterator[str]:
    parts, size = checker_for(sheet).parts.values(), sheet.recipe.features - 1
    examples = {
        Kind.MEAN: _MEANS[size],
        Kind.VARIANCE: _MATRICES[0],
        Kind.COVARIANCE: _MATRICES[size],
        Kind.BOUNDARY: (_CURVES if sheet.recipe.case == 3 else _EQUATIONS)[size],
        Kind.POSTERIOR: "0.123",
        Kind.ERROR: "0.0123",
        Kind.BOUND: "0.0123",
    }
    for kind in dict.fromkeys(part.kind for part in parts):
        names = [part.name for part in parts if part.kind == kind]
        if kind == Kind.BOUNDARY and len(names) > 1:
            names[0] = tr("{column} (of classes 1 and 2)", column=names[0])
        columns = ", ".join(names)
        if kind == Kind.DECISION:
            yield tr("{columns} as the class’s number", columns=columns)
        else:
            yield tr("{columns} like “{example}”", columns=columns, example=examples[kind].replace(" ", NBSP))
