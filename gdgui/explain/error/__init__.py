"""A classifier's errors, as blocks of text."""
