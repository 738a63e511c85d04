"""Another order for the cards that a player has not seen. The page does not load this."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from .deals import whole_number
from .errors import ClockError, wrong_type

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .cards import Card


def in_another_order(cards: Iterable[Card], seed: int) -> tuple[Card, ...]:
    """They are sorted first, so that nothing is left of their real order."""
    generator = random.Random(f"unseen:{checked_seed(seed)}")
    # Only `random()` is promised to give the same numbers in every Python.
    return tuple(sorted(sorted(cards), key=lambda _card: generator.random()))


def checked_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None:
        raise wrong_type(ClockError, "a whole number for the seed", seed)
    return number
