"""The window in which a student practises."""
