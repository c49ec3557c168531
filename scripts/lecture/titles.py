"""The title slide of each lecture, by the name of its file."""

from dataclasses import replace

from gdgui.base.i18n import mark
from gdgui.model.scene import Scene, blank_scene


def _title_slide(title: str, text: str, notes: str) -> Scene:
    return replace(blank_scene(), title=title, text=text, notes=notes, title_slide=True, emphasis=True)


TITLE_SLIDES = {
    "lecture": _title_slide(
        mark("Gaussian Discriminant Functions"),
        mark(
            "From Bayes’ rule to the shape of the boundary\n"
            "After Duda, Hart and Stork, *Pattern Classification*, chapter 2"
        ),
        mark("One question runs through the lecture: if each class is a Gaussian, where should the boundary lie?"),
    ),
    "from-data": _title_slide(
        mark("Learning from Data"),
        mark("Estimating the Gaussians, choosing a model, and judging its errors"),
        mark("So far the Gaussians were given. From now on we have only points, and every estimate can be wrong."),
    ),
}
