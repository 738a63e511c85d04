"""German Clock on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING, SUITS, is_red

from ...words.catalogue import _, hourly
from ...words.names import N_, hour_name, listed, suit_name
from ..parts import Dial
from ..sizes import pile_centre
from .tableau import HOME, Pile, Tableau, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games import german_clock


class GermanClock(Tableau):
    state: german_clock.GermanClock

    GUIDE = N_("Deal, then tap the card if its hour is ready for that suit.")
    GOAL = N_("Fill every hour, in one order of suits.")
    WON = N_("The clock strikes.")
    SCORE = N_("%(placed)s of %(cards)s cards placed.")
    NO_MOVE = N_("Its hour needs another suit first. All take the same order.")
    NOT_HOME = N_("A card goes to the hour of its rank, when its suit is next there.")

    def piles(self) -> dict[int, Pile]:
        state, piles = self.state, {}
        for hour, cards in enumerate(state.piles, 1):
            x, y = pile_centre(hour)
            piles[hour] = Pile(hour_name(hour), HOME, cards, x, y, 1.06, 0, "")
        piles[14] = stock(state.stock, -420, 440, 1.12)
        piles[15] = waste(state.waste, 420, 440, 1.12)
        return piles

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        return [card.rank]

    def to_home(self, card: Card) -> str:
        return (
            _("To the centre.") if card.rank == KING else hourly("To %(hour)s o’clock.", card.rank)
        )

    def dial(self) -> Dial:
        state = self.state
        card = state.waste[-1] if state.waste else state.last
        pointing = 6 if state.is_over else card.rank if card else 12
        return Dial([(len(pile), len(pile) == 4) for pile in state.piles], pointing, ())

    def suits(self) -> str:
        known = self.state.suits + "??"
        first, second = known[0], known[1]
        return first + second + _twin(first) + _twin(second)

    def suits_name(self) -> str:
        if not self.state.suits:
            return _("The first card placed starts the order of suits.")
        names = [_("not yet set") if suit == "?" else suit_name(suit) for suit in self.suits()]
        return _("Order of suits: %(suits)s.", suits=listed(names))


def _twin(suit: str) -> str:
    """The other suit of its colour, which must come two layers later."""
    twins = [other for other in SUITS if other != suit and is_red(other) == is_red(suit)]
    return suit if suit == "?" else twins[0]
