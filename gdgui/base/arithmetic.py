"""Arithmetic in a number field: 3/2, 80%, sqrt(3), 10^6. The text is parsed, and never run."""

import ast
import math
import operator
import re
from collections.abc import Callable

_LONGEST = 100  # characters, which also bounds the nesting
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {"sqrt": math.sqrt, "exp": math.exp, "ln": math.log}
_CONSTANTS = {"pi": math.pi, "e": math.e}
_SIGNS = str.maketrans({"^": "**", "·": "*", "×": "*", "⁄": "/", "÷": "/", "π": "pi", "²": "**2", "³": "**3", ",": "."})
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?"
# A date such as 2026-03-11 would pass for arithmetic.
_DATE = re.compile(r"\d+([-/])\d+\1\d+")


def evaluate(text: str) -> float | None:
    """The value of lower-case text, or None if it has none. A value that overflows is infinite."""
    if len(text) > _LONGEST or _DATE.fullmatch(text):
        return None
    source = text.translate(_SIGNS)
    source = re.sub(rf"({_NUMBER})\s*%", r"(\1/100)", source)
    source = re.sub(rf"√\s*({_NUMBER})", r"sqrt(\1)", source).replace("√", "sqrt")
    source = re.sub(r"(?<=[\d)])\s*(?=sqrt|pi)", "*", source)  # 2√3 means 2·√3.
    if not re.fullmatch(rf"(?:(?>{_NUMBER})|{'|'.join([*_FUNCTIONS, *_CONSTANTS])}|[-+*/() ])+", source):
        return None
    try:
        return _value(ast.parse(source, mode="eval").body)
    except OverflowError:
        return math.inf
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(value) | float(value)):
            return float(value)
        case ast.Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.Call(ast.Name(name), [argument], []) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value(argument))
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
    raise ValueError("not arithmetic")
