"""What is written on a slide, for a screen reader."""

from gdgui.base.i18n import tr_scene
from gdgui.explain.speech import sentences
from gdgui.explain.text_source import spans_of
from gdgui.model.scene import Scene
from gdgui.render.formula.speech import formula_in_words, prose_in_words, spans_in_words
from gdgui.render.slides.slide import title_of


def title_in_words(scene: Scene) -> str:
    return spans_in_words(spans_of(title_of(scene), scene.markup))


def slide_in_words(scene: Scene) -> str:
    """The title, the text, the picture's description, the caption and the formula."""
    text, caption = (prose_in_words(tr_scene(each), scene.markup) for each in (scene.text, scene.caption))
    picture = scene.image.description if scene.image else ""
    return sentences([title_in_words(scene), text, picture, caption, formula_in_words(scene.formula)])
