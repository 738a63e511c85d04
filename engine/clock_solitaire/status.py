"""How a game stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games import AnyState

PLAYING = "playing"
SECOND_CHANCE = "second-chance"
WON = "won"
LOST = "lost"


def summary(state: AnyState) -> str:
    """The game, its status and its progress, for a repr."""
    return f"{state.variant.id}: {state.status}, {state.placed} of {state.variant.goal} placed"
