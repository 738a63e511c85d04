"""Pyramid on the table."""

from __future__ import annotations

from clock_solitaire.games.pyramid import ROW_OF

from ...words.catalogue import _
from ...words.names import N_
from .tableau import PLAIN, Pile, Tableau, discards, stock, waste

SIZE, ACROSS, DOWN = 1.08, 142, 108


class Pyramid(Tableau):
    GUIDE = N_("Tap free cards that add up to 13. Jacks are 11, Queens 12, Kings 13.")
    GOAL = N_("Clear the pyramid, in pairs that make 13.")
    WON = N_("The pyramid is gone.")
    SCORE = N_("%(placed)s of %(cards)s cards cleared.")
    # NOTE: Says which card another is paired with. It follows that card's name.
    ONTO = N_("With the %(card)s.")
    # NOTE: One card of a pair is lifted, and those that it can go with are lit.
    CHOOSE = N_("Choose a gold card to make 13.")
    PAIRS = True
    NO_MOVE = N_("No free card makes 13 with it. Jacks are 11, and Queens 12.")
    COVERED = N_("It is covered. Clear the two cards below it first.")
    NOT_HOME = N_("Only a King goes alone.")
    NOT_ONTO = N_("A pair is two free cards that add up to 13.")

    def piles(self) -> dict[int, Pile]:
        state, piles = self.state, {}
        for index, cards in enumerate(state.piles):
            if cards:
                row = ROW_OF[index]
                place = index - ROW_OF.index(row)
                name = _("Row %(row)s, place %(place)s", row=row + 1, place=place + 1)
                x, y = (2 * place - row) * ACROSS // 2, row * DOWN - 440
                piles[index + 1] = Pile(name, PLAIN, cards, x, y, SIZE, 0, "")
        piles[29] = stock(state.stock, -2 * ACROSS, 436, SIZE)
        piles[30] = waste(state.waste, -70, 436, SIZE)
        piles[31] = discards(state.home, 3 * ACROSS, 436, SIZE)
        return piles
