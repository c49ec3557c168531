"""The items of the layers. Each turns a `Plot` into shapes, and asks for its labels."""
