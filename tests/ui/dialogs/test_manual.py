import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from gdgui.base.assets import DOCS
from gdgui.ui.dialogs.manual import Manual, pages
from tests.ui.asking import awaited
from tests.ui.user import LEFT


@pytest.fixture
def manual(user):
    user.keys("Shift+F1")
    manual = awaited(user, Manual)
    yield manual
    manual.close()


def test_a_link_leads_to_its_heading_and_back(manual, user):
    manual.go_to(DOCS / "decks.md")
    reader = manual.reader
    reader.find("or a live ch")
    QTest.mouseClick(reader.viewport(), LEFT, pos=reader.cursorRect().center())
    assert (manual.page.name, manual.contents.currentItem().text()) == ("export-formats.md", "Export formats")
    assert reader.cursorForPosition(QPoint(40, 20)).block().text() == "Charts"
    user.push(manual.back)
    assert manual.page.name == "decks.md"


def test_every_link_finds_its_heading_and_every_picture_loads(manual):
    lost = []
    for page in pages():
        text = page.read_text("utf-8")
        for name, anchor in re.findall(r"\]\(([\w-]+\.md)?#([^)]+)\)", text):
            manual.go_to(DOCS / name if name else page)
            if manual.reader.height_of(anchor) is None:
                lost.append((page.name, name, anchor))
        for picture in re.findall(r"!\[[^\]]*\]\(([^)]+)\)", text):
            assert manual.reader.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(picture)).width()
    assert lost == []


def test_the_search_goes_on_to_other_pages(manual, user):
    user.type(manual.search, "split into a step")
    assert (manual.page.name, manual.reader.textCursor().selectedText()) == ("decks.md", "Split into a Step")
    user.type(manual.search, "no such words")
    assert manual.page.name == "decks.md" and manual.search.property("refused")


@pytest.mark.parametrize("opening", ["Only σ²I depends", "Two settings lead"], ids=["list", "paragraph"])
def test_a_paragraph_stands_apart_from_what_precedes_it(manual, opening):
    manual.go_to(DOCS / "mathematics.md")
    document = manual.reader.document()
    paragraph = document.find(opening).block()
    assert paragraph.text().startswith(opening)
    above, below = map(document.documentLayout().blockBoundingRect, (paragraph.previous(), paragraph))
    assert below.top() - above.bottom() >= 10
