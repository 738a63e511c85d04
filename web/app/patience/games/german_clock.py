"""German Clock on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.cards import KING, SUITS, is_red
from clock_solitaire.status import LOST, WON

from ...scene.parts import Dial, Suits
from ...scene.sizes import TABLE_HEIGHT, TABLE_WIDTH, Room, pile_centre
from ...words.catalogue import _, hourly
from ...words.names import N_, hour_name, listed, suit_name
from ..tableau import HOME, Flourish, Pile, Tableau, fanned, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card
    from clock_solitaire.games import german_clock

    from ...saves.sitting import Sitting

SIZE, STOCK_SIZE = 1.18, 1.5
BAND = 230  # beside or below the dial, for the stock and the waste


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

    def __init__(
        self, state: german_clock.GermanClock, room: Room, sitting: Sitting | None
    ) -> None:
        # The band goes where it shrinks the dial least, and the room grows to hold it.
        beside, below = (TABLE_WIDTH + BAND) / room.width, (TABLE_HEIGHT + BAND) / room.height
        growth, shift = (1, 0) if state.status == WON else (max(1, min(beside, below)), -BAND // 2)
        super().__init__(state, Room(int(growth * room.width), int(growth * room.height)), sitting)
        self._is_below = below <= beside
        self._centre = (0, shift) if self._is_below else (shift, 0)

    def piles(self) -> dict[int, Pile]:
        state, piles = self.state, {}
        for hour, cards in enumerate(state.piles, 1):
            x, y = pile_centre(hour)
            x, y = x + self._centre[0], y + self._centre[1]
            piles[hour] = Pile(hour_name(hour), HOME, cards, x, y, SIZE, 0, "")
        if self._is_below:
            places = [(x, TABLE_HEIGHT // 2 - 6) for x in (-108, 108)]
        else:
            places = [(TABLE_WIDTH // 2 + 10, y) for y in (-136, 136)]
        piles[14] = stock(state.stock, places[0][0], places[0][1], STOCK_SIZE)
        piles[15] = waste(state.waste, places[1][0], places[1][1], STOCK_SIZE)
        return piles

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
        return Dial(
            [(len(pile), len(pile) == 4) for pile in state.piles], pointing, (), self._centre
        )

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
