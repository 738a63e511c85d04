"""Four Seasons on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words.catalogue import _
from ...words.names import N_, ranks_name
from .tableau import HOME, Pile, Tableau, numbered, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card

SIZE, FAN = 1.3, -124
LEFT, MIDDLE, RIGHT = -118, 126, 370
TOP, CENTRE, BOTTOM = -280, 70, 420
CROSS = ((MIDDLE, TOP), (LEFT, CENTRE), (MIDDLE, CENTRE), (RIGHT, CENTRE), (MIDDLE, BOTTOM))
CORNERS = ((LEFT, TOP), (RIGHT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM))
FIRST_CORNER = 6  # its `data-pile`
UNUSED = "-"


class FourSeasons(Tableau):
    GUIDE = N_("Build the corners up in suit. The cross builds down, in any suit.")
    GOAL = N_("Bring every card to the four corners.")
    WON = N_("The year is complete.")
    SCORE = N_("%(placed)s of %(cards)s cards placed.")
    TO_HOME = N_("To its foundation.")
    NO_MOVE = N_("Its foundation is not ready, and no pile of the cross takes it.")
    NOT_HOME = N_("Each corner starts with the same rank, and goes up in one suit.")
    NOT_ONTO = N_("On the cross, a card goes onto the next rank up, or into a gap.")

    def piles(self) -> dict[int, Pile]:
        state = self.state
        piles = {
            number: numbered(number, cards, x, y, SIZE, FAN)
            for number, (cards, (x, y)) in enumerate(zip(state.piles, CROSS), 1)
        }
        first = state.home[0]
        # NOTE: A corner pile, which starts with a card of that rank.
        name = _("Foundation from %(ranks)s", ranks=ranks_name(first.rank))
        for number, (suit, (x, y)) in enumerate(zip(self._suits(), CORNERS), FIRST_CORNER):
            cards = tuple([card for card in state.home if card.suit == suit])
            piles[number] = Pile(name, HOME, cards, x, y, SIZE, 0, first.symbol[:-1])
        piles[10] = stock(state.stock, -396, -62, SIZE)
        piles[11] = waste(state.waste, -396, 202, SIZE)
        return piles

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        suits = self._suits()
        wanted = card.suit if card.suit in suits else UNUSED
        return [number for number, suit in enumerate(suits, FIRST_CORNER) if suit == wanted]

    def corners_after(self, card: Card, target: int) -> str:
        suits, corner = self._suits(), target - FIRST_CORNER
        if not 0 <= corner < len(CORNERS):
            return self.corners
        suits[corner] = card.suit
        return "".join(suits)

    def _suits(self) -> list[str]:
        """By corner. The rules don't mind which one a suit has, so the saved game remembers.

        A foundation lies where the player put it, or else in the first corner that was free.
        """
        suits, home = [UNUSED] * len(CORNERS), self.state.home
        for suit in [card.suit for card in home if card.rank == home[0].rank]:
            chosen = self.corners.find(suit)
            is_free = chosen >= 0 and suits[chosen] == UNUSED
            suits[chosen if is_free else suits.index(UNUSED)] = suit
        return suits
