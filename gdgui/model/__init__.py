"""What is saved and edited: scenes, their edits and the table of layers. No Qt."""
