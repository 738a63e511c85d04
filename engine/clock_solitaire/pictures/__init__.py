"""A state as an SVG picture, for notebooks. The page does not load this.

States import this package to draw themselves, so it imports nothing from `games` but types.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .frame import frame
from .tables import table

if TYPE_CHECKING:
    from ..games import AnyState


def picture(state: AnyState) -> str:
    """The table as a player sees it. Of the face-down cards, only their number is used."""
    return frame(state, *table(state))
