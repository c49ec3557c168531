"""A scene worked out step by step, from its points to the boundary, the decision and the error."""

from gdgui.explain.derivation.latex import latex_document
from gdgui.explain.derivation.outline import derive, slide_derivation, step_count
