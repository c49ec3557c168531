"""Everyday LaTeX, rewritten into what the converter reads correctly. What it would get wrong is refused by name."""

import re
from collections import deque

from gdgui.base.errors import UserError
from gdgui.base.i18n import tr

_LONGEST = 1000  # characters

_TOKEN = re.compile(r"\\(?:begin|end)\s*\{[^{}]*\}|\\[a-zA-Z]+|\\.|.", re.DOTALL)
_MATH_SHIFTS = ("$", r"\(", r"\)", r"\[", r"\]")
_DEFINITION = re.compile(r"\\(?:(?:re)?new(?:command|environment)|[egx]?def|let|DeclareMathOperator)")
_BIG = re.compile(r"\\[bB]igg?[lmr]?")
_ROW_SPACE = re.compile(r"\[ *-?[\d.]+ *[a-z]{2} *\]")  # which the converter would print
_UNSUPPORTED = re.compile(r"\\(?:f?colorbox|href|style|class|hline|hdashline|cline|mathnormal|[lr]lap|['`^~=.\"])")
_TEXT_COMMAND = re.compile(r"\\(?:text(?:rm|normal|up|bf|it|sf|tt)?|emph|mbox)")
_MATH_COMMAND = re.compile(r"\\math(?:bf|rm|it|sf|sfit|tt|bb|cal|scr|frak|op|bin|rel|ord|open|close|ring|strut|clap)")
_SWITCH = re.compile(r"\\(?:color|bf|rm|it|sf|tt|cal|textstyle|scriptstyle|small|[lL]arge)")  # lasts to its group's end
_TEXT_ESCAPES = {"~": " ", r"\ ": " ", r"\,": "\N{THIN SPACE}", **{"\\" + sign: sign for sign in "%&#_{}$"}}
_BIG_DELIMITERS = {
    **dict.fromkeys((r"\{", r"\lbrace"), "{"),
    **dict.fromkeys((r"\}", r"\rbrace"), "}"),
    **dict.fromkeys((r"\vert", r"\lvert", r"\rvert"), "|"),
    **dict.fromkeys((r"\|", r"\Vert", r"\lVert", r"\rVert"), "‖"),
    **dict(zip((r"\langle", r"\rangle", r"\lfloor", r"\rfloor", r"\lceil", r"\rceil"), "⟨⟩⌊⌋⌈⌉", strict=True)),
}
_MATRICES = ("matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix", "smallmatrix", "cases", "array")
# Each environment's name for the converter, which would number the lines of `align`. None drops the environment.
_ENVIRONMENTS = {
    **{name: name for name in _MATRICES},
    **dict.fromkeys(("align", "align*", "aligned", "split"), "align*"),
    **dict.fromkeys(("gather", "gather*", "gathered"), "matrix"),
    **dict.fromkeys(("equation", "equation*", "displaymath"), None),
}

Tokens = deque[str]


def unsupported(name: str) -> UserError:
    return UserError(tr("A formula cannot use {name}.", name=name))


def unknown_command(command: str) -> UserError:
    return UserError(tr("The formula has an unknown command, {command}.", command=command))


def too_large() -> UserError:
    return UserError(tr("This formula is too large or too deeply nested."))


def parts_of(latex: str) -> list[str]:
    r"""The formula for the converter, split at each \qquad where a line may break."""
    if len(latex) > _LONGEST:
        raise UserError(tr("A formula may have at most {limit} characters.", limit=_LONGEST))
    tokens: list[str] = _TOKEN.findall(latex)
    _check_braces(tokens)
    parts: list[list[str]] = [[]]
    braces, fences, switched = 0, 0, False
    for token in _without_dollars(tokens):
        braces += (token == "{") - (token == "}")
        if token == r"\qquad" and not (braces or fences or switched):
            parts.append([])
            continue
        parts[-1].append(token)
        fences += token == r"\left" or token.startswith(r"\begin")
        fences -= token == r"\right" or token.startswith(r"\end")
        switched = switched or (braces == 0 and _SWITCH.fullmatch(token) is not None)
    return [source for part in parts if (source := _mathematics(deque(part))).strip()]


def _check_braces(tokens: list[str]) -> None:
    depth = 0
    for token in tokens:
        depth += (token == "{") - (token == "}")
        if depth < 0:
            break
    if depth:
        raise UserError(tr("The formula’s braces do not match."))


def _split_at_dollars(tokens: list[str]) -> list[list[str]]:
    """The tokens as alternating text and mathematics. Dollars within braces are left to their command."""
    runs: list[list[str]] = [[]]
    depth = 0
    for before, token in zip(["", *tokens], tokens, strict=False):
        depth += (token == "{") - (token == "}")
        if depth or token not in _MATH_SHIFTS:
            runs[-1].append(token)
        elif not before == token == "$":
            runs.append([])
    if len(runs) % 2 == 0:
        raise UserError(tr(r"The formula has a $ without its partner. For a dollar sign, write \$."))
    return runs


def _without_dollars(tokens: list[str]) -> list[str]:
    """A formula with dollars is read as in a paragraph: what stands outside them is text."""
    runs = _split_at_dollars(tokens)
    if len(runs) == 1:
        return tokens
    result: list[str] = []
    for place, run in enumerate(runs):
        if place % 2 or "".join(run).strip() in (r"\quad", r"\qquad"):
            result += [" ", *run]
        elif run:
            result += [r"\text", "{", *run, "}"]
    return result


def _next(tokens: Tokens) -> str:
    """The next token that is not a space, which stays in `tokens`."""
    while tokens and tokens[0].isspace():
        tokens.popleft()
    return tokens[0] if tokens else ""


def _argument(tokens: Tokens, command: str) -> Tokens:
    """Take a group without its braces, or a single token."""
    if _next(tokens) in ("", "}"):
        raise UserError(tr("The formula’s {command} lacks an argument.", command=command))
    taken = deque([tokens.popleft()])
    depth = int(taken[0] == "{")
    while depth:
        taken.append(tokens.popleft())
        depth += (taken[-1] == "{") - (taken[-1] == "}")
    return deque(list(taken)[1:-1]) if taken[0] == "{" else taken


def _mathematics(tokens: Tokens) -> str:
    pieces = []
    while tokens:
        pieces.append(_rewritten(tokens.popleft(), tokens))
    # The converter would merge the bars of |a||b| into one sign.
    return re.sub(r"\|(?=\|)", "| ", "".join(pieces))


def _rewritten(token: str, rest: Tokens) -> str:
    """One token, with the arguments that it takes from `rest`."""
    if _DEFINITION.fullmatch(token):
        raise UserError(tr("A formula cannot define commands of its own."))
    if _UNSUPPORTED.fullmatch(token) or token in _MATH_SHIFTS:
        raise unsupported(token)
    if token.startswith(r"\math") and not _MATH_COMMAND.fullmatch(token):
        raise unknown_command(token)
    if token.startswith((r"\begin", r"\end")) and token.endswith("}"):
        return _environment(token, rest)
    if _TEXT_COMMAND.fullmatch(token):
        return _text(token, list(_argument(rest, token)))
    if token == r"\operatorname":
        return _operator_name(rest)
    if token == r"\nolimits":  # after a group, whose scripts stand at its side anyway
        return " "
    if token.startswith("\\") and _takes_no_limits(rest):  # which the converter would ignore
        return rf"\mathop{{{token}}}"
    if token == r"\binom":
        top, bottom = (_mathematics(_argument(rest, token)) for _ in range(2))
        return rf"\left({{{top}}}\atop{{{bottom}}}\right)"
    if token in (r"\color", r"\textcolor") and _next(rest) == "[":
        raise unsupported(token + "[…]")
    if _BIG.fullmatch(token) and _next(rest) in _BIG_DELIMITERS:
        return token + _BIG_DELIMITERS[rest.popleft()]
    if token == r"\\" and (space := _ROW_SPACE.match("".join(rest))):
        for _ in space[0]:
            rest.popleft()
    return r"\%" if token == "%" else token  # a formula of one line has no comments


def _takes_no_limits(rest: Tokens) -> bool:
    return next((token for token in rest if not token.isspace()), "") == r"\nolimits"


def _environment(token: str, rest: Tokens) -> str:
    command, name = (part.strip() for part in token.removesuffix("}").split("{"))
    if name not in _ENVIRONMENTS:
        raise unsupported(rf"\begin{{{name}}}")
    if (command, name) == (r"\begin", "array"):
        columns = "".join(_argument(rest, token)).replace(" ", "")
        if others := re.sub("[lcr]", "", columns):
            raise unsupported(rf"{token}{{{others[0]}}}")
        return f"{token}{{{columns}}}"
    return f"{command}{{{_ENVIRONMENTS[name]}}}" if _ENVIRONMENTS[name] else " "


def _operator_name(rest: Tokens) -> str:
    starred = _next(rest) == "*"
    if starred:
        rest.popleft()
    name = _mathematics(_argument(rest, r"\operatorname"))
    return rf"\mathop{{\mathrm {{{name}}}}}" + (r"\limits" if starred and _next(rest) in ("_", "^") else "")


def _text(command: str, tokens: list[str]) -> str:
    """The converter ends text at the first brace and reads no commands in it, but it passes XML's references on."""
    pieces = []
    for place, run in enumerate(_split_at_dollars(tokens)):
        if place % 2:
            pieces.append(_mathematics(deque(run)))
            continue
        if others := [token for token in run if token.startswith("\\") and token not in _TEXT_ESCAPES]:
            raise UserError(tr("Text in a formula cannot hold {command}. Put it between dollars.", command=others[0]))
        letters = "".join(_TEXT_ESCAPES.get(token, token) for token in run if token not in "{}")
        if escaped := re.sub(r"[^\w .,]", lambda sign: f"&#x{ord(sign[0]):X};", letters):
            pieces.append(f"{command}{{{escaped}}}")
    return f"{{{''.join(pieces)}}}"
