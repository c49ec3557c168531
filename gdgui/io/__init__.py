"""Tables and decks, in and out. No Qt."""
