"""The web page's pictures: their sizes and descriptions, and Qt's SVG cut down to stand within HTML."""

import hashlib
import re
from dataclasses import dataclass, replace
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gdgui.base.i18n import tr
from gdgui.explain.charts.chart import Gallery, Graph, Series, Spot
from gdgui.explain.description import describe_scene
from gdgui.export import devices, pages
from gdgui.export.devices import Page, Size
from gdgui.export.spec import Spec
from gdgui.model.scene import Scene
from gdgui.render.waiting import computed

# Sizes are in text sizes. Letters are 11 pixels high if a picture of this width fills a screen of 320.
_WIDTH, _TEXT = 28, 13
_LOWEST, _USUAL_HEIGHT, _SPACE_HEIGHT, _HIGHEST = 19, 22, 25, 28
_AXES_WIDTH, _AXES_AND_LEGEND = 4.5, 6.5
_IN_A_ROW, _STACKED = (62, 24), (_WIDTH, 64)  # three compared cases
_GRAPH, _GALLERY = (_WIDTH, 24), (_WIDTH, 38)
_DEFAULTS = {"fill-opacity": "1", "stroke-opacity": "1", "vector-effect": "none"}
_LINK = "{http://www.w3.org/1999/xlink}href"
_CLIP = re.compile(r"url\(#(.*)\)")
OWN_ID = "\N{OBJECT REPLACEMENT CHARACTER}"  # It starts each id, and is replaced to make that unique in the page.


@dataclass(frozen=True, eq=False)
class Picture:
    page: Page
    size: Size  # in points
    description: str
    css: str = ""  # "wide" and "narrow" are for such screens only


def _sized(spec: Spec, width: float, height: float) -> Spec:
    size = Spec(round(width * _TEXT), round(height * _TEXT), "px", dpi=72, text=_TEXT)
    return replace(spec.sized_as(size), verdict=False)


def _height(scene: Scene) -> float:
    """A flat picture with equal scales has the shape of its view."""
    if scene.problem.dimension == 3:
        return _SPACE_HEIGHT
    is_ever_landscape = scene.landscape or any(step.landscape for step in scene.steps)
    if scene.problem.dimension == 1 or is_ever_landscape or not scene.viewpoint.equal_scales:
        return _USUAL_HEIGHT
    x0, x1, y0, y1 = scene.viewpoint.view
    return min(max((_WIDTH - _AXES_WIDTH) * (y1 - y0) / (x1 - x0) + _AXES_AND_LEGEND, _LOWEST), _HIGHEST)


def figure_pictures(written: Scene, shown: Scene, spec: Spec) -> list[Picture]:
    """The figure of a scene as it is `shown` at some step. It has one size at all steps."""
    sizes = {"wide": _IN_A_ROW, "narrow": _STACKED} if shown.compare else {"": (_WIDTH, _height(written))}
    specs, description = {css: _sized(spec, *size) for css, size in sizes.items()}, describe_scene(shown)
    return [Picture(pages.figure_page(shown, each), each.points, description, css) for css, each in specs.items()]


def chart_picture(chart: Graph | Gallery, title: str, spec: Spec) -> Picture:
    if isinstance(chart, Graph):
        facts = [tr("{vertical} against {horizontal}", vertical=chart.up.title, horizontal=chart.across.title)]
        marks: list[Series | Spot] = [*chart.lines, *chart.spots]
        facts += [f"{mark.name} {mark.value}".strip() for mark in marks]
    else:
        facts = [f"{', '.join(tile.names)}: {tile.wrong}, {tile.error}" for tile in chart.tiles]
    sized = _sized(spec, *(_GRAPH if isinstance(chart, Graph) else _GALLERY))
    description = ". ".join(filter(None, (title, *facts, chart.note)))
    return Picture(pages.page_of_chart(chart, sized), sized.points, description)


def svg_of(picture: Picture) -> str:
    """The picture as an element of HTML. Only the window's thread may paint it."""
    svg = devices.svg_bytes(picture.size, picture.page)
    return computed(lambda: _cut_down(svg, picture))


def _cut_down(svg: bytes, picture: Picture) -> str:
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if _LINK in element.attrib:
            element.set("href", element.attrib.pop(_LINK))
        if element.tag != "text":  # Text would inherit another opacity from its group.
            element.attrib = {name: value for name, value in element.items() if _DEFAULTS.get(name) != value}
    drawn = [child for child in root if child.tag not in ("title", "desc", "defs")]
    definitions = Element("defs")
    definitions[:] = _distinct_definitions(root)
    root[:] = [definitions, *drawn]
    _prune(root)
    width, height = picture.size
    root.attrib = {
        "viewBox": root.attrib["viewBox"],
        "class": picture.css,
        "style": f"--shape: {width / height:.3f}",
        "role": "img",
        "aria-label": picture.description,
    }
    return ElementTree.tostring(root, encoding="unicode")


def _distinct_definitions(root: Element) -> list[Element]:
    """Qt defines a clip anew at each use. Named by their content, equal ones merge, and frames share more text."""
    names, distinct = {}, {}
    for definition in root.iterfind("defs/*"):
        old, definition.tail = definition.attrib.pop("id"), None
        names[old] = OWN_ID + hashlib.sha256(ElementTree.tostring(definition)).hexdigest()[:8]
        definition.set("id", names[old])
        distinct[names[old]] = definition
    for element in root.iter():
        for name, value in element.items():
            if used := _CLIP.fullmatch(value):
                element.set(name, f"url(#{names[used[1]]})")
    return list(distinct.values())


def _prune(parent: Element) -> None:
    """Qt writes a group, with a font, for each change of the painter. Most hold no text, and many nothing at all."""
    for child in parent:
        _prune(child)
        child.tail = None
    parent[:] = [child for child in parent if child.tag != "g" or len(child)]
    if parent.tag != "text":
        parent.text = None
        parent.attrib = {name: value for name, value in parent.items() if not name.startswith("font-")}
