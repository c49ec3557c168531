"""The questions and the solutions as documents for plain pdflatex."""

from collections.abc import Iterable, Iterator, Sequence

from gdgui.base.i18n import tr
from gdgui.explain.blocks import Table
from gdgui.explain.derivation.latex import PREAMBLE, escaped, line_latex, steps_latex
from gdgui.explain.derivation.steps import Line
from gdgui.explain.homework.answers import answers_line
from gdgui.explain.homework.form import instructions_of
from gdgui.explain.homework.grid import GraphPaper, grid_of
from gdgui.explain.homework.sheets import Sheet

# A square's side: as large as the rest of the page allows, from 3 to 7 mm.
_SQUARE = r"""\par\penalty0
\setlength{\unitlength}{\dimexpr(\pagegoal-\pagetotal-15mm)/%d\relax}
\ifdim\unitlength>7mm \setlength{\unitlength}{7mm}\fi
\ifdim\unitlength<3mm \setlength{\unitlength}{3mm}\fi"""
_COLUMN = r"""\begin{minipage}[t]{0.48\linewidth}\footnotesize\raggedright\setlength{\parskip}{3pt}
%s
\end{minipage}"""


def questions_latex(sheets: Sequence[Sheet]) -> str:
    grid = rf"\newcommand{{\emptygrid}}{{{_picture(grid_of(sheets[0].recipe.features))}}}"
    pages = ([*_head(sheet, sheet.title), *_question(sheet), _definitions(sheet), r"\emptygrid"] for sheet in sheets)
    return _document([r"\usepackage{color}", r"\pagestyle{empty}", grid], pages)


def solutions_latex(sheets: Sequence[Sheet], figures: Sequence[str]) -> str:
    """`figures` has a `tikzpicture` for each sheet."""
    return _document([r"\usepackage{tikz}"], map(_solution, sheets, figures))


def _document(definitions: list[str], pages: Iterable[list[str]]) -> str:
    body = "\n\n\\clearpage\n\n".join("\n\n".join(page) for page in pages)
    return "\n".join([PREAMBLE, *definitions, r"\begin{document}", "", body, "", r"\end{document}", ""])


def _head(sheet: Sheet, title: str) -> Iterator[str]:
    yield rf"\section*{{{escaped(title)}}}"
    name = escaped(sheet.name) or rf"{escaped(tr('Name'))}: \rule{{7cm}}{{0.4pt}}"
    yield rf"\textbf{{{escaped(sheet.variant)}}}\qquad {name}\par\medskip\hrule\medskip"


def _question(sheet: Sheet) -> Iterator[str]:
    yield escaped(sheet.introduction)
    if sheet.table:
        yield _tabular(sheet.table)
    yield from map(_part, sheet.givens)
    items = "\n".join(rf"\item[({letter})] {escaped(task)}" for letter, task in sheet.lettered_tasks)
    yield f"\\begin{{itemize}}\n{items}\n\\end{{itemize}}"


def _part(part: str | Line) -> str:
    return line_latex(part) if isinstance(part, Line) else escaped(part)


def _definitions(sheet: Sheet) -> str:
    columns = (_COLUMN % "\n\n".join(map(_part, column)) for column in sheet.definitions)
    instructions = rf"\par\smallskip{{\footnotesize {escaped(instructions_of(sheet))}\par}}"
    return "\\hrule\\medskip\n" + "\\hfill\n".join(columns) + instructions


def _solution(sheet: Sheet, figure: str) -> list[str]:
    head = _head(sheet, tr("{title}: solution", title=sheet.title))
    centred = f"\\begin{{center}}\n{figure}\\end{{center}}"
    return [*head, *_question(sheet), escaped(answers_line(sheet)), centred, *steps_latex(sheet.working)]


def _tabular(table: Table) -> str:
    points, (first, rest) = len(table.rows[0]) - 1, map(escaped, table.header)
    rows = "\n".join(" & ".join(map(escaped, row)) + r" \\" for row in table.rows)
    return "\n".join(
        [
            rf"\begin{{center}}\begin{{tabular}}{{l{'c' * points}}} \hline",
            rf"{first} & \multicolumn{{{points}}}{{c}}{{{rest}}} \\ \hline",
            rows,
            r"\hline \end{tabular}\end{center}",
        ]
    )


def _picture(grid: GraphPaper) -> str:
    width, height = grid.width, grid.height
    lines = [
        _SQUARE % height,
        rf"\begin{{center}}\vspace{{4mm}}\begin{{picture}}({width},{height})\small",
        rf"{{\color[gray]{{0.75}}\multiput(0,0)(1,0){{{width + 1}}}{{\line(0,1){{{height}}}}}%",
        rf"\multiput(0,0)(0,1){{{height + 1}}}{{\line(1,0){{{width}}}}}}}%",
    ]

    def label(x: float, y: float, anchor: str, text: str) -> str:
        return rf"\put({x:g},{y:g}){{\makebox(0,0)[{anchor}]{{{escaped(text)}}}}}"

    for axis in grid.axes:
        if axis.horizontal:
            lines += [rf"\put(0,{axis.place}){{\vector(1,0){{{width}}}}}"]
            lines += [label(width + 0.2, axis.place, "l", axis.name)]
            lines += [label(at, axis.place - 0.2, "t", text) for at, text in axis.ticks]
        else:
            lines += [rf"\put({axis.place},0){{\vector(0,1){{{height}}}}}"]
            lines += [label(axis.place, height + 0.2, "b", axis.name)]
            lines += [label(axis.place - 0.2, at, "r", text) for at, text in axis.ticks]
    return "\n".join([*lines, r"\end{picture}\end{center}"])
