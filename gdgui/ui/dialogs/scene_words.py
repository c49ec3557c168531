"""The fields for what a slide says as it opens."""

import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.charts import TITLES, with_aside
from gdgui.model.scene import Scene
from gdgui.ui.dialogs.step_fields import line, typed
from gdgui.ui.widgets.layout import Choice, configured, frameless_form


def prose_of(scene: Scene) -> list[str]:
    """The texts in which $…$ may be mathematics."""
    return [scene.title, scene.caption, scene.text, scene.notes, *(step.caption for step in scene.steps)]


def paragraphs(name: str, text: str, placeholder: str) -> QPlainTextEdit:
    field = configured(QPlainTextEdit(), accessibleName=name, placeholderText=placeholder, tabChangesFocus=True)
    return configured(field, plainText=tr_scene(text))


def text_in(field: QPlainTextEdit) -> str:
    """The field's text with its no-break spaces, which `toPlainText` would replace."""
    return re.sub("[\N{PARAGRAPH SEPARATOR}\N{LINE SEPARATOR}]", "\n", field.document().toRawText())


class WordsForm(QWidget):
    edited = Signal()

    def __init__(self, scene: Scene, is_text: bool) -> None:
        super().__init__()
        self._scene = scene
        self.title = line(tr("Title"), tr_scene(scene.title))
        about_math = tr("Mathematics goes between dollars: {example}", example=r"$\mu_1$")
        self.caption = line(tr("Caption"), tr_scene(scene.caption), about_math)
        about_text = tr("$$…$$ stands on a line of its own. A line that starts with “- ” or “1. ” is in a list.")
        self.text = paragraphs(tr("Text"), scene.text, f"{about_math}\n{about_text}")
        self.formula = line(tr("Formula"), scene.formula, tr("LaTeX, such as {example}", example=r"w^T (x - x_0) = 0"))
        self.aside = Choice(tr("Beside the picture"), lambda _: self.edited.emit())
        self.aside.show_options({name: tr(title) for name, title in TITLES.items()}, scene.aside)
        self.aside.setMaxVisibleItems(len(TITLES))
        # The switch shows only for a scene whose dollars are literal. In any other, new dollars mean mathematics.
        keeps_dollars = not scene.math and any("$" in text for text in prose_of(scene))
        self.math = configured(QCheckBox(tr("Read $…$ as mathematics")), checked=not keeps_dollars)
        form = frameless_form(self)
        shown = {self.title: True, self.text: is_text, self.caption: True}
        shown |= {self.formula: not is_text or bool(scene.formula), self.aside: not is_text}
        for field, visible in shown.items():
            form.addRow(field.accessibleName(), field)
            form.setRowVisible(field, visible)
        form.addRow("", self.math)
        form.setRowVisible(self.math, keeps_dollars)
        for words in (self.title, self.caption, self.formula, self.text):
            words.textChanged.connect(self.edited)
        self.math.clicked.connect(self.edited)
        self.setFocusProxy(self.title)

    def scene(self) -> Scene:
        old = self._scene
        new = replace(
            old,
            title=typed(self.title.text(), old.title),
            caption=typed(self.caption.text(), old.caption),
            text=typed(text_in(self.text), old.text),
            formula=self.formula.text().strip(),
            math=self.math.isChecked(),
        )
        return with_aside(new, self.aside.value)
