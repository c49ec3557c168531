"""The mistakes that a user can make and mend."""


class UserError(Exception):
    """Its text is one finished, translated sentence that names the cause."""
