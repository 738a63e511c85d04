"""Every error that the engine raises on purpose. Each message names its cause."""

from __future__ import annotations

QUOTE_LIMIT = 24


class ClockError(ValueError):
    """The base of all the engine's errors.

    The message is English. `code` and `values` say the same, for putting into other words.
    """

    def __init__(self, *message: object, code: str = "", **values: object) -> None:
        super().__init__(*message)
        self.code = code
        self.values = values


class DeckError(ClockError):
    """The cards are unreadable, or are not one whole pack."""


class DealNumberError(ClockError):
    """The deal number is unreadable or out of range."""


class VariantError(ClockError):
    """No variant has that id."""


class IllegalMoveError(ClockError):
    """The rules or the history do not allow that move now."""


def wrong_type(error: type[ClockError], expected: str, given: object) -> ClockError:
    shown = quote(given) if isinstance(given, str) else quote(repr(given))[1:-1]
    message = f"expected {expected}, not the {type(given).__name__} {shown}"
    return error(message, code="wrong-type", typed=shown)


def quote(text: str) -> str:
    """Outside text, made short and harmless enough to stand in a message."""
    shown = "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text[:QUOTE_LIMIT])
    return "'" + shown + ("…'" if len(text) > QUOTE_LIMIT else "'")
