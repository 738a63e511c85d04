"""Many deals, each played to its end. The page does not load this."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from .deals import MAX_DEAL, whole_number
from .errors import ClockError, IllegalMoveError, quote, wrong_type
from .games import as_variant
from .games.moves import DEAL
from .reader import read_name
from .solver import solving, to_the_end
from .status import WON
from .verdicts import SEARCH_LIMIT, WINNABLE

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .games import AnyVariant

    Player = Callable[[Any], Any]  # from a state to a move
    Strategy = str | Player

# Each batch has its own generator, so that batches can be shared among processes.
BATCH = 2000
STRATEGIES = ("hints", "random", "solver")
MOST_IDLE = 1000  # A player who makes this many moves with no deal and no gain has lost.


def batch_of_deals(seed: int, first: int, size: int) -> Iterator[int]:
    """The deal numbers of the batch that begins with game `first`, a multiple of `BATCH`."""
    generator = random.Random(f"{seed}:{first}")
    for _ in range(size):
        # Only `random()` is promised to give the same numbers in every Python.
        yield 1 + int(generator.random() * MAX_DEAL)


def read_strategy(typed: object) -> str:
    name = read_name(typed) if isinstance(typed, str) else None
    if name not in STRATEGIES:
        shown = quote(str(typed))
        message = f"{shown} is not a strategy (choose from hints, random or solver)"
        raise ClockError(message, code="wrong-type", typed=shown)
    return name


def rows(
    games: int, variant: AnyVariant | str, seed: int | None, strategy: Strategy
) -> list[dict[str, object]]:
    count, played = whole_number(games), as_variant(variant)
    if count is None or not 0 <= count <= MAX_DEAL:
        raise wrong_type(ClockError, f"a number of games from 0 to {MAX_DEAL:,}", games)
    chosen = random.getrandbits(31) if seed is None else whole_number(seed)
    if chosen is None:
        raise wrong_type(ClockError, "a whole number for the seed", seed)
    strategy = strategy if callable(strategy) else read_strategy(strategy)
    return [
        row(played, number, strategy)
        for first in range(0, count, BATCH)
        for number in batch_of_deals(chosen, first, min(BATCH, count - first))
    ]


def row(variant: AnyVariant, number: int, strategy: Strategy) -> dict[str, object]:
    start, more = variant.start(number), {}
    if strategy == "hints":
        end = start.finish()
    elif strategy == "solver":
        verdict, moves, _searched = to_the_end(solving(start, SEARCH_LIMIT))
        line = iter(moves)
        end = _play(start, number, lambda _state: next(line)) if moves else start.finish()
        more["verdict"] = WINNABLE if end.status == WON else verdict
    else:
        end = _play(start, number, strategy if callable(strategy) else _at_random(number))
    last = str(end.last) if end.last else None
    told = {"deal": number, "variant": variant.id, "won": end.status == WON, "placed": end.placed}
    return told | {"last": last} | more


def _at_random(number: int) -> Player:
    generator = random.Random(f"moves:{number}")
    return lambda state: state.playable[int(generator.random() * len(state.playable))]


def _play(state: Any, number: int, player: Player) -> Any:
    idle = 0
    while not state.is_over and idle < MOST_IDLE:
        move = player(state)
        try:
            if move is None:  # To `play` it would mean the hint.
                raise wrong_type(IllegalMoveError, "a move", move)
            move = state.legal(move)
        except IllegalMoveError as error:
            error.args = (f"the strategy's move in deal {number} of {state.variant.id}: {error}",)
            error.values["deal"] = number
            raise
        before, state = state, state.play(move)
        idle = 0 if move == DEAL or state.placed > before.placed else idle + 1
    return state
