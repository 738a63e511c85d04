"""The rules of Clock Solitaire, its variants and its six neighbours.

The names listed here are the public interface. Everything outside `cli` runs unchanged on
CPython, Pyodide and MicroPython, and knows nothing of time or storage. Only `Deal.random` and
`simulate` are random.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import PACK, Card
from .dailies import daily_number
from .deals import MAX_DEAL, Deal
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
from .verdicts import SEARCH_LIMIT, Review, Solution

if TYPE_CHECKING:
    from .games import AnyState, AnyVariant
    from .simulation import Strategy

__version__ = "3.0.0"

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
    "Review",
    "Solution",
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
    "review",
    "simulate",
    "solve",
    "win_chance",
    "win_rate",
]


# These three import their code when they are called, so that the page can start without it.


def solve(game_or_state: Game | AnyState, limit: int = SEARCH_LIMIT) -> Solution:
    """Whether it can be won from here by someone who knows every card, and how."""
    from .solver import solving, to_the_end

    return to_the_end(solving(game_or_state, limit))


def review(game: Game, limit: int = SEARCH_LIMIT) -> Review:
    """Whether its deal could be won, and until which of the moves made. Each search has `limit`."""
    from .solver import to_the_end
    from .solver.reviewer import Reviewer

    return to_the_end(Reviewer(game, limit).run())


def simulate(
    games: int,
    variant: AnyVariant | str = CLOCK,
    seed: int | None = None,
    strategy: Strategy = "hints",
) -> list[dict[str, object]]:
    """Play random deals unattended. Each gives a row: deal, variant, won, placed and last.

    `strategy` is "hints", "random", "solver", or a function from a state to a move.
    """
    from .simulation import rows

    return rows(games, variant, seed, strategy)
