"""The intermediate values of a worked solution: the derivation, the equation and a test point."""
