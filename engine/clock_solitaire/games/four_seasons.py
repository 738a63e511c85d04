"""Four Seasons: build four foundations up in suit, from a cross of five piles and one pass."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import SUITS
from ..moves import DEAL, move_text
from .position import Position, backwards

if TYPE_CHECKING:
    from typing import ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards

    # A pile runs down in rank, so the search needs only its top rank, how many cards can leave it,
    # and whether a wanted card is under those.
    Run = tuple[int, int, bool]

EMPTY = (0, 0, False)
WANTED = 14  # In place of the rank of a card that a foundation takes next.
MOST_SHAPES = 60  # Layouts that `is_stuck` tries before giving up, to stay quick on a slow phone.


def start(variant: Patience, cards: Cards) -> FourSeasons:
    cross = tuple([(card,) for card in cards[1:6]])
    return FourSeasons(variant, cross, backwards(cards[7:]), cards[6:7], cards[:1])


class FourSeasons(Position):
    """The piles are the cross. `home` holds the four foundations' cards together."""

    RULES: ClassVar[dict[str, str]] = {
        "deal": "the stock is empty, and there is no second pass",
        "home": "a foundation starts with the first card's rank, and goes up in suit",
        "onto": "a card goes onto a card of the cross that is one rank higher",
        "into": "only an empty pile of the cross, from 1 to 5, is named by its number",
    }

    @property
    def wanted(self) -> dict[str, int]:
        """By suit, the rank that its foundation takes next."""
        suits, first = [card.suit for card in self.home], self.home[0].rank
        return {suit: (first + suits.count(suit) - 1) % 13 + 1 for suit in SUITS}

    def _moves(self) -> list[str]:
        if not self.stock and not self._way_on():
            return []
        moves = self._homeward()
        for card in self.free:
            moves += self._shifts(card)
        return moves + ([DEAL] if self.stock else [])

    def _hint(self) -> str:
        return self._way_on() or DEAL

    def _cannot_gain(self) -> bool:
        wanted = self.wanted
        if any(wanted[card.suit] == card.rank for card in self.free + list(self.stock)):
            return False
        # Each card of the stock is a pile of its own, so the answer holds for any order of them.
        piles = self.piles + (self.waste,) + tuple([(card,) for card in self.stock])
        return _stays_covered([_ranks(pile, wanted) for pile in piles])

    def _homeward(self) -> list[str]:
        wanted = self.wanted
        return [str(card) for card in self.free if wanted[card.suit] == card.rank]

    def _shifts(self, card: Card) -> list[str]:
        """Its moves to the cross, those to an empty pile last."""
        tops = [pile[-1].rank if pile else 0 for pile in self.piles]
        return [self._shift(card, index) for index in _places(tops, card.rank)]

    def _shift(self, card: Card, index: int) -> str:
        return move_text(card, self.piles[index][-1] if self.piles[index] else index + 1)

    def _way_on(self) -> str | None:
        """The first of the fewest moves that bring a card home, or else shorten the waste."""
        at_once = self._homeward() + (self._shifts(self.waste[-1]) if self.waste else [])
        if at_once:
            return at_once[0]
        wanted = self.wanted
        runs = [_run(pile, wanted) for pile in self.piles]
        step = _first_step(runs, self.waste[-1].rank if self.waste else 0)
        return self._shift(self.piles[step[0]][-1], step[1]) if step else None


def _run(pile: Cards, wanted: dict[str, int]) -> Run:
    for above, card in enumerate(reversed(pile)):
        if wanted[card.suit] == card.rank:
            return pile[-1].rank, above, True
    return (pile[-1].rank, len(pile), False) if pile else EMPTY


def _first_step(start: list[Run], spare: int) -> tuple[int, int] | None:
    """Breadth first, until a wanted card is on top, or a pile takes a card of the spare rank."""
    reached: list[tuple[list[Run], tuple[int, int] | None]] = [(start, None)]
    seen = {tuple(sorted(start))}
    for runs, first in reached:
        tops = [run[0] for run in runs]
        for source, (rank, count, covers) in enumerate(runs):
            for index in _places(tops, rank) if rank else ():
                after = list(runs)
                after[source] = (rank % 13 + 1, count - 1, covers) if count > 1 else EMPTY
                after[index] = (rank, runs[index][1] + 1, runs[index][2])
                if (covers and count == 1) or (spare and after[source][0] in (0, spare % 13 + 1)):
                    return first or (source, index)
                if (shape := tuple(sorted(after))) not in seen:
                    seen.add(shape)
                    reached.append((after, first or (source, index)))
    return None


def _ranks(pile: Cards, wanted: dict[str, int]) -> bytes:
    return bytes([WANTED if wanted[card.suit] == card.rank else card.rank for card in pile])


def _stays_covered(start: list[bytes]) -> bool:
    """Whether no moves uncover a wanted card. Only the first five piles, the cross, take cards."""
    reached = [sorted(start[:5]) + start[5:]]
    for piles in reached:
        tops = [pile[-1] if pile else 0 for pile in piles[:5]]
        for source, pile in enumerate(piles):
            for index in _places(tops, pile[-1]) if pile else ():
                if len(pile) > 1 and pile[-2] == WANTED:
                    return False
                after = list(piles)
                after[source], after[index] = pile[:-1], piles[index] + pile[-1:]
                if (shape := sorted(after[:5]) + after[5:]) not in reached:
                    reached.append(shape)
        if len(reached) > MOST_SHAPES:
            return False
    return True


def _places(tops: list[int], rank: int) -> list[int]:
    """The indexes of the piles that take a card of this rank, the empty ones last."""
    return [index for fit in (rank % 13 + 1, 0) for index in range(5) if tops[index] == fit]
