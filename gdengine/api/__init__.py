"""The interface for Python programs, which names classes by their labels."""
