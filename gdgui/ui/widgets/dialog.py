"""What the app's dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from gdgui.ui.widgets.terms import TermTips

OK, CANCEL = QDialogButtonBox.StandardButton.Ok, QDialogButtonBox.StandardButton.Cancel


class Dialog(QDialog):
    """A dialog that is deleted when it closes, and whose terms explain themselves."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        TermTips(self)

    @property
    def text_size(self) -> int:
        """The font's size in pixels. It is larger over a presented slide, and custom painting should follow it."""
        self.ensurePolished()
        return self.font().pixelSize()

    def button_box(self, buttons: QDialogButtonBox.StandardButton = OK | CANCEL) -> QDialogButtonBox:
        """A box of buttons that call `accept` and `reject`."""
        box = QDialogButtonBox(buttons)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        return box
