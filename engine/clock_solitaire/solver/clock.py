"""Clock and the Watches, whose only choice is the pile at the second chance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..status import WON
from .search import WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..games.clock.rules import State
    from .search import Child, Searching


class Solver(Search):
    def run(self) -> Searching:
        return self.explore([(0, 0, self.state, None)])

    def children(self, state: State) -> Iterator[Child]:
        for pile in state.playable:
            after = state.play(pile)
            yield WIN if after.status == WON else 0, 0, after, pile
