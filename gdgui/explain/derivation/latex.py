"""The derivation as a document for pdflatex. It uses only packages that every installation has."""

import re
import unicodedata
from collections.abc import Iterable

from gdengine.error import needs_left_out
from gdgui.explain.blocks import plain_text
from gdgui.explain.derivation.outline import derive, subtitle_of, title_of
from gdgui.explain.derivation.steps import GAP, RELATIONS, Line, Piece, Step
from gdgui.explain.origin import origin_blocks
from gdgui.explain.text_source import Emphasised, Math, Span, spans_of
from gdgui.explain.wording import error_parts
from gdgui.model.scene import Markup, Scene

_SET_UP = r"""\documentclass[a4paper]{article}
\usepackage[utf8]{inputenc}
\usepackage[T1]{fontenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage{amsmath}
\usepackage[margin=22mm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\renewcommand{\arraystretch}{1.2}
\raggedright"""
MACROS = r"""
% A displayed formula that breaks by itself: at \brk before a relation if it can, else at \brkterm before a sign.
\newenvironment{working}
  {\par\leftskip=1.5em \rightskip=0pt plus 1fil \hangindent=2em \lineskip=6pt \lineskiplimit=6pt
   \binoppenalty=10000 \relpenalty=10000 \noindent$\displaystyle}
  {$\par\smallskip}
\newcommand{\brk}{\penalty0\relax}
\newcommand{\brkterm}{\penalty500\relax}
\newcommand{\struck}[1]{{\sbox0{$\displaystyle#1$}\rlap{\rule[0.5ex]{\wd0}{0.8pt}}\usebox0}}
"""
PREAMBLE = _SET_UP + MACROS
_BOXABLE = 5  # pieces; a box cannot break across lines
_SPECIAL = {
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    **{sign: f"{{{sign}}}" for sign in "-<>`'\"[]"},  # Braces keep them out of ligatures and arguments.
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "\N{NO-BREAK SPACE}": "~",
    "−": r"\ensuremath{-}",
    "⁻": r"\textsuperscript{\ensuremath{-}}",
    "≈": r"\ensuremath{\approx}",
    "\N{FIRST STRONG ISOLATE}": "",
    "\N{POP DIRECTIONAL ISOLATE}": "",
    "₊": r"\textsubscript{+}",
    "₋": r"\textsubscript{\ensuremath{-}}",
    "ς": r"\ensuremath{\varsigma}",
}
# LaTeX's T1 fonts can set these as they stand: ASCII, and nearly all of Latin-1 and Latin Extended-A.
_PRINTABLE = re.compile(r"(?![ĦħĸĿŀŉŦŧ])[ -~¡-¬®-ž–—‘’‚“”„…€]")
_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho - sigma tau upsilon phi"
_GREEK_NAMES = [*_GREEK.split(), "chi", "psi", "omega"]
# A deck may be a stranger's, so only commands that do nothing but set mathematics are passed on to LaTeX.
_PLAIN_MATH = """Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega varepsilon varphi ln log exp det min max arg
    frac tfrac sqrt sum prod int hat bar tilde vec text mathrm mathbf mathsf mathcal boldsymbol top
    cdot times pm le leq ge geq ne neq approx sim propto in mid to infty dots ldots left right quad"""
_MATH_COMMANDS = frozenset((*_GREEK_NAMES, *_PLAIN_MATH.split()))
_MATH_TOKEN = re.compile(r"\\([a-zA-Z]+)|\\[,;|{} ]|\^\^|.")
_LATIN_LOOKALIKES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo")


def escaped(text: str) -> str:
    """Plain text that LaTeX will print. A character that pdflatex lacks is given by its number."""
    return "".join(map(_character, unicodedata.normalize("NFC", text)))


def _character(letter: str) -> str:
    if letter in _SPECIAL:
        return _SPECIAL[letter]
    if _PRINTABLE.fullmatch(letter):
        return letter
    base = unicodedata.normalize("NFKD", letter)[0].translate(_LATIN_LOOKALIKES)
    position = {"<sub>": "sub", "<super>": "super"}.get(unicodedata.decomposition(letter).partition(" ")[0])
    if position and base.isascii() and base.isalnum():
        return rf"\text{position}script{{{base}}}"
    if base.isascii() and base.isalpha() and "GREEK" in unicodedata.name(letter, ""):
        return base
    if "α" <= base.lower() <= "ω" and base != "ς":
        name = _GREEK_NAMES[ord(base.lower()) - ord("α")]
        return rf"\ensuremath{{\{name.capitalize() if base.isupper() else name}}}"
    return " " if letter.isspace() else f"{{[U+{ord(letter):04X}]}}"


def _prose(text: str, markup: Markup) -> str:
    """Words with $…$ in them. A formula that is not plain mathematics is printed as it was typed."""
    return "".join(map(_span, spans_of(text, markup)))


def _span(span: Span) -> str:
    if isinstance(span, Emphasised):
        return emphasised(escaped(span.text), span.bold, span.italic)
    return _formula(span) if isinstance(span, Math) else escaped(span)


def emphasised(latex: str, bold: bool, italic: bool) -> str:
    switches = r"\bfseries\boldmath" * bold + r"\itshape" * italic
    return f"{{{switches}{{}}{latex}}}" if switches else latex


def _formula(span: Math) -> str:
    tokens, depth = [], 0
    for found in _MATH_TOKEN.finditer(span.latex):
        token, command = found[0], found[1]
        depth += (token == "{") - (token == "}")
        if depth < 0 or token in ("^^", *"\\%#&$") or (command and command not in _MATH_COMMANDS):
            return escaped(span.source)
        tokens.append(token if token.isascii() and token.isprintable() else rf"\text{{{escaped(token)}}}")
    return escaped(span.source) if depth else f"${''.join(tokens)}$"


def _piece(piece: Piece, first: bool) -> str:
    body = rf"\struck{{{piece.latex}}}" if piece.struck else piece.latex
    if first:
        return body
    if piece.joint == GAP:
        return rf"{GAP} \brk {body}"
    return rf"\brk {piece.joint} {body}" if piece.joint in RELATIONS else rf"\brkterm {piece.joint} {body}"


def line_latex(line: Line) -> str:
    body = "\n  ".join(_piece(piece, first=k == 0) for k, piece in enumerate(line.pieces))
    if line.boxed and len(line.pieces) <= _BOXABLE:
        body = rf"\boxed{{{body}}}"
    return f"\\begin{{working}}\n  {body}\n\\end{{working}}"


def steps_latex(steps: Iterable[Step]) -> list[str]:
    """The numbered steps, as paragraphs for a document that has the PREAMBLE."""
    parts = []
    for number, step in enumerate(steps, 1):
        if step.task:
            parts.append(rf"\subsection*{{{escaped(step.task)}}}")
        parts.append(rf"\subsection*{{{number}\quad {escaped(step.title)}}}")
        parts += [line_latex(part) if isinstance(part, Line) else escaped(part) for part in step.parts]
    return parts


def verdict_of(scene: Scene) -> str:
    """The line above a derivation."""
    # The derivation's error takes the estimates for the truth, which says nothing where the rule can overfit.
    counts = error_parts(scene.analysis) if needs_left_out(scene.analysis) else []
    return " · ".join([subtitle_of(scene), *counts])


def latex_document(scene: Scene) -> str:
    title = _prose(title_of(scene), scene.markup)
    parts = [PREAMBLE + r"\begin{document}", rf"\section*{{{title}}}", escaped(verdict_of(scene))]
    parts += [escaped(plain_text([block]).strip()) for block in origin_blocks(scene.origin)]
    return "\n\n".join([*parts, *steps_latex(derive(scene)), r"\end{document}"])
