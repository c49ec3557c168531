"""Questions and handouts of a user's own deck."""

from dataclasses import replace

from gdgui.explain.questions import question_of, questions_of
from tests.export.test_statements import export, pytestmark, text_of  # noqa: F401
from tests.scenes import worked_example

FIRST = replace(worked_example(), title="Exercise A", caption="Classify the test point.", probe=(30.0, 2.5))
DECK = (FIRST, replace(worked_example(), text="Only words"), replace(FIRST, title="Exercise B"), FIRST)
KEPT = ("Classifythetestpoint.", "Testpointx=(30,2.5)", "ω₁:(2,6),(3,4),(3,8),(4,6)")


def test_questions_keep_the_authors_words_and_cover_every_scene(export):  # noqa: F811
    pages = text_of(export(DECK, "--questions"))
    assert [question.source for question in questions_of(DECK)] == [0, 2, 3]
    for page, title in zip(pages, "ABA", strict=True):
        assert all(words in page for words in (f"Exercise{title}", *KEPT)) and "→" not in page
    assert question_of(FIRST).viewpoint.view[1] > 30 and "undecided" in question_of(FIRST).layers


def test_a_handout_keeps_them_too(export):  # noqa: F811
    first_pages = [page for page in text_of(export(DECK, "--handout")) if "Exercise" in page]
    for page, number in zip(first_pages, (1, 3, 4), strict=True):
        assert all(words in page for words in (f"Scene{number}", *KEPT))
