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
from ..moves import DEAL, move_text, split_move
from .search import BETWEEN, WIN, Search

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from ..cards import Card
    from ..games.position import Position
    from .search import Child, Searching, Table

    # A card and its new pile's number, or None for a discard. Card 0 stands for a deal.
    Events = tuple[tuple[int, int | None], ...]

SPARE = 64  # added to a card
ACE = 14  # its height
CODES = {card: 16 * SUITS.index(card.suit) + height(card) for card in PACK}
# What a search is for: a win that needs no foresight, any win, or just an empty pile.
PLAIN_WIN, ANY_WIN, GAP = range(3)
GAP_SEARCH, PLAIN_SEARCH = 2000, 3000  # positions


class Solver(Search):
    def __init__(self, state: Position, limit: int) -> None:
        super().__init__(state, limit)
        self._stock = _coded(reversed(state.stock))
        self._piles = [_coded(pile) for pile in state.piles]

    def run(self) -> Searching:
        # A row is dealt, with nothing under it. If no pile can then be emptied, that row stays for
        # ever in the real game too, whatever came before it. Only four Aces may stay.
        for dealt in range(len(self._stock), 0, -4):
            row = [self._stock[index : index + 1] for index in range(dealt - 4, dealt)]
            yield from self._seek(GAP, row, dealt, GAP_SEARCH)
            if self.is_exhausted and any(pile[0] & 15 != ACE for pile in row):
                return None
        steps = yield from self._seek(PLAIN_WIN, self._piles, 0, PLAIN_SEARCH)
        return steps or (yield from self._seek(ANY_WIN, self._piles, 0, self.limit))

    def prove(self, lost: Table) -> Searching:
        self._aim = ANY_WIN
        return self.exhaust(lost, lambda: self._start(self._piles, 0))

    def _seek(self, aim: int, piles: list[bytes], dealt: int, most: int) -> Searching:
        self._aim = aim
        self.forget()
        return self.explore(self._start(piles, dealt), most)

    def _start(self, piles: list[bytes], dealt: int) -> list[Child]:
        return self._child(list(piles), dealt, sum(map(len, piles)), ())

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
            kept = _useful(piles, self._stock[dealt:]) if self.is_proving else piles
            after = [kept[number] + row[number : number + 1] for number in range(4)]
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
        cards, stock = BETWEEN.join(piles), self._stock[dealt:]
        if not self.is_new(cards + bytes([len(stock)])):
            return []
        if self.is_proving and _is_choked(piles, stock):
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


def _useful(piles: list[bytes], stock: bytes) -> list[bytes]:
    """Without the spare cards that have nothing left to beat."""
    lowest = [SPARE] * 4  # by suit
    for card in b"".join(piles) + stock:
        if card < lowest[card >> 4 & 3]:
            lowest[card >> 4] = card
    return [
        bytes([card for card in pile if card < SPARE or card - SPARE > lowest[card >> 4 & 3]])
        for pile in piles
    ]


def _is_choked(start: list[bytes], stock: bytes) -> bool:
    """Whether it is lost with no pile ever emptied, even if spare cards never lose their marks."""
    piles, dealt = [list(pile) for pile in start], 0
    while _mark_beaten(piles):
        if dealt == len(stock):
            return sum([card < SPARE for pile in piles for card in pile]) > 4
        for pile in piles:
            pile.append(stock[dealt])
            dealt += 1
    return False


def _mark_beaten(piles: list[list[int]]) -> bool:
    """Mark every card that can be beaten now. Says whether each pile has a firm card left."""
    highest = [[0] * 4 for _pile in piles]  # by pile and suit, of the cards within reach
    depths, number, idle = [len(pile) for pile in piles], 0, 0
    while idle < 4:
        if not depths[number]:
            return False
        card = piles[number][depths[number] - 1]
        suit = card >> 4 & 3
        if card % SPARE > highest[number][suit]:
            highest[number][suit], idle = card % SPARE, 0
        rival = max(highest[number - 1][suit], highest[number - 2][suit], highest[number - 3][suit])
        if card >= SPARE or card < rival:
            depths[number] -= 1
            piles[number][depths[number]] |= SPARE
        else:
            number, idle = (number + 1) % 4, idle + 1
    return True


def _coded(cards: Iterable[Card]) -> bytes:
    return bytes([CODES[card] for card in cards])
