"""Where a slide's parts stand, and what it shows at each step."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdgui.base.errors import UserError
from gdgui.explain.charts import CHARTS, TITLES
from gdgui.explain.slide_steps import at_step
from gdgui.export import pages
from gdgui.export.animation import Sweep
from gdgui.export.kinds import Questions, Slides
from gdgui.export.spec import SLIDE
from gdgui.model.scene import Step, Viewpoint
from gdgui.render import drawing
from gdgui.render.slides import paper, slide
from gdgui.render.slides.layout import steady_layout
from gdgui.render.style import LIGHT
from tests.render.charts.scenes import sampled, unit_gaussians
from tests.scenes import worked_example

NARROW, WIDE = QRectF(0, 0, 1024, 768), QRectF(0, 0, 1920, 1080)
FORMULA = r"g(x) = \ln p(x \mid \omega_1) - \ln p(x \mid \omega_2) + \ln P(\omega_1) - \ln P(\omega_2)"
TEXT = "Decide $\\omega_1$ if\n$$g(x) > 0$$\n- at \\$5\n- or $10"


def layout_on(box, scene):
    return steady_layout(box, scene, slide.style_for(box, LIGHT))


def seen(scene, view):
    return replace(scene, formula=FORMULA, viewpoint=Viewpoint(view))


@pytest.fixture
def words(monkeypatch):
    """The texts that a painting function draws."""
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, *arguments: drawn.append(arguments[-1]))
    monkeypatch.setattr(drawing, "glyphs_of", lambda text, *font: drawn.append(text) or ([], 0))

    def words_of(paint, box, *arguments):
        drawn.clear()
        image = QImage(box.size().toSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            paint(painter, box, *arguments, slide.style_for(box, LIGHT))
        return " ".join(drawn).replace("\N{NO-BREAK SPACE}", " ")

    return words_of


@pytest.mark.parametrize("box", [NARROW, WIDE], ids=["4:3", "16:9"])
def test_no_parts_overlap_whatever_the_aside(box):
    for aside in TITLES:
        scene = replace(sampled(), aside=aside, formula=FORMULA, caption="Words.", steps=(Step(priors=(9, 1)),))
        layout = layout_on(box, scene)
        parts = [layout.figure, layout.chart, layout.derivation, layout.numbers, layout.conditions, layout.caption]
        parts += [layout.message.adjusted(0, 0, 0, -0.02 * box.height()), *([] if layout.turns else [layout.formula])]
        parts = [part for part in parts if not part.isEmpty()]
        assert all(box.contains(part) for part in parts), aside
        assert not any(first.intersects(second) for first, second in combinations(parts, 2)), aside
        assert layout.chart.isEmpty() == (aside not in CHARTS)


def test_on_a_wide_screen_the_figure_has_the_whole_height():
    layout = layout_on(WIDE, replace(seen(worked_example(), (-7, 7, -3, 3)), aside="priors", caption="Words."))
    assert layout.figure.height() > 0.8 * WIDE.height()
    assert layout.figure.right() < layout.formula.left() and layout.formula.bottom() < layout.numbers.top()


def test_the_figure_takes_the_shape_of_its_view():
    tall, flat = (layout_on(WIDE, seen(worked_example(), view)).figure for view in ((0, 6, -5, 9), (-7, 7, -3, 3)))
    assert tall.width() < 0.8 * flat.width()
    assert layout_on(WIDE, worked_example()).figure.width() == WIDE.width()  # with nothing beside it


def test_the_figure_has_room_for_a_zoom_and_passes_over_one_that_does_not_fit():
    tall = seen(worked_example(), (0, 6, -5, 9))
    widths = [
        layout_on(WIDE, replace(tall, steps=(Step(view=view),))).figure.width() for view in ((), (1,), (0, 9, 0, 1))
    ]
    assert widths[0] == widths[1] < widths[2]


def test_a_short_formula_leaves_a_landscape_more_room():
    short, long = (
        layout_on(WIDE, replace(worked_example(), landscape="joint", formula=each)) for each in ("x", FORMULA)
    )
    assert short.figure.width() > 1.15 * long.figure.width()


def test_at_4_to_3_the_arrangement_that_draws_the_subject_larger_wins():
    scene = replace(worked_example(), aside="model")
    assert layout_on(NARROW, seen(scene, (0, 6, -5, 9))).column
    assert not layout_on(NARROW, seen(scene, (-7, 7, -3, 3))).column


@pytest.mark.parametrize("box", [NARROW, WIDE], ids=["4:3", "16:9"])
@pytest.mark.parametrize("aside", ["formula", "priors", "losses", "model", "roc"])
def test_a_sweep_shows_its_prior(words, box, aside):
    scene = replace(
        seen(unit_gaussians(), (-7, 7, -3, 3)), aside=aside, steps=(Step(priors=(0.83, 0.17), formula="x"),)
    )
    assert "P(ω₁) = 0.83" in words(slide.paint_slide, box, scene, 1)


def test_beside_the_figure_numbers_wait_for_their_step_and_then_stay(words):
    scene = replace(worked_example(), aside="model", formula="x", steps=(Step(), Step(formula="y")))
    assert ["Σ₁ =" in words(slide.paint_slide, WIDE, scene, position) for position in range(3)] == [False, True, True]


def test_a_knob_is_painted_on_its_track():
    for box in (NARROW, WIDE):
        scene, style = replace(unit_gaussians(), aside="priors"), slide.style_for(box, LIGHT)
        parts = slide.Slide(layout_on(box, scene), scene, at_step(scene, 0), 0, style)
        image = QImage(box.size().toSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            slide.paint_slide(painter, box, scene, 0, style)
        middle = parts.track(0).center().toPoint()
        colours = [image.pixelColor(middle.x() + way * round(style.text), middle.y()).name() for way in (-1, 0, 1)]
        assert colours == [scene.looks[0].colour, LIGHT.paper, LIGHT.rule]


def test_a_page_keeps_the_captions_that_lead_to_its_last(words):
    steps = (Step(caption="Second."), Step(), Step(caption="It seems so."), Step(caption="It is not."))
    scene = replace(worked_example(), caption="It seems so.", steps=steps)
    assert "Second. ▸ It seems so. It is not." in words(paper.paint_page, WIDE, scene)


@pytest.mark.parametrize("box", [NARROW, WIDE], ids=["4:3", "16:9"])
def test_a_slide_of_text_has_no_figure_anywhere(words, box):
    scene = replace(worked_example(), text=TEXT, aside="model")
    assert layout_on(box, scene).figure.isEmpty()
    for paint, arguments in ((slide.paint_slide, (0,)), (paper.paint_page, ()), (slide.paint_picture, ())):
        assert words(paint, box, scene, *arguments).split() == ["Decide", "if", "•", "at", "$5", "•", "or", "$10"]


def test_a_slide_of_text_lends_its_hidden_model_to_no_export():
    scene = replace(worked_example(), text=TEXT)
    for export in (lambda: Sweep(0).page(scene, SLIDE, 0), lambda: pages.chart_page(scene, SLIDE, "roc")):
        with pytest.raises(UserError, match="no figure"):
            export()
    with pytest.raises(UserError, match="no questions"):
        Questions((scene,), SLIDE).build()


def test_a_slide_of_text_is_vectors():
    scene = replace(worked_example(), text=TEXT, title="On $x$")
    svg = pages.page_bytes(pages.figure_page(scene, SLIDE), SLIDE, ".svg").decode()
    assert "Decide" in svg and "<path" in svg and "<image" not in svg and "omega" not in svg


@pytest.mark.parametrize(
    "fields",
    [{"title": "$\\bad$"}, {"caption": "$\\bad$"}, {"text": "$$\\bad$$"}, {"steps": (Step(caption="$\\bad$"),)}],
)
def test_a_file_refuses_a_bad_formula_by_name_unless_dollars_are_text(fields):
    scene = replace(worked_example(), **fields)
    with pytest.raises(UserError, match=r"Scene 2: \$+\\bad\$+: .*unknown command"):
        Slides((worked_example(), scene), SLIDE).build()
    assert len(Slides((replace(scene, math=False),), SLIDE).build()) == 1
