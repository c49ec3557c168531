"""The derivation of a scene's boundary, step by step. Only `page` needs Qt."""

from gdgui.explain.derivation.latex import latex_document
from gdgui.explain.derivation.outline import derive, step_count

__all__ = ["derive", "latex_document", "step_count"]
