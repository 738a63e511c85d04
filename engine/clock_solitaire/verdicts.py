"""Whether a game can be won."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games import AnyState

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
    verdict: str  # the deal's
    winnable_until: int | None  # the most of the moves made after which a win was found
    moves: tuple[int | str, ...]  # They win from there.
    proven: bool  # The next move made is known to lose.
    _turning_point: tuple[AnyState, int | str] | None = None  # a state, and the move made from it

    def _repr_svg_(self) -> str | None:
        from .pictures import turning_point

        if not self._turning_point:
            return None  # A notebook then shows the text.
        state, played = self._turning_point
        return turning_point(state, self.moves[0], played, self.proven)
