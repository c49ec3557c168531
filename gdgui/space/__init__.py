"""Scenes of three features."""
