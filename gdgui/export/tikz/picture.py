"""The source of a `tikzpicture`. It has no #, so it can be pasted into a macro's argument, such as a beamer frame."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from itertools import groupby

from gdgui import __version__
from gdgui.base.errors import UserError
from gdgui.base.i18n import tr
from gdgui.base.notation import one_line
from gdgui.explain.derivation.latex import escaped
from gdgui.export.devices import Page, Size
from gdgui.export.tikz.images import Bitmap, inline_image
from gdgui.export.tikz.paths import number, path_text, point
from gdgui.export.tikz.recording import Label, Mark, Recording

# pdflatex holds the whole picture in its fixed memory, of which about 3 million words are free.
# A character of the source takes at most one, but a circle is four curves.
_MOST_WORDS, _WORDS_IN_A_CIRCLE = 2_400_000, 240
_LINE_LENGTH = 120
_SET_AT = 10  # points. Labels are scaled from it, since LaTeX's default fonts come in few sizes
_TEX_POINTS = 72.27 / 72
_SLACK = 0.3  # text sizes by which a label may be wider than on screen before it shrinks
_ANCHORS = {0.0: "base west", 0.5: "base", 1.0: "base east"}
_CAPS = {"square": "line cap=rect", "round": "line cap=round"}
_JOINS = {"miter": "line join=miter", "round": "line join=round"}
_OPENING = r"""% Made by gdgui VERSION. Put \usepackage{tikz} in the preamble, and \input this file.
\begin{tikzpicture}[x=1bp, y=1bp, even odd rule, line join=bevel,
  every node/.style={inner sep=0pt, outer sep=0pt, transform shape, font=\fontsize{10}{12}\selectfont},
  room/.store in=\gdroom]
% Sets the label in box 0, and shrinks it if it is wider than its room.
\def\gdfit{\ifdim\wd0>\gdroom pt\resizebox{\gdroom pt}{!}{\usebox0}\else\usebox0\fi}"""


def tikz_source(size_pt: Size, page: Page) -> str:
    """The page as TikZ. Raises UserError for a page that TikZ cannot hold."""
    return recorded_source(size_pt, Recording(size_pt, page))


def recorded_source(size_pt: Size, recording: Recording) -> str:
    """The slow part of `tikz_source`, which any thread may do."""
    source = _Writer(size_pt).source(recording)
    if len(source) + _WORDS_IN_A_CIRCLE * source.count("circle(") > _MOST_WORDS:
        raise UserError(tr("This figure has too many shapes for LaTeX’s memory. Save it as PDF, or hide a layer."))
    return source


class _Writer:
    def __init__(self, size_pt: Size) -> None:
        self._size = size_pt
        self._colours: dict[str, str] = {}  # names, by #rrggbb
        self._styles: dict[str, str] = {}  # names, by their options

    def source(self, recording: Recording) -> str:
        body = []
        for clip, marks in groupby(recording.marks(), lambda mark: mark.clip):
            commands = list(self._commands(marks))
            if clip is None:
                body += commands
            elif commands and (outline := path_text(recording.outline_of(clip), self._size)):
                body += [r"\begin{scope}", _wrapped(rf"\clip {outline};"), *commands, r"\end{scope}"]
        lines = [
            _OPENING.replace("VERSION", __version__),
            *(rf"\definecolor{{{name}}}{{HTML}}{{{code[1:].upper()}}}" for code, name in self._colours.items()),
            *(rf"\tikzset{{{name}/.style={{{options}}}}}" for options, name in self._styles.items()),
            rf"\clip[use as bounding box] (0,0) rectangle ({number(self._size[0])},{number(self._size[1])});",
            *body,
            r"\end{tikzpicture}%",
        ]
        return "\n".join(lines) + "\n"

    def _commands(self, marks: Iterable[Mark]) -> Iterator[str]:
        for mark in marks:
            if isinstance(mark.label, Bitmap):
                yield _bitmap(mark, mark.label)
            elif mark.label:
                yield self._node(mark, mark.label)
            elif (path := path_text(mark.subpaths, self._size)) and (options := self._fill(mark) + self._stroke(mark)):
                yield _wrapped(rf"\path[{self._style(options)}] {path};")

    def _colour(self, code: str) -> str:
        return self._colours.setdefault(code, f"gd{len(self._colours) + 1}")

    def _style(self, options: list[str]) -> str:
        return self._styles.setdefault(", ".join(options), f"s{len(self._styles) + 1}")

    def _paint(self, mark: Mark, kind: str, key: str) -> list[str]:
        """The options of a fill or a stroke. `kind` is SVG's word for it, and `key` is TikZ's."""
        attributes = mark.attributes
        opacity = float(attributes.get(f"{kind}-opacity", 1)) * float(attributes.get("opacity", 1))
        if attributes[kind] == "none" or not opacity:
            return []
        return [f"{key}={self._colour(attributes[kind])}"] + [f"{key} opacity={number(opacity, 3)}"] * (opacity < 1)

    def _fill(self, mark: Mark) -> list[str]:
        options = self._paint(mark, "fill", "fill")
        return options + ["nonzero rule"] * (bool(options) and mark.attributes["fill-rule"] == "nonzero")

    def _stroke(self, mark: Mark) -> list[str]:
        if not (options := self._paint(mark, "stroke", "draw")):
            return []
        attributes = mark.attributes
        scale = 1 if attributes.get("vector-effect") == "non-scaling-stroke" else mark.scale
        options.append(f"line width={number(scale * float(attributes['stroke-width']))}bp")
        options += filter(None, (_CAPS.get(attributes["stroke-linecap"]), _JOINS.get(attributes["stroke-linejoin"])))
        if (dashes := attributes.get("stroke-dasharray", "none")) != "none":
            lengths = (number(scale * float(length)) for length in dashes.split(","))
            pattern = " ".join(f"{'off' if place % 2 else 'on'} {length}bp" for place, length in enumerate(lengths))
            options.append(f"dash pattern={pattern}")
        return options

    def _node(self, mark: Mark, label: Label) -> str:
        line = label.line
        options = [*self._paint(mark, "fill", "text"), f"anchor={_ANCHORS[line.align]}"]
        options.append(f"scale={number(line.size * mark.scale / _SET_AT, 3)}")
        if angle := round(math.degrees(math.atan2(mark.matrix[1, 0], mark.matrix[0, 0])), 2):
            options.append(f"rotate={number(angle)}")
        room = number((label.width / line.size + _SLACK) * _SET_AT * _TEX_POINTS, 1)
        text = r"\sbox0{" + label.latex + r"}\gdfit"
        return rf"\node[{self._style(options)}, room={room}] at {point(mark.matrix[:, 2])} {{{text}}};"


def _bitmap(mark: Mark, bitmap: Bitmap) -> str:
    width, height = number(mark.scale * bitmap.width), number(mark.scale * bitmap.height)
    left, bottom = map(number, mark.matrix[:, 2])
    operators = f"q {width} 0 0 {height} {left} {bottom} cm\n{inline_image(bitmap.pixels)} Q"
    return f"% {escaped(one_line(bitmap.description))}\n" + rf"\csname pgfsys@invoke\endcsname{{{operators}}}"


def _wrapped(command: str) -> str:
    if len(command) <= _LINE_LENGTH:
        return command
    return textwrap.fill(command, _LINE_LENGTH, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
