"""Figures from Python, after the first, which starts the process that draws them."""

import tempfile
from pathlib import Path

import numpy as np

import gdengine
import gdgui
from benchmarks.data import on_tables


def plot(seed: int, in_cell: bool) -> list[float]:
    """A new model's figure, saved as SVG or in all the forms that a notebook's cell asks for."""

    def work(X: np.ndarray, y: np.ndarray) -> None:
        figure = gdgui.plot(gdengine.fit(X, y, case=3))
        if in_cell:
            figure._repr_html_()
            figure._repr_png_()
        else:
            figure.save(Path(folder, "figure.svg"))

    with tempfile.TemporaryDirectory() as folder:
        return on_tables(work, seed, points=200, features=2)
