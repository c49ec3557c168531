import subprocess
import sys

import pytest

SHOWS_QTS_ARGUMENTS = "from gdgui.cli.startup import create_application; print(ascii(create_application().arguments()))"


def arguments_of_qt(*words):
    return subprocess.check_output([sys.executable, "-c", SHOWS_QTS_ARGUMENTS, *words], text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="there Qt keeps only the letters of the code page")
def test_qt_knows_the_arguments_so_that_macos_does_not_open_them_again():
    words = ["přednáška 1.csv", "--test", "test.csv"]
    assert arguments_of_qt(*words).endswith(f"{ascii(words)[1:]}\n")


def test_a_name_that_is_not_unicode_does_not_crash_qt():
    assert ".csv" in arguments_of_qt("old\udcff.csv")
