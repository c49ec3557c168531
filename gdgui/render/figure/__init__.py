"""A scene's figure, made of pyqtgraph items. The screen and every export draw the same ones."""

import PySide6  # pyqtgraph takes whichever Qt binding is already loaded
