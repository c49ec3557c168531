"""The command line and start-up."""

from gdgui.cli.dispatch import main
