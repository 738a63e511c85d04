"""What the big button does in German Clock and Perpetual Motion, where most moves need no thought.

It places the card that fits, or makes every match, and then deals until a card can move.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire import Game

DEAL = "deal"  # games/moves.py has it too, but is not part of Clock's start.


def next_step(game: Game) -> str | None:
    """The next move of a press that has begun, or None once the player must look."""
    state: Any = game.state
    if state.is_over or state.is_stuck or not game.previous:
        return None
    moves = [move for move in state.playable if move != DEAL]
    if not moves:
        return None if is_last_deal(state) else DEAL
    is_matching = state.variant.id == "perpetual-motion" and game.previous[1] != DEAL
    return str(moves[0]) if is_matching else None


def is_last_deal(state: Any) -> bool:
    """Whether Perpetual Motion's next deal would end it, by repeating an earlier round."""
    may_gather = state.variant.id == "perpetual-motion" and not (state.stock or state.is_over)
    return bool(may_gather and state.play(DEAL).is_over)
