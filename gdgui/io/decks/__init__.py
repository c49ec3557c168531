"""Decks in and out."""
