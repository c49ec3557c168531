from gdengine.homework import Recipe
from gdgui.explain.homework.sheets import Assignment, sheets_of
from gdgui.export.homework.files import files_of


def test_each_solution_in_latex_has_its_own_figure(prepared_app):
    source = files_of(sheets_of(Assignment(Recipe.of(tasks=("estimates",)), 1, 2)))["solutions.tex"].decode()
    first, second = (page.partition(r"\begin{tikzpicture}")[2] for page in source.split(r"\clearpage"))
    assert r"\end{tikzpicture}" in first and first.partition(r"\end{tikz")[0] != second.partition(r"\end{tikz")[0]
