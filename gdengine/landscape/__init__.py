"""The landscape of two features: its height over the plane, and what a viewer sees of it."""
