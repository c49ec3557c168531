"""The figure of one or two features."""
