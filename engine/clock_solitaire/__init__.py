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
    wrong_type,
)
from .game import Game
from .games import GAMES, read_variant
from .games.clock.loops import find_loop
from .games.clock.odds import pick_chance, placed_distribution, win_chance, win_rate
from .games.clock.rules import CLOCK, TWELVE, VARIANTS, WATCH, State, Variant
from .moves import Move, read_move
from .reader import read_deal_number, read_deck
from .verdicts import SEARCH_LIMIT, Review, Solution

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .games import AnyState, AnyVariant
    from .strategies import Strategy

__version__ = "4.0.0"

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
    "Move",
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
    "read_move",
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
    from .games.position import Position
    from .solver import checked_limit, solving, to_the_end

    state = game_or_state.state if isinstance(game_or_state, Game) else game_or_state
    if not isinstance(state, (State, Position)):
        raise wrong_type(ClockError, 'a Game or its state, such as Game(617, "pyramid")', state)
    return to_the_end(solving(state, checked_limit(limit)))


def review(game: Game, limit: int = SEARCH_LIMIT) -> Review:
    """Whether its deal could be won, and until which of the moves made. Each search has `limit`."""
    from .solver import to_the_end
    from .solver.reviewer import Reviewer

    return to_the_end(Reviewer(game, limit).run())


def simulate(
    games: int | Iterable[Deal | int],
    variant: AnyVariant | str = CLOCK,
    seed: int | None = None,
    strategy: Strategy = "hints",
) -> list[dict[str, object]]:
    """Play these deals, or so many random ones. Each gives a row: deal, variant, won, placed, last.

    `strategy` is "hints", "random", "careful", "solver", or a function from a state to a move.
    A function is handed `state.shuffled(...)`, so it cannot learn the order of unseen cards.
    """
    from .simulation import rows

    return rows(games, variant, seed, strategy)
