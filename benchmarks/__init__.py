"""Times gdgui against its peers in one run: `python -m benchmarks --help`."""
