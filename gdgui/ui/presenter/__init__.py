"""Decks of scenes: arranging them and presenting them."""
