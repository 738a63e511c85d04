"""German Clock on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING, SUITS, is_red
from clock_solitaire.status import LOST

from ...scene.parts import Dial, Suits
from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH, pile_centre
from ...words.catalogue import _, hourly
from ...words.names import N_, hour_name, listed, suit_name
from ..tableau import HOME, Flourish, Pile, Tableau, fanned, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games import german_clock

SIZE, LARGEST, EDGE = 1.14, 1.8, 12


class GermanClock(Tableau):
    state: german_clock.GermanClock

    GUIDE = N_("Deal, then tap the card if its hour is ready for that suit.")
    GOAL = N_("Fill every hour, in one order of suits.")
    WON = N_("The clock strikes.")
    SCORE = N_("%(placed)s of %(cards)s cards placed.")
    # NOTE: On the big button: it places the card that fits, and then deals.
    PLAY_AND_DEAL = N_("Place and deal")
    HINT_HOME = N_("Place the %(card)s on the clock.")
    YOU_HOME = N_("You placed the %(card)s on the clock.")
    AGAINST_ADVICE = N_("It set an order of suits that could not come out.")
    NO_MOVE = N_("Its hour needs another suit first. All take the same order.")
    NOT_HOME = N_("A card goes to the hour of its rank, when its suit is next there.")

    def piles(self) -> dict[int, Pile]:
        state, piles = self.state, {}
        for hour, cards in enumerate(state.piles, 1):
            x, y = pile_centre(hour)
            piles[hour] = Pile(hour_name(hour), HOME, cards, x, y, SIZE, 0, "")
        size, right, bottom = self._corner_size(), self.room.width // 2, self.room.height // 2
        x, y = (
            right - int(size * CARD_WIDTH / 2) - EDGE,
            bottom - int(size * CARD_HEIGHT / 2) - EDGE,
        )
        piles[14], piles[15] = stock(state.stock, -x, y, size), waste(state.waste, x, y, size)
        return piles

    def _corner_size(self) -> float:
        """Of the stock and the waste, which fill what the hours leave of the bottom corners."""
        right, bottom = self.room.width / 2 - 3 * EDGE, self.room.height / 2 - 3 * EDGE
        size = LARGEST
        for x, y in (pile_centre(4), pile_centre(5)):
            beside, below = (right - x) / CARD_WIDTH, (bottom - y) / CARD_HEIGHT
            size = min(size, max(beside, below) - SIZE / 2)
        return size

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """Every hour opens like a fan, and shows the order of suits that they share."""
        picture = []
        for layer in range(4):
            for hour, cards in enumerate(self.state.piles, 1):
                x, y = pile_centre(hour)
                angle = (layer - 1.5) * 17
                picture.append(fanned(cards[layer], 0.92 * x, 0.97 * y + 70, 80, 0.86, angle))
        return picture

    def advice(self) -> str:
        state = self.state
        card = state.waste[-1] if state.movable else None
        if not card or len(state.suits_for(len(state.piles[card.rank - 1]))) < 2:
            return ""
        return _("Placing it sets the order of suits for every hour. Tap the stock to skip it.")

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        return [card.rank]

    def to_home(self, card: Card) -> str:
        return (
            _("To the centre.") if card.rank == KING else hourly("To %(hour)s o’clock.", card.rank)
        )

    def dial(self) -> Dial:
        state = self.state
        card = state.waste[-1] if state.waste else state.last
        pointing = card.rank if card and not state.is_over else 6 if state.status == LOST else 12
        return Dial([(len(pile), len(pile) == 4) for pile in state.piles], pointing, ())

    def suits(self) -> Suits:
        known = self.state.suits + "??"
        order = known[:2] + _twin(known[0]) + _twin(known[1])
        if not self.state.suits:
            return Suits(order, _("The first card placed starts the order of suits."))
        names = [_("not yet set") if suit == "?" else suit_name(suit) for suit in order]
        return Suits(order, _("Order of suits: %(suits)s.", suits=listed(names)))


def _twin(suit: str) -> str:
    """The other suit of its colour, which must come two layers later."""
    twins = [other for other in SUITS if other != suit and is_red(other) == is_red(suit)]
    return suit if suit == "?" else twins[0]
