"""Presenting a deck on the whole screen."""
