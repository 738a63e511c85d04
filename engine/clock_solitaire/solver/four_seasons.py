"""Four Seasons. Wins are found readily, but a loss is seldom proved until late in the game.

A card is 4 * its turn on the foundation + its suit. The cross is kept sorted, as it does not matter
which of its piles is which.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import PACK, SUITS
from ..moves import DEAL, move_text
from .buried_waste import BuriedWaste
from .search import BETWEEN, WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from ..cards import Card
    from ..games.position import Position
    from .search import Child, Searching, Table

WASTE = 5  # its index, after the cross
HOME, GAP = -1, -2  # where a step may take a card, other than onto another
# The costs of a pile that runs on past the foundations' first rank, of a filled pile, and of each
# move in a row within the cross. They were tuned on deals 1 to 160.
WRAPPED, FILLED, SHUFFLE = 4, 4, 2


class Solver(Search):
    def __init__(self, state: Position, limit: int) -> None:
        super().__init__(state, limit)
        first = state.home[0].rank
        self._codes = {card: (card.rank - first) % 13 * 4 + SUITS.index(card.suit) for card in PACK}
        self._stock = self._coded(reversed(state.stock))

    def _coded(self, cards: Iterable[Card]) -> bytes:
        return bytes([self._codes[card] for card in cards])

    def run(self) -> Searching:
        return self.explore(self._start())

    def prove(self, lost: Table) -> Searching:
        self._waste = BuriedWaste(self._stock, self._coded(self.state.home))
        return self.exhaust(lost, self._start)

    def _start(self) -> list[Child]:
        state = self.state
        suits = [card.suit for card in state.home]
        wanted = bytes([4 * suits.count(suit) + index for index, suit in enumerate(SUITS)])
        piles = [self._coded(pile) for pile in state.piles + (state.waste,)]
        return self._child(piles, wanted, 0, 0, None)

    def children(self, position: tuple[bytes, int, int]) -> list[Child]:
        cards, dealt, shuffles = position
        piles = cards.split(BETWEEN)
        wanted = piles.pop()
        tops = [(source, pile[-1]) for source, pile in enumerate(piles) if pile]
        found: list[Child] = []
        for source, card in tops:
            if wanted[card & 3] == card:
                after = list(piles)
                after[source] = piles[source][:-1]
                then = bytes([each + 4 * (each == card) for each in wanted])
                child = self._child(after, then, dealt, 0, (card, HOME))
                if 0 < min(wanted) >> 2 >= (card >> 2) - self.is_proving:
                    # All that could go on it are home, or can follow it, so no step is better.
                    return child
                found += child
        for source, card in tops:
            fit, in_a_row = ((card >> 2) + 1) % 13, 0 if source == WASTE else shuffles + 1
            places = [top for top in tops if top[1] >> 2 == fit and top[0] != WASTE]
            for target, onto in places if piles[0] else places + [(0, GAP)]:
                after = list(piles)
                after[source] = piles[source][:-1]
                after[target] = piles[target] + piles[source][-1:]
                found += self._child(after, wanted, dealt, in_a_row, (card, onto))
        # A move within the cross can as well be made after the deal as before it.
        if dealt < len(self._stock) and not shuffles:
            piles[WASTE] += self._stock[dealt : dealt + 1]
            found += self._child(piles, wanted, dealt + 1, 0, DEAL)
        return found

    def _child(
        self, piles: list[bytes], wanted: bytes, dealt: int, shuffles: int, step: object
    ) -> list[Child]:
        home = (sum(wanted) - 6) // 4
        if home == 52:
            return [(WIN, 0, None, step)]
        cross = sorted(piles[:WASTE])
        cards = BETWEEN.join(cross + [piles[WASTE], wanted])
        if not self.is_new(cards):
            return []
        if self.is_proving and dealt > self._waste.deadline(piles[WASTE]):
            return []
        cost = _burden(piles[WASTE]) + SHUFFLE * shuffles
        for pile in cross:
            if pile:
                cost += FILLED + WRAPPED * (pile[-1] > pile[0])
        return [(dealt + home, cost, (cards, dealt, shuffles), step)]

    def line(self, steps: list[Any]) -> Iterator[str]:
        cards = {code: card for card, code in self._codes.items()}
        for step in steps:
            if step == DEAL:
                yield DEAL
            else:
                target = self.state.piles.index(()) + 1 if step[1] == GAP else cards.get(step[1])
                yield move_text(cards[step[0]], target)


def _burden(waste: bytes) -> int:
    """A card costs more the sooner it is needed, and more again if it hides one needed sooner."""
    burden, soonest = 0, 13
    for card in waste:
        turn = card >> 2
        if turn < soonest:
            soonest = turn
        burden += (13 - turn) * (13 - turn) // 6 + turn - soonest
    return burden
