"""The players that can finish a game. The page does not load this."""

from __future__ import annotations

import itertools
import random
from typing import TYPE_CHECKING

from .careful import careful
from .errors import ClockError, IllegalMoveError, quote, wrong_type
from .moves import DEAL
from .reader import read_name
from .solver import solving, to_the_end
from .verdicts import SEARCH_LIMIT

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, TypeVar

    from .deals import Deal

    Player = Callable[[Any], Any]  # from a state to a move
    Strategy = str | Player
    Start = TypeVar("Start")

STRATEGIES = ("hints", "random", "careful", "solver")
CAREFUL_LIMIT = 20_000
MOST_IDLE = 1000  # A player who makes this many moves with no deal and no gain gives up.


def read_strategy(typed: object) -> str:
    name = read_name(typed) if isinstance(typed, str) else None
    if name not in STRATEGIES:
        shown = quote(str(typed))
        message = f"{shown} is not a strategy (choose from hints, random, careful or solver)"
        raise ClockError(message, code="wrong-type", typed=shown)
    return name


def finished(state: Start, strategy: Strategy, deal: Deal | None = None) -> Start:
    for _move, after in moves_by(strategy, state, deal):
        state = after
    return state


def moves_by(strategy: Strategy, state: Any, deal: Deal | None) -> Iterator[tuple[Any, Any]]:
    """Each move to the end, and the state that it leads to."""
    player, idle = _player(strategy, state, deal), 0
    while not state.is_over and idle < MOST_IDLE:
        move = _checked(state, player(state), deal)
        before, state = state, state.play(move)
        idle = 0 if move == DEAL or state.placed > before.placed else idle + 1
        yield move, state


def following(moves: Iterable[int | str]) -> Player:
    """After those moves, it makes the default ones."""
    line = iter(moves)
    return lambda state: next(line, None) or state.default_move


def _player(strategy: Strategy, start: Any, deal: Deal | None) -> Player:
    if callable(strategy):
        seeds = itertools.count()
        return lambda state: strategy(state.shuffled(next(seeds)))
    name = read_strategy(strategy)
    if name == "random":
        generator = random.Random(f"moves:{(deal and deal.number) or start}")
        return lambda state: state.playable[int(generator.random() * len(state.playable))]
    if name == "careful":
        return _careful_player() if start.variant.has_choices else following(())
    return following(to_the_end(solving(start, SEARCH_LIMIT)).moves if name == "solver" else ())


def _careful_player() -> Player:
    line = None

    def player(state: Any) -> Any:
        nonlocal line
        if not line and state.unseen <= 1:  # With every card known, the solver is no cheat.
            line = following(to_the_end(solving(state, CAREFUL_LIMIT)).moves)
        return (line or careful)(state)

    return player


def _checked(state: Any, move: object, deal: Deal | None) -> Any:
    try:
        if move is None:  # To `play` it would mean the default move.
            raise wrong_type(IllegalMoveError, "a move", move)
        return state.legal(move)
    except IllegalMoveError as error:
        number = deal and deal.number
        game = f"deal {number} of {state.variant.id}" if number else state.variant.id
        error.args = (f"the strategy's move in {game}: {error}",)
        error.values["deal"] = number
        raise
