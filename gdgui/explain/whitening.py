"""The words of the whitened plane: its axes, and the choice of a Σ."""

from gdengine.problem import Problem
from gdgui.base.i18n import tr
from gdgui.base.notation import axis_title, number
from gdgui.base.symbols import of_class
from gdgui.explain.wording import features_summary
from gdgui.model.scene import Scene
from gdgui.model.whitening import WhitenedPlane

WHITENED_SYMBOLS = ("y₁", "y₂")


def _covariance_symbol(problem: Problem, index: int | None) -> str:
    return "Σ" if index is None else of_class("Σ", problem, index)


def whitened_axis_texts(problem: Problem, plane: WhitenedPlane) -> tuple[str, str, str]:
    """Each axis as a sum of the features, as in "y₁ = 0.5 x₁ − 0.2 x₂", and a note that names the Σ."""

    def title(axis: int) -> str:
        (weight, feature), *others = [(each, k) for k, each in enumerate(plane.matrix[axis]) if each]
        text = f"{WHITENED_SYMBOLS[axis]} = {number(weight, 3)} {axis_title(problem, feature)}"
        for weight, feature in others:
            text += f" {'−' if weight < 0 else '+'} {number(abs(weight), 3)} {axis_title(problem, feature)}"
        return text

    note = tr("y = Ax whitens {matrix}", matrix=_covariance_symbol(problem, plane.index))
    return title(0), title(1), " · ".join(filter(None, (note, features_summary(problem))))


def whitening_titles(scene: Scene, chosen: int | str) -> dict[int | str, str]:
    """What a step can whiten by. Where the classes share their Σ, the `chosen` one stands for all."""
    analysis, own = scene.analysis, [chosen] if isinstance(chosen, int) else []
    is_shared = analysis.covariance_model.has_one_matrix
    indices = (own or analysis.active[:1]) if is_shared else sorted({*analysis.active, *own})
    titles: dict[int | str, str] = {
        index: _covariance_symbol(scene.problem, None if is_shared else index) for index in indices
    }
    return titles | {"off": tr("back to the features")}
