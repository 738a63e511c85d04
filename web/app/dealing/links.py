"""A link to a deal, and a friend's score to beat in one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import ClockError, State
from clock_solitaire.errors import quote
from clock_solitaire.reader import read_name

if TYPE_CHECKING:
    from clock_solitaire.games import AnyState

    from ..saves.sitting import Sitting
    from ..settings.address import Address


def query_for(sitting: Sitting) -> str:
    """The query that opens the same deal for anyone, on any day."""
    deal = sitting.deal
    cards = "deck=" + deal.replace(" ", "") if isinstance(deal, str) else f"deal={deal}"
    return f"?{cards}&variant={sitting.variant.id}"


def read_score(address: Address, start: AnyState) -> int:
    """Raises unless a game that begins like this could end with that score."""
    typed = address.beat or ""
    if isinstance(start, State):
        raise ClockError("beat needs a game with choices", code="beat-by-luck")
    if not (address.deal or address.daily):
        raise ClockError("beat needs a deal or a deck", code="beat-without-deal")
    digits = read_name(typed)
    if not (digits and not digits.strip("0123456789") and int(digits, 10) in start.scores):
        message = f"{quote(typed)} is not a possible score"
        raise ClockError(message, code="not-a-score", typed=quote(typed))
    return int(digits, 10)
