"""Messages, questions and file choosers. None runs an event loop of its own: each calls back with the answer."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdgui.base.i18n import tr
from gdgui.ui.widgets.layout import configured

Role = QMessageBox.ButtonRole
Chosen = Callable[[list[Path]], object]
Answer = tuple[str, Role, Callable[[], object] | None]


def ask(parent: QWidget | None, text: str, *answers: Answer, details: str = "") -> QMessageBox:
    """Enter gives the first answer. Esc and closing the box give the last."""
    box = configured(QMessageBox(parent), windowTitle="gdgui", textFormat=Qt.TextFormat.PlainText, text=text)
    configured(box, detailedText=details, textInteractionFlags=Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = [box.addButton(title, role) for title, role, _ in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])

    def finish() -> None:
        clicked = box.clickedButton()
        if then := answers[buttons.index(clicked) if clicked in buttons else -1][2]:
            then()

    box.finished.connect(finish)
    box.open()
    return box


def cancel() -> Answer:
    return tr("Cancel"), Role.RejectRole, None


def confirm(parent: QWidget, question: str, verb: str, then: Callable[[], object], refusal: str = "") -> None:
    """Ask before something is destroyed. Enter refuses, as Esc does."""
    box = ask(parent, question, (verb, Role.DestructiveRole, then), (refusal or tr("Cancel"), Role.RejectRole, None))
    box.setDefaultButton(box.escapeButton())  # type: ignore[call-overload]


def tell(parent: QWidget, text: str, then: Callable[[], object] | None = None) -> None:
    ask(parent, text, (tr("OK"), Role.AcceptRole, then))


def _chooser(parent: QWidget, title: str, filters: Sequence[str], chosen: Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(QSettings().value("folder", str(Path.home()))))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(filters)
    # Qt's own Czech translation lacks these two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))

    def finish() -> None:
        paths = [Path(each) for each in dialog.selectedFiles()]
        QSettings().setValue("folder", str(paths[0].parent))
        chosen(paths)

    dialog.accepted.connect(finish)
    return dialog


def name_filters(kind: str, suffixes: Sequence[str]) -> list[str]:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    return [f"{kind} ({patterns})", f"{tr('All files')} (*)"]


def choose_existing(parent: QWidget, title: str, filters: Sequence[str], chosen: Chosen) -> None:
    """Ask for one existing file or several."""
    dialog = _chooser(parent, title, filters, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_file(parent: QWidget, title: str, filters: Sequence[str], chosen: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, title, filters, lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, title, [], lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def choose_target(parent: QWidget, title: str, kind: str, suggestion: Path, chosen: Callable[[Path], object]) -> None:
    """Ask for a file to write, whose name gets the suggestion's suffix. `kind` names such files in the filter."""
    suffix = suggestion.suffix

    def complete(typed: Path) -> None:
        path = typed if typed.suffix.lower() == suffix else typed.with_name(typed.name + suffix)
        if path != typed and path.exists():  # The chooser has asked only about the name as it was typed.
            question = tr("“{name}” already exists. Replace it?", name=path.name)
            confirm(parent, question, tr("Replace"), lambda: chosen(path))
        else:
            chosen(path)

    dialog = _chooser(parent, title, [f"{kind} (*{suffix})"], lambda paths: complete(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(str(suggestion))
    dialog.open()
