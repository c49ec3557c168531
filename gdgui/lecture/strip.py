from PySide6.QtWidgets import QWidget


class SceneStrip(QWidget):
    def __init__(self, editing, actions) -> None:
        super().__init__()
        self.setFixedHeight(0)
