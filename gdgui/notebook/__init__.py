"""The app from Python: `gdgui.plot`, `gdgui.derivation` and `gdgui.show`. Qt runs only in child processes."""

from gdgui.notebook.functions import Derivation, Plot, derivation, plot, show
