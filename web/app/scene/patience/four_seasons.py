"""Four Seasons on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words.catalogue import _
from ...words.names import N_, ranks_name
from . import design

if TYPE_CHECKING:
    from clock_solitaire import Card

SIZE, FAN = 1.3, -124
LEFT, MIDDLE, RIGHT = -118, 126, 370
TOP, CENTRE, BOTTOM = -280, 70, 420
CROSS = ((MIDDLE, TOP), (LEFT, CENTRE), (MIDDLE, CENTRE), (RIGHT, CENTRE), (MIDDLE, BOTTOM))
CORNERS = ((LEFT, TOP), (RIGHT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM))


class Design(design.Design):
    GUIDE = N_("Build the corners up in suit. The cross builds down, in any suit.")
    GOAL = N_("Bring every card to the four corners.")
    WON = N_("The year is complete.")
    SCORE = N_("%(placed)s of %(cards)s cards placed.")
    TO_HOME = N_("To its foundation.")
    REASONS = {
        "anywhere": N_("Its foundation is not ready, and no pile of the cross takes it."),
        "home": N_("Each corner starts with the same rank, and goes up in one suit."),
        "onto": N_("On the cross, a card goes onto the next rank up, or into a gap."),
    }

    def heaps(self) -> dict[int, design.Heap]:
        state = self.state
        heaps = {
            number: design.pile(number, cards, x, y, SIZE, FAN)
            for number, (cards, (x, y)) in enumerate(zip(state.piles, CROSS), 1)
        }
        first = state.home[0]
        suits = [card.suit for card in state.home if card.rank == first.rank] + [""] * 3
        # NOTE: A corner pile, which starts with a card of that rank.
        name = _("Foundation from %(ranks)s", ranks=ranks_name(first.rank))
        for number, (suit, (x, y)) in enumerate(zip(suits, CORNERS), 6):
            cards: tuple[Card, ...] = tuple([card for card in state.home if card.suit == suit])
            heaps[number] = design.Heap(name, design.HOME, cards, x, y, SIZE, 0, first.symbol[:-1])
        heaps[10] = design.stock(state.stock, -396, -62, SIZE)
        heaps[11] = design.waste(state.waste, -396, 202, SIZE)
        return heaps

    def homes(self, card: Card, heaps: dict[int, design.Heap]) -> list[int]:
        corners = range(6, 10)
        own = [n for n in corners if heaps[n].cards and heaps[n].cards[0].suit == card.suit]
        return own or [number for number in corners if not heaps[number].cards]
