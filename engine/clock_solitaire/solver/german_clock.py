"""German Clock. Once the order of suits is chosen, it is always best to place a card that fits.

So a position is an order, and there are eight at most.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import SUITS, is_red
from ..games.german_clock import PASSES
from ..moves import DEAL
from .search import WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .search import Child, Searching


class Solver(Search):
    def run(self) -> Searching:
        orders = [self.state.suits]
        while len(orders[0]) < 4:
            orders = [order + suit for order in orders for suit in SUITS if _follows(suit, order)]
        return self.explore([(0, 0, order, None) for order in orders])

    def children(self, order: str) -> list[Child]:
        state = self.state
        layers = [len(pile) for pile in state.piles]
        stock, waste, passes = list(state.stock), list(state.waste), len(state.rounds) + 1
        moves = []
        while stock or waste:
            if waste and order[layers[waste[-1].rank - 1]] == waste[-1].suit:
                layers[waste[-1].rank - 1] += 1
                moves.append(str(waste.pop()))
                continue
            if stock:
                waste.append(stock.pop())
            elif passes < PASSES:
                stock, waste, passes = list(reversed(waste)), [], passes + 1
            else:
                return []
            moves.append(DEAL)
        return [(WIN, 0, None, moves)]

    def line(self, steps: list[Any]) -> Iterator[str]:
        yield from steps[0]


def _follows(suit: str, order: str) -> bool:
    return not order or (suit not in order and is_red(suit) != is_red(order[-1]))
