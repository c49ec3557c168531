"""The fields for what a slide says as it opens."""

import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gdgui.base.i18n import tr, tr_scene
from gdgui.explain.charts import TITLES, with_aside
from gdgui.explain.text_source import has_emphasis
from gdgui.model.image import Image
from gdgui.model.scene import NO_WORDS, Scene
from gdgui.ui.dialogs.step_fields import line, typed
from gdgui.ui.widgets.images import choose_image
from gdgui.ui.widgets.layout import Choice, check_box, configured, frameless_form, push_button, row


def prose_of(scene: Scene) -> list[str]:
    """The texts in which $…$ may be mathematics, and asterisks emphasis."""
    return [scene.title, scene.caption, scene.text, scene.notes, *(step.caption for step in scene.steps)]


def with_needed_markup(scene: Scene, original: Scene) -> Scene:
    """The scene with the original's `math` if no text has a dollar, and its `emphasis` if none has emphasis."""
    texts = prose_of(scene)
    return replace(
        scene,
        math=scene.math if any("$" in text for text in texts) else original.math,
        emphasis=scene.emphasis if any(map(has_emphasis, texts)) else original.emphasis,
    )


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
        about_emphasis = tr("Asterisks make words **bold** and *italic*.")
        text = "" if scene.text == NO_WORDS else scene.text
        self.text = paragraphs(tr("Text"), text, f"{about_math}\n{about_emphasis}\n{about_text}")
        self.title_slide = configured(check_box(tr("Title slide"), self.edited), checked=scene.title_slide)
        self.description = line(tr("Picture"), "")
        self.choose = push_button(tr("Choose…"), lambda: choose_image(self, self.show_image))
        self.remove = push_button(tr("Remove"), lambda: self.show_image(None))
        self.formula = line(tr("Formula"), scene.formula, tr("LaTeX, such as {example}", example=r"w^T (x - x_0) = 0"))
        self.aside = Choice(tr("Beside the picture"), lambda _: self.edited.emit())
        self.aside.show_options({name: tr(title) for name, title in TITLES.items()}, scene.aside)
        self.aside.setMaxVisibleItems(len(TITLES))
        # The switch shows only for a scene whose dollars are literal. In any other, new dollars mean mathematics.
        keeps_dollars = not scene.math and any("$" in text for text in prose_of(scene))
        self.math = configured(check_box(tr("Read $…$ as mathematics"), self.edited), checked=not keeps_dollars)
        keeps_asterisks = not scene.emphasis and any(map(has_emphasis, prose_of(scene)))
        self.emphasis = configured(check_box(tr("Read *…* as emphasis"), self.edited), checked=not keeps_asterisks)
        heading = configured(row(self.title, self.title_slide), accessibleName=tr("Title"))
        picture = configured(row(self.description, self.choose, self.remove), accessibleName=tr("Picture"))
        self.title_slide.setVisible(is_text)
        form = frameless_form(self)
        shown = {heading: True, self.text: is_text, picture: is_text, self.caption: True}
        shown |= {self.formula: not is_text or bool(scene.formula), self.aside: not is_text}
        for field, visible in shown.items():
            form.addRow(field.accessibleName(), field)
            form.setRowVisible(field, visible)
        form.addRow("", self.math)
        form.setRowVisible(self.math, keeps_dollars)
        form.addRow("", self.emphasis)
        form.setRowVisible(self.emphasis, keeps_asterisks)
        self.show_image(scene.image)
        for words in (self.title, self.caption, self.formula, self.text, self.description):
            words.textChanged.connect(self.edited)
        self.setFocusProxy(self.title)

    def show_image(self, image: Image | None) -> None:
        self._image = image
        self.description.setText(image.description if image else "")
        self.description.setEnabled(image is not None)
        hint = tr("Describe it for those who cannot see it") if image else tr("Paste or drop a PNG, JPEG or SVG")
        self.description.setPlaceholderText(hint)
        self.remove.setVisible(image is not None)
        self.edited.emit()

    def scene(self) -> Scene:
        old, title_slide = self._scene, self.title_slide.isChecked()
        image = self._image and replace(self._image, description=self.description.text().strip())
        needs_no_words = image or title_slide or old.image or old.text == NO_WORDS
        new = replace(
            old,
            title=typed(self.title.text(), old.title),
            caption=typed(self.caption.text(), old.caption),
            text=typed(text_in(self.text), old.text) or (NO_WORDS if needs_no_words else ""),
            image=image,
            title_slide=title_slide,
            formula=self.formula.text().strip(),
            math=self.math.isChecked(),
            emphasis=self.emphasis.isChecked(),
        )
        return with_aside(new, self.aside.value)
