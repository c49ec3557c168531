import errno
import os

import pytest

from gdgui.base.errors import UserError
from gdgui.io.atomic import write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes(b"old")
    return path


@posix
def test_permissions_are_kept_and_links_are_followed(old):
    old.chmod(0o640)
    link = old.with_name("link.txt")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert link.is_symlink() and old.read_bytes() == b"new" and old.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EACCES, "read-only"), (errno.EIO, "I/O")]
)
def test_a_failure_names_its_cause_and_leaves_only_the_old_file(old, monkeypatch, code, cause):
    def fail(descriptor):
        raise OSError(code, "I/O")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(UserError, match=cause):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old" and list(old.parent.iterdir()) == [old]


def test_a_read_only_file_a_folder_and_a_missing_folder_are_refused(old):
    old.chmod(0o444)
    for path, cause in ((old, "file is read-only"), (old.parent, "folder or"), (old.parent / "a" / "b", "not exist")):
        with pytest.raises(UserError, match=cause):
            write_atomically(path, b"new")
    assert old.read_bytes() == b"old"
