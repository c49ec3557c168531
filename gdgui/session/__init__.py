"""The open work: its document, history, recovery and background work."""
