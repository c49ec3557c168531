"""The values that a scene's steps sweep, which must be in sight while they move."""

from gdgui.explain.slide_steps import conditions_of
from gdgui.model.scene import Scene

_SETTINGS = ("priors", "losses", "shrink", "diagonal")  # of a step; the first three have a slider of the same name


def _swept(scene: Scene) -> set[str]:
    return {name for step in scene.steps for name in _SETTINGS if getattr(step, name) not in (None, ())}


def needs_sweep_line(scene: Scene, turns: bool) -> bool:
    """Whether some sweep has no slider in sight. With `turns`, a step's formula hides the sliders."""
    hidden = turns and any(step.formula and (step.priors or step.losses) for step in scene.steps)
    return hidden or bool(_swept(scene) - {scene.aside})


def sweep_line(written: Scene, shown: Scene) -> str:
    """What the steps of `written` sweep, as it stands in `shown`."""
    swept, model = _swept(written), shown.analysis.covariance_model
    values = [conditions_of(shown)] if swept & {"priors", "losses"} else []
    values += [f"S = {model.shrink:.2f}"] if "shrink" in swept else []
    values += [f"G = {model.diagonal:.2f}"] if "diagonal" in swept else []
    return ", ".join(filter(None, values))
