"""How a game stands, and whether it can be won."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games import AnyState

PLAYING = "playing"
SECOND_CHANCE = "second-chance"
WON = "won"
LOST = "lost"

WINNABLE = "winnable"
UNWINNABLE = "unwinnable"
UNKNOWN = "unknown"
VERDICTS = (WINNABLE, UNWINNABLE, UNKNOWN)
SEARCH_LIMIT = 100_000


class Solution(namedtuple("Solution", ("verdict", "moves", "searched"))):
    __slots__ = ()
    verdict: str
    moves: tuple[int | str, ...]  # They win, or there are none.
    searched: int  # positions


class Review(namedtuple("Review", ("verdict", "winnable_until", "moves", "proven"))):
    __slots__ = ()
    verdict: str  # the deal's
    winnable_until: int | None  # the most of the moves made after which a win was found
    moves: tuple[int | str, ...]  # They win from there.
    proven: bool  # The next move made is known to lose.


def summary(state: AnyState) -> str:
    """The game, its status and its progress, for a repr."""
    return f"{state.variant.id}: {state.status}, {state.placed} of {state.variant.goal} placed"
