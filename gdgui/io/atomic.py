"""Writing a file so that it is either the old one or the new one, never a part of either."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from gdgui.base.errors import UserError
from gdgui.base.i18n import mark, tr

_CAUSES = {
    errno.ENOSPC: mark("“{name}” cannot be written: the disk is full."),
    errno.ENOENT: mark("“{name}” cannot be written: its folder does not exist."),
    errno.EACCES: mark("“{name}” cannot be written: its folder is read-only, or another program holds the file."),
    errno.EROFS: mark("“{name}” cannot be written: the disk is read-only."),
}


def write_atomically(path: Path, data: bytes) -> None:
    """Write beside the file (or beside what it links to), then swap the two."""
    name = " ".join(path.name.splitlines())
    try:
        target = Path(os.path.realpath(path))
        if target.exists():
            check_replaceable(target, name)
        _swap(target, data)
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0, mark("“{name}” cannot be written ({reason})."))
        raise UserError(tr(cause, name=name, reason=error.strerror or error)) from None


def check_replaceable(path: Path, name: str) -> None:
    """Raise UserError unless what is there is a file that may be written."""
    if not path.is_file():
        raise UserError(tr("“{name}” cannot be written: it is a folder or a device.", name=name))
    if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise UserError(tr("“{name}” cannot be written: the file is read-only.", name=name))


def _swap(target: Path, data: bytes) -> None:
    draft = target.with_name(f".gdgui-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # There may be no old file, or the disk may have no permissions.
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
