"""The rules of Clock Solitaire and its variants.

The names listed here are the public interface. Everything outside `cli` runs unchanged on
CPython, Pyodide and MicroPython, and knows nothing of time, storage or a random source.
"""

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
from .games import read_variant
from .games.clock.loops import find_loop
from .games.clock.odds import pick_chance, placed_distribution, win_chance, win_rate
from .games.clock.rules import CLOCK, TWELVE, VARIANTS, WATCH, State, Variant
from .reader import read_deal_number, read_deck

__version__ = "1.0.0"

__all__ = [
    "CLOCK",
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
    "win_chance",
    "win_rate",
]
