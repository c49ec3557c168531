"""The app: command line, window, files and figures. Its mathematics is in `gdengine`."""

__version__ = "2.1.0"
