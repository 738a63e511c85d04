"""German Clock: build the dial from the stock, in two passes, every hour in one order of suits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import SUITS, is_red
from ..moves import DEAL
from .position import Position, backwards

if TYPE_CHECKING:
    from typing import ClassVar

    from ..cards import Card
    from . import Patience
    from .position import Cards

PASSES = 2


def start(variant: Patience, cards: Cards) -> GermanClock:
    return GermanClock(variant, ((),) * 13, backwards(cards))


class GermanClock(Position):
    """The piles are the hours and the centre, and hold the same cards as `home`."""

    PASSES = PASSES
    RULES: ClassVar[dict[str, str]] = {
        "deal": "the waste is turned over only once",
        "home": "every hour takes its suits in the same order, in alternating colours",
    }

    @property
    def suits(self) -> str:
        """The order of suits, as far as cards have set it."""
        return "".join([card.suit for card in max(self.piles, key=len)])

    @property
    def free(self) -> list[Card]:
        return list(self.waste[-1:])

    def suits_for(self, layer: int) -> str:
        """The suits that an hour with this many cards can take next."""
        order = self.suits
        if layer < len(order):
            return order[layer]
        unused = [suit for suit in SUITS if suit not in order]
        return "".join([suit for suit in unused if not order or is_red(suit) != is_red(order[-1])])

    def _fits(self, card: Card) -> bool:
        return card.suit in self.suits_for(len(self.piles[card.rank - 1]))

    def _moves(self) -> list[str]:
        can_deal = self.stock or (self.waste and len(self.rounds) < PASSES - 1)
        return [str(card) for card in self.free if self._fits(card)] + ([DEAL] if can_deal else [])

    def _hint(self) -> str:
        return self.playable[0]

    def _cannot_gain(self) -> bool:
        # Before the last pass, some card that fits is always still to come.
        return bool(self.rounds) and not any(map(self._fits, self.stock + self.waste[-1:]))

    def _move(self, card: Card, target: Card | int | None) -> GermanClock:
        return super()._move(card, card.rank)._with(home=self.home + (card,))
