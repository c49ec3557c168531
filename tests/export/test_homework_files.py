from gdengine.homework import Recipe
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.export.handout import formulas_of
from gdgui.export.homework.files import files_of


def test_each_solution_in_latex_has_its_own_figure(prepared_app):
    source = files_of(sheets_of(Assignment(Recipe.of(tasks=("estimates",)), 1, 2)))["solutions.tex"].decode()
    first, second = (page.partition(r"\begin{tikzpicture}")[2] for page in source.split(r"\clearpage"))
    assert r"\end{tikzpicture}" in first and first.partition(r"\end{tikz")[0] != second.partition(r"\end{tikz")[0]


def test_progress_is_reported_for_each_formula_so_that_the_window_answers(prepared_app):
    (sheet,) = sheets_of(Assignment(Recipe.of(tasks=("estimates",)), 1, 1))
    reports = []
    files_of([sheet], lambda *report: reports.append(report))
    assert set(reports) == {(0, 1)} and len(reports) > len(list(formulas_of(sheet.working))) > 20
