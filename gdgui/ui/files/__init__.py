"""Opening, saving and recovering work in the window."""
