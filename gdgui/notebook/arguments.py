"""Python's arguments as the command line's, so that one parser checks both."""

import argparse
import difflib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from gdengine import Model, ProblemError
from gdengine.problem import Problem
from gdgui.base.errors import UserError
from gdgui.base.messages import refusal
from gdgui.cli import export
from gdgui.cli.dispatch import shared_parser
from gdgui.cli.look import add_look_arguments
from gdgui.render.language import LANGUAGES

Subject = Problem | tuple[Path, ...]

_NOT_KEYWORDS = ("help", "files", "output")
_OPTION_NAME = re.compile(r"(?<![\w-])--([a-z][a-z-]*)")
_HINT = re.compile(r" \(see gdgui \w+ --help\)$|^argument ")


def subject_of(model_or_file: Any) -> Subject:
    """A model's problem, or the absolute paths of one file or several."""
    if isinstance(model_or_file, Model):
        return model_or_file.named_problem
    if isinstance(model := getattr(model_or_file, "model_", None), Model):
        names = getattr(model_or_file, "feature_names_in_", model.named_problem.features)
        return replace(model.named_problem, features=tuple(names))
    if paths := _paths(model_or_file):
        return paths
    kind = type(model_or_file).__name__
    if kind == "GaussianDiscriminant":
        raise ValueError("this GaussianDiscriminant is not fitted yet; call its fit(X, y) first")
    raise TypeError(f"expected a model from gdengine.fit or given, a GaussianDiscriminant or a file's name, not {kind}")


def _paths(value: Any) -> tuple[Path, ...]:
    """The paths, or none if the value is something else. They are absolute, since the caller may change its folder."""
    names = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(name, str | os.PathLike) for name in names):
        return ()
    return tuple(Path(name).expanduser().absolute() for name in names)


def parser_of(function: str) -> argparse.ArgumentParser:
    """The parser for "plot", "show" or "derivation"."""
    parser = shared_parser(function, "")
    if function == "plot":
        export.add_arguments(parser)
        return parser
    parser.add_argument("--output")  # It is ignored, so that all functions are parsed alike.
    if function == "show":
        add_look_arguments(parser.add_argument_group())
        parser.set_defaults(aside=None)
    else:
        parser.add_argument("--language", choices=LANGUAGES, default="en")
        parser.add_argument("--pair")
    return parser


def parsed(function: str, subject: Subject, keywords: Mapping[str, Any], output: str = "") -> argparse.Namespace:
    parser = parser_of(function)
    actions = _actions(parser)
    words = []
    for name, value in keywords.items():
        if name not in actions:
            raise _unknown(function, name, actions)
        words += _words(name, value, is_flag=actions[name].nargs == 0)
    files = ["model"] if isinstance(subject, Problem) else map(str, subject)
    return parser.parse_args([*files, f"--output={output}", *words])


def check_saving(keywords: Mapping[str, Any]) -> None:
    """Refuse the options that choose the data and the model, which a plot has fixed."""
    fixed, known = _actions(shared_parser("save", "")), _actions(parser_of("plot"))
    for name in keywords:
        if name in fixed:
            raise TypeError(f"{name} changes the data or the model, so pass it to plot(), not to save()")
        if name not in known:
            raise _unknown("save", name, known.keys() - fixed.keys())


def _actions(parser: argparse.ArgumentParser) -> dict[str, argparse.Action]:
    """The options by their keywords. argparse has no public list of them."""
    return {
        spelling.removeprefix("--").replace("-", "_"): action
        for action in parser._actions
        for spelling in action.option_strings
        if action.dest not in _NOT_KEYWORDS
    }


def _unknown(function: str, name: str, known: Iterable[str]) -> TypeError:
    close = difflib.get_close_matches(name, list(known), n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"there are: {', '.join(sorted(known))}"
    return TypeError(f"{function}() has no option {name!r}; {advice}")


def _words(name: str, value: Any, is_flag: bool) -> list[str]:
    option = "--" + name.replace("_", "-")
    if value is None:
        return []
    if is_flag:
        if _is_collection(value) or value not in (True, False):
            raise UserError(f"{option} is True or False, not {value!r}")
        return [option] if value else ["--no-slide"] if name == "slide" else []
    if name == "test":
        if not (paths := _paths(value)):
            raise UserError(f"{option} is a file's name, not {type(value).__name__}")
        return [f"{option}={path}" for path in paths]
    if name == "header" and isinstance(value, bool):
        value = "yes" if value else "no"
    return [f"{option}={_text(value, 'x' if name == 'size' else ',')}"]


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _text(value: Any, separator: str = ",") -> str:
    """A value as it would be typed. A list becomes 1,2; a matrix 0,1;5,0; and a dict A=0.3,B=0.7."""
    if hasattr(value, "columns"):
        value = value.to_dict("index")  # A data frame would otherwise be read by columns.
    if not _is_collection(value):
        return "?" if value is None else str(value)
    if hasattr(value, "items"):
        by_name = dict(value.items())
        entries = [_in_order(entry, by_name) for entry in by_name.values()]
        texts = [f"{name}={_text(entry)}" for name, entry in zip(by_name, entries, strict=True)]
    else:
        entries = list(value)
        texts = list(map(_text, entries))
    return (";" if any(map(_is_collection, entries)) else separator).join(texts)


def _in_order(row: Any, rows: Mapping[Any, Any]) -> Any:
    """A row that is keyed by labels as a list, whose columns follow the rows."""
    if not hasattr(row, "items"):
        return row
    if set(row.keys()) != set(rows):
        raise UserError(f"--losses: every row needs an entry for each of {list(rows)}")
    return [row[name] for name in rows]


@contextmanager
def as_value_error() -> Iterator[None]:
    """A refusal becomes a ValueError, in which options have their names in Python."""
    try:
        yield
    except (UserError, ProblemError) as error:
        message = _OPTION_NAME.sub(lambda found: found[1].replace("-", "_"), _HINT.sub("", refusal(error)))
        raise ValueError(message) from None
