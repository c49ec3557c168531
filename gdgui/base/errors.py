"""The error that reports a mistake which the user can correct."""


class UserError(Exception):
    """An error whose text is one finished, translated sentence that names the cause."""
