"""Our best player that sees no hidden card, while there are some. The page does not load this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .moves import DEAL, read_move
from .solver import solving, to_the_end
from .verdicts import WINNABLE

if TYPE_CHECKING:
    from collections.abc import Callable

    from .games.position import Position


def careful(state: Position) -> str:
    if state.variant.id == "four-seasons":  # Its searches are too slow to guess with.
        return DEAL if state.stock and _clogs_the_cross(state) else state.default_move
    if state.variant.id == "aces-up":  # Only near the end, and near a win, does thought help.
        is_close = len(state.stock) <= 12 and sum(map(len, state.piles)) <= 11
        return _best_on_guesses(state, 100, _played_out) if is_close else state.default_move
    return _best_on_guesses(state, 5, _can_be_won)


def _best_on_guesses(state: Position, tries: int, worth: Callable[[Position], float]) -> str:
    """Guess the unseen cards so many times, and try each move on every guess."""
    default = state.default_move
    moves = sorted(state.playable, key=lambda move: move != default)  # It wins a tie.
    guesses = [state.shuffled(seed) for seed in range(tries if moves[1:] else 0)]
    return max(moves, key=lambda move: sum(worth(guess.play(move)) for guess in guesses))


def _can_be_won(state: Position) -> bool:
    return to_the_end(solving(state, 300)).verdict == WINNABLE


def _played_out(state: Position) -> float:
    """By the default moves, since the solver's wins of Aces Up need foresight."""
    return 0.25 ** (state.variant.goal - state.finish().placed)


def _clogs_the_cross(state: Position) -> bool:
    """Whether the default move spends a gap, or ends a run, on a card that goes home late."""
    card, target = read_move(state.default_move)
    if not (card and target and card in state.waste):
        return False
    turn = (card.rank - state.home[0].rank) % 13
    return turn == 12 or (isinstance(target, int) and turn > 7)
