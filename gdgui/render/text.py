"""Text, with mathematics and emphasis in it, that is never cut: it wraps, and then shrinks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from gdgui.base.errors import UserError
from gdgui.base.notation import one_line
from gdgui.explain.text_source import Emphasised, Math, Span, lines_of, spans_of
from gdgui.model.scene import PLAIN, Markup
from gdgui.render import drawing
from gdgui.render.formula.lines import LARGER, set_formulas
from gdgui.render.formula.outlines import typeset_terms
from gdgui.render.formula.shapes import Formula
from gdgui.render.style import Style
from gdgui.render.typesetting import Setting

# In text sizes.
_BALANCE_SLACK = 5  # a balanced line may be this much longer than the mean
_INLINE = 1.14  # at this size the formulas' small letters are as high as the text's
_BEARING = 0.05  # the space beside a formula, whose box has no margin
_AROUND_DISPLAY = 0.25
_UNBROKEN_SHARE = 0.5  # of a line; a shorter formula moves to the next line whole

_Piece = str | Emphasised | Formula | float  # a number is an empty space


@dataclass(frozen=True)
class _Word:
    """A word or a term of a formula, before which a line may end."""

    pieces: tuple[_Piece, ...]
    space: str | Emphasised | float = " "  # before it, within a line

    def followed_by(self, other: "_Word") -> "_Word":
        return _Word(_merged((*self.pieces, other.space, *other.pieces)))


@dataclass(frozen=True)
class TextFormat:
    size: float
    style: Style
    ink: str
    align: float = 0.0  # 0 is left, 1 right
    bold: bool = False
    leading: float = drawing.LEADING

    def width_of(self, pieces: Sequence[_Piece]) -> float:
        width = 0.0
        for piece in pieces:
            if isinstance(piece, str | Emphasised):
                run = self.run_of(piece)
                width += drawing.text_width(run.text, self.size, run.bold)
            else:
                width += piece.width if isinstance(piece, Formula) else piece
        return width

    def run_of(self, words: str | Emphasised) -> Emphasised:
        """The words with the weight that they get in this format."""
        if isinstance(words, str):
            return Emphasised(words, self.bold)
        return replace(words, bold=words.bold or self.bold)


@lru_cache(maxsize=256)
def text_block(
    text: str,
    size: float,
    width: float,
    height: float,
    style: Style,
    ink: str = "",
    align: float = 0.0,
    bold: bool = False,
    markup: Markup = PLAIN,
) -> Setting:
    """The whole text within `width` and `height`, at `size` or as near as fits. `align` is 0 left, 1 right.

    A formula that cannot be set shows its source and the cause.
    """
    lines = lines_of(text, markup) if text else []
    for trial in drawing.smaller_sizes(size):
        block, look = Setting(style, spare=width), TextFormat(trial, style, ink or style.palette.ink, align, bold)
        for spans in lines:
            block.append(set_paragraph(spans, width, look))
        if block.height <= height + 1e-6:
            break
    return block


def check_math(text: str) -> None:
    """Raise UserError, with the formula's source, if one in the text cannot be set."""
    for span in spans_of(text):
        if isinstance(span, Math) and (fault := _fault_of(span)):
            raise UserError(f"{one_line(span.source)}: {fault}")


def _fault_of(span: Math) -> str:
    try:
        typeset_terms(span.latex, 1, inline=not span.display)
    except UserError as error:
        return str(error)
    return ""


def set_paragraph(spans: Sequence[Span], width: float, look: TextFormat) -> Setting:
    """A paragraph as high as it needs. Centred lines are balanced, so that no word is left alone on the last."""
    setting = Setting(look.style, spare=width)
    running: list[Span] = []
    for span in spans:
        if isinstance(span, Math) and (fault := _fault_of(span)):
            running.append(f"{one_line(span.source)} ({fault})")
        elif isinstance(span, Math) and span.display:
            _add_words(setting, running, width, look)
            running = []
            setting.height += _AROUND_DISPLAY * look.size
            setting.append(set_formulas([span.latex], LARGER * look.size, width, look.style))
            setting.height += _AROUND_DISPLAY * look.size
        else:
            running.append(span)
    _add_words(setting, running, width, look)
    return setting


def _add_words(setting: Setting, spans: Sequence[Span], width: float, look: TextFormat) -> None:
    words = [part for word in _words(spans, width, look.size) for part in _within(word, width, look)]
    lines = _wrapped(words, width, look)
    if look.align == 0.5 and len(lines) > 1:
        mean = sum(map(look.width_of, lines)) / len(lines)
        balanced = _wrapped(words, min(mean + _BALANCE_SLACK * look.size, width), look)
        lines = balanced if len(balanced) == len(lines) else lines
    for line in lines:
        _add_line(setting, line, width, look)


def _like(model: str | Emphasised, text: str) -> str | Emphasised:
    """The text with the emphasis of `model`."""
    return replace(model, text=text) if text and isinstance(model, Emphasised) else text


def _words(spans: Sequence[Span], width: float, size: float) -> list[_Word]:
    """The words of the spans. A formula stays joined to the letters and punctuation that touch it."""
    words = [_Word(())]

    def extend(*pieces: _Piece) -> None:
        words[-1] = replace(words[-1], pieces=(*words[-1].pieces, *pieces))

    for span in spans:
        if not isinstance(span, Math):
            first, *others = (span if isinstance(span, str) else span.text).split(" ")
            extend(_like(span, first))
            words += [_Word((_like(span, other),), _like(span, " ")) for other in others]
            continue
        terms = [term for part in typeset_terms(span.latex, _INLINE * size, inline=True) for term in part]
        is_long = sum(term.space + term.formula.width for term in terms) > _UNBROKEN_SHARE * width
        extend(_BEARING * size)
        for number, term in enumerate(terms):
            if number and is_long:
                words.append(_Word((term.formula,), term.space))
            else:
                extend(term.space, term.formula)
        extend(_BEARING * size)
    return [word for word in words if any(word.pieces)]


def _within(word: _Word, width: float, look: TextFormat) -> Iterator[_Word]:
    """A word is broken, and a term made smaller, only if it is longer than a line."""
    if look.width_of(word.pieces) <= width:
        yield word
        return
    space = word.space
    for piece in word.pieces:
        if isinstance(piece, str | Emphasised):
            run = look.run_of(piece)
            for part in drawing.wrapped(run.text, look.size, width, run.bold):
                yield _Word((_like(piece, part),), space)
                space = ""
        elif isinstance(piece, Formula):
            yield _Word((piece.scaled(width / piece.width) if piece.width > width > 0 else piece,), space)
            space = ""
        elif not space:
            space = piece


def _wrapped(words: Sequence[_Word], width: float, look: TextFormat) -> list[tuple[_Piece, ...]]:
    lines = drawing.filled_lines(words, _Word.followed_by, lambda line: look.width_of(line.pieces) <= width)
    return [_merged(line.pieces) for line in lines]


def _merged(pieces: Sequence[_Piece]) -> tuple[_Piece, ...]:
    """Neighbouring words are drawn as one text, which can be searched and copied in a PDF."""
    merged: list[_Piece] = []
    for piece in filter(None, pieces):
        last = merged[-1] if merged else None
        if isinstance(piece, str) and isinstance(last, str):
            merged[-1] = last + piece
        elif isinstance(piece, Emphasised) and isinstance(last, Emphasised) and _like(last, piece.text) == piece:
            merged[-1] = _like(last, last.text + piece.text)
        else:
            merged.append(piece)
    return tuple(merged)


def _add_line(setting: Setting, line: Sequence[_Piece], width: float, look: TextFormat) -> None:
    """Only a formula that is taller than the line pushes its neighbours apart."""
    size, formulas = look.size, [piece for piece in line if isinstance(piece, Formula)]
    ascent = max([(look.leading / 2 + drawing.BASELINE) * size, *(each.ascent for each in formulas)])
    descent = max([(look.leading / 2 - drawing.BASELINE) * size, *(each.descent for each in formulas)])
    baseline, spare = setting.height + ascent, width - look.width_of(line)
    x = look.align * spare
    for piece in line:
        if isinstance(piece, str | Emphasised):
            run, middle = look.run_of(piece), baseline - drawing.BASELINE * size
            setting.add(drawing.draw_text, x, middle, run.text, size, look.ink, 0, run.bold, run.italic)
        elif isinstance(piece, Formula):
            setting.add(piece.paint, x, baseline - piece.ascent, look.ink, not look.style.grey)
        x += look.width_of((piece,))
    setting.baseline = setting.baseline or baseline
    setting.height, setting.spare = baseline + descent, min(setting.spare, spare)
