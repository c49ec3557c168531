"""A scene with its words around it, for the presenter and for paper."""
