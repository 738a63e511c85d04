"""Pyramid. Every step takes a card from the pyramid, and the deals are folded into it.

The stock and the waste are one row of cards, the talon, whose order never changes. Its Kings are
left out, since each can go as it comes. A position is the pyramid's cards and the talon's, as bits,
and a time: the pass, and how far the deal has got in it. With the same cards, earlier is as good.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import KING
from ..games.position import backwards
from ..games.pyramid import PASSES, ROW_OF, ROWS
from ..moves import DEAL, move_text
from .search import WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..cards import Card
    from ..games.position import Cards, Position
    from .search import Child, Searching

    Pairs = tuple[tuple[int, int], ...]  # of indexes in the talon

PASS = 32  # in units of time: more than the talon has cards
END = PASSES * PASS
PLACES = range(len(ROW_OF))


def _covers(place: int) -> int:
    """The places that must be cleared before this one."""
    left = place + ROW_OF[place] + 1
    return 0 if ROW_OF[place] == ROWS - 1 else 3 << left | _covers(left) | _covers(left + 1)


COVERS = [_covers(place) for place in PLACES]


class Solver(Search):
    def __init__(self, state: Position, limit: int) -> None:
        super().__init__(state, limit)
        self._ranks = [pile[0].rank if pile else 0 for pile in state.piles]
        self._talon = _without_kings(state.waste + backwards(state.stock))
        self._talon_ranks = [card.rank for card in self._talon]
        self._start = len(state.rounds) * PASS + len(_without_kings(state.waste))
        # By rank, the indexes of its partners in the talon.
        self._partners = [
            [index for index, other in enumerate(self._talon_ranks) if rank + other == KING]
            for rank in range(KING)
        ]
        # By rank, the `_need` of each of the pyramid's cards of that rank or of its partner's.
        self._needs: list[list[tuple[int, int, int]]] = [[] for _rank in range(KING + 1)]
        for place, rank in enumerate(self._ranks):
            if 0 < rank < KING:
                self._needs[rank].append(self._need(place))
                self._needs[KING - rank].append(self._needs[rank][-1])

    def _need(self, place: int) -> tuple[int, int, int]:
        """As bits: the card, and its partners in the pyramid and in the talon."""
        rank = self._ranks[place]
        beside = [
            1 << other
            for other in PLACES
            if self._ranks[other] == KING - rank
            and not (COVERS[place] >> other & 1 or COVERS[other] >> place & 1)
        ]
        return 1 << place, sum(beside), sum([1 << index for index in self._partners[rank]])

    def run(self) -> Searching:
        pyramid = sum([1 << place for place in PLACES if self._ranks[place]])
        talon = (1 << len(self._talon)) - 1
        is_hopeless = any(self._is_hopeless(rank, pyramid, talon) for rank in range(1, 7))
        start = [] if is_hopeless else [(0, 0, (pyramid, talon, self._start, 0), None)]
        # Most lost deals are lost even if any card of the talon can be had at any time.
        self._is_talon_open = True
        if not (yield from self.explore(start)):
            return None
        self._is_talon_open = False
        self.forget()
        return (yield from self.explore(start))

    def children(self, position: tuple[int, int, int, int]) -> Iterator[Child]:
        before, level = position[0], position[3]
        for pyramid, talon, time, step in self._steps(*position[:3]):
            if not pyramid:
                yield WIN, 0, None, step
            elif self._is_hopeless(self._ranks[step[0]], pyramid, talon):
                continue
            elif self.is_new((pyramid, talon), time):
                gone = level + bin(before ^ pyramid).count("1")
                yield gone, time, (pyramid, talon, time, gone), step

    def _steps(self, pyramid: int, talon: int, time: int) -> Iterator[tuple[int, int, int, Any]]:
        """Each new position, and its step: a place, its partner, and the talon's pairs to take."""
        ranks = self._ranks
        free = [at for at in PLACES if pyramid >> at & 1 and not pyramid & COVERS[at]]
        free = [at for at in free if ranks[at] == KING][:1] or free
        dealt = time % PASS
        for place in free:
            rank, rest = ranks[place], pyramid ^ 1 << place
            if rank == KING:
                yield rest, talon, time, (place, None, ())
                return
            for other in free:
                if other > place and rank + ranks[other] == KING:
                    yield rest ^ 1 << other, talon, time, (place, self.state.piles[other][0], ())
            for index in self._partners[rank]:
                if talon >> index & 1:
                    then, left, card = time - dealt + index, talon ^ 1 << index, self._talon[index]
                    if self._is_talon_open:
                        yield rest, left, time, (place, card, ())
                        break
                    pairs = self._dig(index, left, time) if index < dealt else ()
                    if pairs is not None:
                        taken = sum([1 << one | 1 << other for one, other in pairs]) if pairs else 0
                        yield rest, left - taken, then, (place, card, pairs)
                    if pairs != () and then + PASS < END:
                        yield rest, left, then + PASS, (place, card, ())

    def _dig(self, index: int, talon: int, time: int) -> Pairs | None:
        """The pairs to take so that a card of the waste comes to its top in this pass, if any do.

        That is the only use of a pair within the talon. So the search leaves each until it is
        needed, and `line` takes it earlier, when its two cards met.
        """
        ranks, dealt = self._talon_ranks, time % PASS
        # Cards that were already in the waste when the search began have missed their chance.
        missed = self._start - (time - dealt)
        above: list[int] = []
        pairs: Pairs = ()
        for other in range(index + 1, len(ranks)):
            if other >= dealt and not above:
                break
            if talon >> other & 1:
                if above and ranks[above[-1]] + ranks[other] == KING and other >= missed:
                    pairs += ((above.pop(), other),)
                else:
                    above.append(other)
        return None if above else pairs

    def _is_hopeless(self, rank: int, pyramid: int, talon: int) -> bool:
        """Whether a card has no partner left, but for those that it covers or lies under."""
        for card, beside, in_talon in self._needs[rank]:
            if pyramid & card and not (talon & in_talon or pyramid & beside):
                return True
        return False

    def line(self, steps: list[Any]) -> Iterator[str]:
        talon = self._talon
        pairs = [_pair(talon[one], talon[other]) for step in steps for one, other in step[2]]
        for place, partner, _pairs in steps:
            for card in self.state.piles[place]:
                move = _pair(card, partner) if partner else str(card)
                while move not in (playable := self.state.playable):
                    yield next((each for each in playable if len(each) == 2 or each in pairs), DEAL)
                yield move


def _pair(one: Card, other: Card) -> str:
    return move_text(max(one, other), min(one, other))


def _without_kings(cards: Cards) -> Cards:
    return tuple([card for card in cards if card.rank != KING])
