import os
import subprocess
import sys

LIST_KEYS = """
from gdgui.cli.startup import Window, create_application

app, window = create_application(), Window()
for action in window.commands.actions.values():
    for keys in action.shortcuts():
        print(keys.toString())
"""


def test_no_two_commands_share_keys_under_x11(xvfb):
    """Qt runs neither of them then, and its standard keys depend on the platform."""
    environment = os.environ | {"DISPLAY": xvfb, "QT_QPA_PLATFORM": "xcb"}
    keys = subprocess.check_output([sys.executable, "-c", LIST_KEYS], env=environment, text=True).splitlines()
    assert {each for each in keys if keys.count(each) > 1} == set()
    assert {"Ctrl+D", "Del"} <= set(keys)
