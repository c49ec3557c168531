"""What a derivation is made of. The panel, the handout and the LaTeX document all show these."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

# This mark precedes each rounded number while a formula is built, so that `line` knows where to write ≈.
ROUNDED = "\N{ALMOST EQUAL TO}"
EQUAL, NEARLY = "=", r"\approx"
RELATIONS = (EQUAL, NEARLY, "<", ">")
GAP = r"\qquad"  # between formulas that stand side by side where there is room

# Topics are in the order of their steps. All build on the first three; "rule" also on "boundary", and "error" on both.
Topic = Literal["classes", "estimates", "discriminants", "boundary", "rule", "probe", "error", "eigenvalues"]
TOPICS: tuple[Topic, ...] = get_args(Topic)

Side = str | Sequence[str]  # one term, or the terms of a sum; a term that starts with "-" is subtracted


@dataclass(frozen=True)
class Piece:
    """A part of a line. A line may break before any piece, and never inside one."""

    joint: str  # a relation, "+", "-", GAP, or nothing
    latex: str
    struck: bool = False


@dataclass(frozen=True)
class Line:
    pieces: tuple[Piece, ...]
    boxed: bool = False


@dataclass(frozen=True)
class Step:
    title: str
    parts: tuple[str | Line, ...]  # A string is a sentence, in plain text.
    task: str = ""  # The first step of a part of a homework stands under that part's letter and words.


Parts = Iterator[str | Line]


def line(*sides: Side, struck: Container[int] = (), boxed: bool = False) -> Line:
    """A chain of equal sides, with ≈ next to any that holds a rounded number.

    An empty side is left out, as is one that repeats the last. `struck` numbers terms of the last side, from 0.
    """
    pieces: list[Piece] = []
    last: list[str] = []
    for number, side in enumerate(sides, 1):
        terms = [side] if isinstance(side, str) else list(side)
        if not side or terms == last:
            continue
        relation = "" if not last else NEARLY if ROUNDED in "".join(last + terms) else EQUAL
        for k, term in enumerate(terms):
            latex = term.replace(ROUNDED, "")
            joint = relation if k == 0 else "-" if latex.startswith("-") else "+"
            pieces.append(Piece(joint, latex.removeprefix("-") if k else latex, number == len(sides) and k in struck))
        last = terms
    return Line(tuple(pieces), boxed)


def inequality(left: Side, relation: str, right: Side, boxed: bool = False) -> Line:
    first, *rest = line(right).pieces
    return Line((*line(left).pieces, replace(first, joint=relation), *rest), boxed)


def negated(term: str) -> str:
    bare = term.removeprefix(ROUNDED)
    return ROUNDED * (bare != term) + (bare[1:] if bare.startswith("-") else "-" + bare)


def beside(first: Line, *others: Line) -> Line:
    pieces = first.pieces
    for other in others:
        pieces += (replace(other.pieces[0], joint=GAP), *other.pieces[1:])
    return Line(pieces)


def in_twos(lines: Sequence[Line]) -> list[Line]:
    """Two on a line, to save height."""
    return [beside(*lines[start : start + 2]) for start in range(0, len(lines), 2)]


def boxed(result: Line) -> Line:
    return replace(result, boxed=True)


def in_brief(step: Step) -> Step:
    """The step without its sentences, unless they are all it has, and with only the ends of each chain."""
    lines = tuple(_ends(part) for part in step.parts if isinstance(part, Line))
    return replace(step, parts=lines or step.parts)


def _ends(chain: Line) -> Line:
    relations = [k for k, piece in enumerate(chain.pieces) if piece.joint in RELATIONS]
    if not relations or any(piece.joint == GAP for piece in chain.pieces):
        return chain
    return replace(chain, pieces=chain.pieces[: relations[0]] + chain.pieces[relations[-1] :])


def apart(whole: Line) -> list[Line]:
    """The two lines that `beside` joined, or the line itself."""
    for k, piece in enumerate(whole.pieces):
        if piece.joint == GAP:
            return [Line(whole.pieces[:k]), Line((replace(piece, joint=""), *whole.pieces[k + 1 :]))]
    return [whole]
