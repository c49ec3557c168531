"""The menus stay short, and the manual names their items as they are."""

import re

import pytest

from gdgui.ui.commands.table import Menu
from gdgui.ui.widgets.layout import plain_text
from tests.test_docs import PAGES, ROOT


def test_the_menus_have_at_most_65_first_level_items(window):
    menus = [menu for menu in window.commands.menus.values() if menu.menuAction() in window.menuBar().actions()]
    assert len(menus) == len(window.menuBar().actions())
    assert sum(not item.isSeparator() for menu in menus for item in menu.actions()) <= 65


def test_no_two_commands_have_one_name(window):
    names = [command.name for menu in window.commands.table for command in menu.commands()]
    assert len(names) == len(set(names))


def leads_somewhere(text, entries):
    """Whether the text begins with a path through these entries."""
    for entry in filter(None, entries):
        title = plain_text(entry.title).rstrip("…")
        if text.startswith(f"{title} ▸ ") and isinstance(entry, Menu):
            return bool(entry.fill) or leads_somewhere(text.removeprefix(f"{title} ▸ "), entry.entries)
    titles = (plain_text(entry.title).rstrip("…") for entry in entries if entry and getattr(entry, "listed", True))
    return any(re.match(rf"{re.escape(title)}(?!\w| [A-Z])", text) for title in titles)


@pytest.mark.parametrize("files", [PAGES, sorted(ROOT.glob("gdgui/**/*.py"))], ids=["manual", "messages"])
def test_every_menu_path_that_is_named_exists(window, files):
    text = " ".join(" ".join(each.read_text("utf-8").split()) for each in files).replace(r"\N{NO-BREAK SPACE}", " ")
    paths = re.findall(r"(?<!▸ )\b(?=((?:File|Edit|Tools|Classes|Model|View|Lecture|Help) ▸ .{,90}))", text)
    assert paths and [path for path in paths if not leads_somewhere(path, window.commands.table)] == []
