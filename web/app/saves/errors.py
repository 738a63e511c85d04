"""Why saved data cannot be read or written."""

from clock_solitaire import ClockError


class SaveError(ClockError):
    """It is damaged, it is not ours, or there is no room for it."""


class NewerSaveError(SaveError):
    """It comes from a later release."""
