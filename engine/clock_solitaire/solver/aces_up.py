"""Aces Up. A player may hold a discard back, to beat a lower card with it later.

To try each card both ways would double the search every time. So a card that could be discarded
stays where it is, marked as spare. It is dropped once anything under it is wanted, and loses its
mark if it beats another card. `line` then makes each discard at the moment of its last mark.

A card is 16 * its suit + its height, and a position is the four piles and the count of cards dealt.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import PACK, SUITS
from ..games.aces_up import height
from ..games.moves import DEAL, move_text, split_move
from .search import BETWEEN, WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from ..cards import Card
    from .search import Child, Searching

    # A card and its new pile's number, or None for a discard. Card 0 stands for a deal.
    Events = tuple[tuple[int, int | None], ...]

SPARE = 64  # added to a card
ACE = 14  # its height
CODES = {card: 16 * SUITS.index(card.suit) + height(card) for card in PACK}
# What a search is for: a win that needs no foresight, any win, or just an empty pile.
PLAIN_WIN, ANY_WIN, GAP = range(3)
GAP_SEARCH, PLAIN_SEARCH = 2000, 3000  # positions


class Solver(Search):
    def run(self) -> Searching:
        self._stock = _coded(reversed(self.state.stock))
        piles = [_coded(pile) for pile in self.state.piles]
        # A row is dealt, with nothing under it. If no pile can then be emptied, that row stays for
        # ever in the real game too, whatever came before it. Only four Aces may stay.
        for dealt in range(len(self._stock), 0, -4):
            row = [self._stock[index : index + 1] for index in range(dealt - 4, dealt)]
            yield from self._seek(GAP, row, dealt, GAP_SEARCH)
            if self.is_exhausted and any(pile[0] & 15 != ACE for pile in row):
                return None
        steps = yield from self._seek(PLAIN_WIN, piles, 0, PLAIN_SEARCH)
        return steps or (yield from self._seek(ANY_WIN, piles, 0, self.limit))

    def _seek(self, aim: int, piles: list[bytes], dealt: int, most: int) -> Searching:
        self._aim = aim
        self.forget()
        return self.explore(self._child(list(piles), dealt, sum(map(len, piles)), ()), most)

    def children(self, position: tuple[bytes, int, int]) -> list[Child]:
        cards, dealt, firm = position
        piles = cards.split(BETWEEN)
        within_reach, gaps = [], []
        for number, pile in enumerate(piles):
            for depth in range(len(pile) - 1, -1, -1):
                within_reach.append((number, depth, pile[depth]))
                if pile[depth] < SPARE:
                    break
            else:
                gaps.append(number)
        if gaps and self._aim == GAP:
            return [(WIN, 0, None, None)]
        found = []
        if row := self._stock[dealt : dealt + 4]:
            after = [piles[number] + row[number : number + 1] for number in range(4)]
            found += self._child(after, dealt + 4, firm + 4, ((0, None),))
        for source, depth, card in within_reach:
            # A higher card of its suit beats it, and is then not spare.
            for other, its_depth, higher in within_reach if card < SPARE else ():
                if other != source and card < higher % SPARE <= card | 15:
                    after = list(piles)
                    after[source] = piles[source][: depth + 1]
                    after[other] = piles[other][:its_depth] + bytes([higher % SPARE])
                    found += self._child(after, dealt, firm + (higher >= SPARE), ())
            # It goes into a gap. A lone card does so only for the sake of cards to come.
            for gap in gaps:
                if gap != source and (depth or self._aim != PLAIN_WIN):
                    after = list(piles)
                    after[source], after[gap] = piles[source][:depth], bytes([card])
                    found += self._child(after, dealt, firm, ((card % SPARE, gap + 1),))
        return found

    def _child(self, piles: list[bytes], dealt: int, firm: int, events: Events) -> list[Child]:
        """`firm` counts the cards that are not spare. Marking a top card costs nothing."""
        tops = [pile[-1] if pile else SPARE for pile in piles]
        for number, card in enumerate(tops):
            for higher in tops if card < SPARE else ():
                if card < higher <= card | 15:
                    spare = b"" if self._aim == PLAIN_WIN else bytes([card + SPARE])
                    piles[number] = piles[number][:-1] + spare
                    return self._child(piles, dealt, firm - 1, events + ((card, None),))
        if firm == 4 and dealt == len(self._stock) and self._aim != GAP:
            return [(WIN, 0, None, events)]
        cards = BETWEEN.join(piles)
        if not self.is_new(cards + bytes([dealt])):
            return []
        return [(dealt // 4, 5 * firm - len(cards), (cards, dealt, firm), events)]

    def line(self, steps: list[Any]) -> Iterator[str]:
        events = [event for step in steps for event in step]
        cards = {code: card for card, code in CODES.items()}
        gone_at = {card: time for time, (card, pile) in enumerate(events) if not pile}
        for time, (card, pile) in enumerate(events):
            if not card:
                yield DEAL
            elif time == gone_at.get(card) or (pile and time < gone_at.get(card, len(events))):
                yield move_text(cards[card], pile)

    @staticmethod
    def needs_foresight(state: Any, moves: Iterable[Any]) -> bool:
        """Whether they hold a discard back or shift a lone card, for the sake of cards to come."""
        for move in moves:
            is_discard, can_discard = len(move) == 2, len(state.playable[0]) == 2
            is_lone = move != DEAL and (split_move(move)[0],) in state.piles
            if not is_discard and (can_discard or is_lone):
                return True
            state = state.play(move)
        return False


def _coded(cards: Iterable[Card]) -> bytes:
    return bytes([CODES[card] for card in cards])
