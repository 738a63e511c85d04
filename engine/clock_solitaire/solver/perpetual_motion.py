"""Perpetual Motion. The search follows the hints, and passes over as few matches as it can.

Only ranks matter. A position is the four piles and then the stock, when there is a match to make.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..games.perpetual_motion import ranks_of
from ..games.position import backwards
from ..moves import DEAL, move_text
from .search import BETWEEN, WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .search import Child, Searching

ROUTES = [(source, target) for target in range(4) for source in range(target + 1, 4)]


class Solver(Search):
    def run(self) -> Searching:
        state = self.state
        self._earlier = {order.encode() for order in state.rounds}
        piles = [ranks_of(pile).encode() for pile in state.piles + (backwards(state.stock),)]
        return self.explore([(0, 0, (BETWEEN.join(piles), 0), None)])

    def children(self, position: tuple[bytes, int]) -> list[Child]:
        cards, passed_over = position
        piles = cards.split(BETWEEN)
        matches = _matches(piles)
        found = self._dealt_on(list(piles), passed_over + len(matches), None)
        for choice, (source, target) in enumerate(matches):
            after = list(piles)
            after[source] = piles[source][:-1]
            after[target] = _without_four(piles[target] + piles[source][-1:])
            found += self._dealt_on(after, passed_over + choice, (source, target))
        return found

    def _dealt_on(self, piles: list[bytes], cost: int, match: object) -> list[Child]:
        """Deal until there is a match: at least once, unless one has just been made."""
        deals = 0
        while any(piles) and not ((match or deals) and _matches(piles)):
            if not piles[4]:
                order = b"".join(piles)
                # Each order is met once, so no line that is found can lose by repeating one.
                if order in self._earlier or not self.is_new(order):
                    return []
                piles = [b"", b"", b"", b"", order]
            stock = piles[4]
            piles = [_without_four(piles[n] + stock[n : n + 1]) for n in range(4)] + [stock[4:]]
            deals += 1
        cards = BETWEEN.join(piles)
        if not any(piles):
            return [(WIN, 0, None, (match, deals))]
        level = 14 - len(cards) // 4
        return [(level, cost, (cards, cost), (match, deals))] if self.is_new(cards) else []

    def line(self, steps: list[Any]) -> Iterator[str]:
        for match, deals in steps:
            if match:
                yield move_text(self.state.piles[match[0]][-1], self.state.piles[match[1]][-1])
            yield from [DEAL] * deals


def _matches(piles: list[bytes]) -> list[tuple[int, int]]:
    tops = [pile[-1] if pile else 0 for pile in piles]
    return [route for route in ROUTES if 0 < tops[route[0]] == tops[route[1]]]


def _without_four(pile: bytes) -> bytes:
    is_four = len(pile) > 3 and pile[-1] == pile[-2] == pile[-3] == pile[-4]
    return pile[:-4] if is_four else pile
