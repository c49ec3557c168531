"""The files last opened or saved."""

from pathlib import Path

from PySide6.QtCore import QSettings

_KEPT = 10


def recent_files() -> list[Path]:
    return [Path(str(each)) for each in QSettings().value("recent", [], list) if each]  # type: ignore[attr-defined]


def remember(path: Path) -> None:
    files = dict.fromkeys([path.absolute(), *recent_files()])
    QSettings().setValue("recent", [str(each) for each in files][:_KEPT])


def forget_all() -> None:
    QSettings().remove("recent")
