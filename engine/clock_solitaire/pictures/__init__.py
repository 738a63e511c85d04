"""A state as an SVG picture, for notebooks, or as text. The page does not load this.

States import this package to draw themselves, so it imports nothing from `games` but types.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..moves import DEAL
from .frame import frame, status_line
from .rings import Rings
from .tables import table

if TYPE_CHECKING:
    from ..games import AnyState


def picture(state: AnyState) -> str:
    """The table as a player sees it. Of the face-down cards, only their number is used."""
    piles = [move for move in state.playable if isinstance(move, int) or move == DEAL]
    rings = Rings([*piles, *getattr(state, "movable", ())])
    return frame(state, status_line(state), *table(state, rings))


def turning_point(state: AnyState, better: int | str, played: int | str, proven: bool) -> str:
    doubt = "loses" if proven else "was played"
    words = f"Gold: {better} wins · Dashed: {played} {doubt}"
    rings = Rings(str(better).split(">"), str(played).split(">"))
    return frame(state, words, *table(state, rings))
