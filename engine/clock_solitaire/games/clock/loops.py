"""Why a game was lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...status import LOST
from .. import as_clock_state

if TYPE_CHECKING:
    from .rules import State


def find_loop(state: State) -> tuple[int, ...]:
    """Piles whose bottom cards each name the next, round and round; empty unless lost.

    A card left face down names a pile that is itself unfinished, so a lost game always has
    such a loop. Of several, this is the longest, starting from its lowest hour.
    """
    if as_clock_state(state).status != LOST:
        return ()
    longest: list[int] = []
    for start in range(1, state.variant.piles + 1):
        path: list[int] = []
        pile = start
        while pile not in path and state.face_down[pile - 1]:
            path.append(pile)
            pile = state.face_down[pile - 1][0].rank
        if pile == start and len(path) > len(longest):
            longest = path
    return tuple(longest)
