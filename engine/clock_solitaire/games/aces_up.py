"""Aces Up: discard the lower cards of each suit, until only the Aces are left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..moves import DEAL, move_text, split_move
from .position import Position, backwards

if TYPE_CHECKING:
    from typing import ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards


def start(variant: Patience, cards: Cards) -> AcesUp:
    return AcesUp(variant, tuple([(card,) for card in cards[:4]]), backwards(cards[4:]))


class AcesUp(Position):
    RULES: ClassVar[dict[str, str]] = {
        "deal": "the stock is empty",
        "home": "no other top card of its suit is higher (Aces are high)",
        "into": "only an empty pile, from 1 to 4, takes a card",
    }

    def _beaten(self) -> list[Card]:
        tops = self.free
        return [
            card
            for card in tops
            if any(other.suit == card.suit and height(other) > height(card) for other in tops)
        ]

    def _moves(self) -> list[str]:
        empty = [index + 1 for index, pile in enumerate(self.piles) if not pile]
        shifts = [move_text(card, pile) for pile in empty for card in self.free]
        return [str(card) for card in self._beaten()] + shifts + ([DEAL] if self.stock else [])

    def _hint(self) -> str:
        if beaten := self._beaten():
            return str(min(beaten, key=height))
        shifts = self._useful_shifts()
        return max(shifts, key=self._worth) if shifts else DEAL

    def _useful_shifts(self) -> list[str]:
        # Never shift a pile's only card: it uncovers nothing, and would go back and forth.
        movable = [pile[-1] for pile in self.piles if len(pile) > 1]
        empty = [index + 1 for index, pile in enumerate(self.piles) if not pile]
        return [move_text(card, pile) for pile in empty[:1] for card in movable]

    def _worth(self, shift: str) -> tuple[int, int]:
        """The discards that follow, and then the height of the card that gets a pile to itself."""
        state = self.play(shift)
        while not state.is_over and (move := state._hint()) != DEAL:
            state = state.play(move)
        return state.placed, height(split_move(shift)[0])

    def _cannot_gain(self) -> bool:
        # A last row of four different suits discards nothing, in whatever order it comes.
        if len(self.stock) > len({card.suit for card in self.stock[:4]}) or self._beaten():
            return False
        return all(self.play(shift)._cannot_gain() for shift in self._useful_shifts())

    def _deal(self) -> AcesUp:
        return self._deal_a_row()


def height(card: Card) -> int:
    return 14 if card.rank == 1 else card.rank
