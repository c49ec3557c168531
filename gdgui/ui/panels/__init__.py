"""The widgets around the canvas. They show a scene and emit edits, and hold no state of their own."""
