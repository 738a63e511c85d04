"""The rules of Clock Solitaire, its variants and its six neighbours.

The names listed here are the public interface. Everything outside `cli` runs unchanged on
CPython, Pyodide and MicroPython, and knows nothing of time or storage. Only `Deal.random` and
`simulate` are random.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import PACK, Card
from .deals import MAX_DEAL, Deal, daily_number
from .errors import (
    ClockError,
    DealNumberError,
    DeckError,
    IllegalMoveError,
    VariantError,
)
from .game import Game
from .games import GAMES, read_variant
from .games.clock.loops import find_loop
from .games.clock.odds import pick_chance, placed_distribution, win_chance, win_rate
from .games.clock.rules import CLOCK, TWELVE, VARIANTS, WATCH, State, Variant
from .reader import read_deal_number, read_deck

if TYPE_CHECKING:
    from .games import AnyVariant

__version__ = "2.0.0"

__all__ = [
    "CLOCK",
    "GAMES",
    "MAX_DEAL",
    "PACK",
    "TWELVE",
    "VARIANTS",
    "WATCH",
    "Card",
    "ClockError",
    "Deal",
    "DealNumberError",
    "DeckError",
    "Game",
    "IllegalMoveError",
    "State",
    "Variant",
    "VariantError",
    "daily_number",
    "find_loop",
    "pick_chance",
    "placed_distribution",
    "read_deal_number",
    "read_deck",
    "read_variant",
    "simulate",
    "win_chance",
    "win_rate",
]


def simulate(
    games: int, variant: AnyVariant | str = CLOCK, seed: int | None = None
) -> list[dict[str, object]]:
    """Play random deals unattended. Each gives a row: deal, variant, won, placed and last."""
    from .simulation import rows

    return rows(games, variant, seed)
