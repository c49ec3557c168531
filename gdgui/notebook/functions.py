"""`plot`, `derivation` and `show`, and the values that show themselves in a notebook's cell."""

import os
import subprocess
from argparse import Namespace
from base64 import b64encode
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

from gdgui.base.assets import RESOURCES
from gdgui.cli.options import check_output
from gdgui.io.atomic import write_atomically
from gdgui.notebook import child
from gdgui.notebook.arguments import Subject, as_value_error, check_saving, parsed, subject_of

_OF_PAGES = ("handout", "steps", "notes")  # These options need a PDF, so a cell leaves them out.
_OF_ANIMATION = ("sweep", "glide")
_MEDIA_TYPES = {".svg": "image/svg+xml", ".gif": "image/gif"}


class Plot:
    """A figure that `plot` has drawn. It keeps its data, whatever becomes of the model or the file.

    Attributes
    ----------
    description : str
        The figure in words, which a screen reader gets in its place.
    """

    def __init__(self, subject: Subject, options: dict[str, Any]) -> None:
        self._subject, self._options = subject, options
        requested = parsed("plot", subject, options)
        self._suffix = ".gif" if requested.sweep or requested.glide is not None else ".svg"
        shown = self._for_cell(self._suffix, without=_OF_PAGES)
        self._deck, self._remark = child.call("snapshot", subject, shown)
        self._picture, self.description = child.call("picture", self._deck, shown)
        self._is_whole = not self._remark and not any(getattr(requested, name) for name in _OF_PAGES)

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write a .png, .svg, .pdf, .tex, .gif or .html file, as `gdgui export` would.

        The `options`, such as `dpi=600` or `handout=True`, may change its size, its look and its kind.
        """
        check_saving(options)
        with as_value_error():
            output = Path(path).expanduser().absolute()
            requested = parsed("plot", self._subject, self._options | options, str(output))
            if self._is_whole and not options and output.suffix == self._suffix:
                check_output(output, requested)
                write_atomically(output, self._picture)
            else:
                child.call("save", self._deck, requested)

    def _for_cell(self, suffix: str, without: tuple[str, ...]) -> Namespace:
        options = {name: value for name, value in self._options.items() if name not in without}
        return parsed("plot", self._subject, options, f"cell{suffix}")

    @cached_property
    def _bitmap(self) -> bytes:
        with as_value_error():
            return bytes(child.call("picture", self._deck, self._for_cell(".png", _OF_PAGES + _OF_ANIMATION))[0])

    def __repr__(self) -> str:
        return f"<Plot: {self.description}>"

    def _repr_html_(self) -> str:
        """An image, since the ids of inline SVG would clash with those of other figures."""
        source = f"data:{_MEDIA_TYPES[self._suffix]};base64,{b64encode(self._picture).decode()}"
        image = f'<img src="{source}" alt="{escape(self.description)}" style="max-width: 100%">'
        return f"{image}<p>{escape(self._remark)}</p>" if self._remark else image

    def _repr_png_(self) -> bytes:
        """For consoles, and for a notebook that is converted to PDF."""
        return self._bitmap


class Derivation:
    """A derivation that a cell shows as typeset mathematics.

    Attributes
    ----------
    latex : str
        Its source, for the body of a document that uses amsmath.
    """

    def __init__(self, verdict: str, html: str, latex: str) -> None:
        self._verdict, self._html, self.latex = verdict, html, latex

    def __repr__(self) -> str:
        return f"<Derivation: {self._verdict}>"

    def _repr_html_(self) -> str:
        """The last two classes keep MathJax from taking a label with dollar signs for a formula."""
        style = (RESOURCES / "web" / "notebook.css").read_text("utf-8")
        return f'<style>{style}</style><div class="gdgui tex2jax_ignore mathjax_ignore">{self._html}</div>'

    def _repr_latex_(self) -> str:
        """For a notebook that is converted to PDF."""
        return self.latex


def plot(model_or_file: Any, **options: Any) -> Plot:
    """The app's figure of a model, a table or a deck. It needs no display.

    Parameters
    ----------
    model_or_file : gdengine.Model, GaussianDiscriminant, path, or list of paths
        A model of more than three features is fitted anew on its best two, unless `features` or `axes` are given.
    **options
        Those of `gdgui export`, with `_` for `-`: `verdict=True`, `case=2`, `hide=["means"]`, `size=(800, 600)`,
        `priors={"A": 0.9, "B": 0.1}`. An unknown one raises TypeError, and a wrong value ValueError.

    Examples
    --------
    >>> import gdengine, gdgui
    >>> figure = gdgui.plot(gdengine.fit([[0], [2], [4], [6]], ["A", "A", "B", "B"]), verdict=True)
    >>> "0 of 4 points wrong" in figure.description
    True
    """
    with as_value_error():
        return Plot(subject_of(model_or_file), options)


def derivation(model_or_file: Any, **options: Any) -> Derivation:
    """The working from the points to the boundaries and the error, in all features.

    It takes `language`, and those options of `plot` that choose the data and the model. `pair=("A", "B")` chooses one
    boundary. By default up to three classes get every boundary, and more get that of the first two.
    """
    with as_value_error():
        subject = subject_of(model_or_file)
        return Derivation(*child.call("derivation", subject, parsed("derivation", subject, options)))


def show(model_or_file: Any, **options: Any) -> None:
    """Open the window on a copy of the model, or on the file, and return.

    The window is a program of its own, which outlives its caller. It takes those options of `plot` that choose the
    data, the model and the layers. Without a display this raises ValueError.
    """
    with as_value_error():
        subject = subject_of(model_or_file)
        requested = parsed("show", subject, options)
        window = child.Child(stderr=subprocess.DEVNULL)  # Whoever reads the caller's stderr would wait for the window.
        try:
            window.call("window", subject, requested, bool(options))
        except Exception:
            window.stop()
            raise
        window.leave_running()
