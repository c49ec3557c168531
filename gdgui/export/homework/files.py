"""The files of a homework's folder, made in memory. Like all painting, on the window's thread."""

from collections.abc import Iterator, Sequence
from functools import partial

from gdgui.base.i18n import tr
from gdgui.base.spreadsheet import PLAIN_CSV, CellFormat
from gdgui.explain.homework.answers import answers_line, key_csv
from gdgui.explain.homework.form import form_csv
from gdgui.explain.homework.latex import questions_latex, solutions_latex
from gdgui.explain.homework.moodle import moodle_xml
from gdgui.explain.homework.sheets import Sheet
from gdgui.explain.questions import coordinates_of
from gdgui.explain.slide_steps import conditions_of, has_plain_conditions
from gdgui.export.devices import Page, pdf_bytes
from gdgui.export.handout import A4, Handout, pages_of
from gdgui.export.homework.folder import DECK_FILE, FORM_FILE, SEED_FILE, student_file
from gdgui.export.homework.question_page import paint_question
from gdgui.export.pages import Progress, figure_page, no_progress, standing_at
from gdgui.export.spec import Spec
from gdgui.export.tikz.picture import tikz_source
from gdgui.io.decks.deck import deck_text

_FIGURE = Spec(14, 10)  # in solutions.tex


def question_page(sheet: Sheet) -> Page:
    return partial(paint_question, sheet)


def solution_pages(sheet: Sheet, progress: Progress = no_progress) -> list[Page]:
    scene = sheet.scene
    data = coordinates_of(scene) + [conditions_of(scene)] * (not has_plain_conditions(scene))
    title = tr("{title}: solution", title=scene.title)
    handout = Handout(scene, title, ("; ".join(data),), sheet.working, answers_line(sheet), sheet.variant)
    return pages_of(handout, progress)


def _figure_tikz(sheet: Sheet) -> str:
    return tikz_source(_FIGURE.points, figure_page(sheet.scene, _FIGURE))


def files_of(
    sheets: Sequence[Sheet], progress: Progress = no_progress, form: CellFormat = PLAIN_CSV
) -> dict[str, bytes]:
    """By their paths in the folder: `folder.FILE_NAMES`, and a PDF for each student."""
    figures = []
    students: dict[str, bytes] = {}

    def questions() -> Iterator[Page]:
        for sheet in sheets:
            progress(0, len(sheets))  # they are a small part of the work, but Cancel must act
            yield question_page(sheet)

    def solutions() -> Iterator[Page]:
        for done, sheet in enumerate(sheets):
            progress(done, len(sheets))
            figures.append(_figure_tikz(sheet))
            students[student_file(sheet.number, sheet.name)] = pdf_bytes(A4, [question_page(sheet)], title)
            for page in solution_pages(sheet, standing_at(progress, done, len(sheets))):
                progress(done, len(sheets))
                yield page

    title = sheets[0].title
    return {
        "questions.pdf": pdf_bytes(A4, questions(), title),
        "solutions.pdf": pdf_bytes(A4, solutions(), tr("{title}: solution", title=title)),
        "questions.tex": questions_latex(sheets).encode(),
        "solutions.tex": solutions_latex(sheets, figures).encode(),
        "key.csv": key_csv(sheets, form).encode(),
        FORM_FILE: form_csv(sheets, form).encode(),
        "moodle.xml": moodle_xml(sheets),
        DECK_FILE: deck_text(tuple(sheet.scene for sheet in sheets)).encode(),
        SEED_FILE: f"{sheets[0].seed}\n".encode(),
        **students,
    }
