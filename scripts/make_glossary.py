"""Writes docs/glossary.md from the terms that the window explains. Run it as `python -m scripts.make_glossary`."""

from gdgui.base.assets import DOCS
from gdgui.explain.glossary import TERMS

PAGE = DOCS / "glossary.md"
_HEAD = """# Glossary

Rest the pointer on any of these terms in a panel, or in the line above the picture, to see its meaning.
[The mathematics](mathematics.md) has the formulas.
"""


def page_text() -> str:
    sections = [_HEAD]
    for heading, terms in TERMS.items():
        rows = "".join(f"| {term.title} | {term.meaning} |\n" for term in terms)
        sections.append(f"## {heading}\n\n| Term | Meaning |\n|---|---|\n{rows}")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page_text(), "utf-8", newline="\n")
