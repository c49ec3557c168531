"""Each layer is a function that paints one thing of a `Plot` and keeps no state."""
