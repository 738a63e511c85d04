"""Pyramid on the table."""

from __future__ import annotations

from clock_solitaire.games.pyramid import PASSES, ROW_OF

from ...words.catalogue import _
from ...words.names import N_
from . import design

SIZE, ACROSS, DOWN = 1.08, 142, 108


class Design(design.Design):
    GUIDE = N_("Tap free cards that add up to 13. Jacks are 11, Queens 12, Kings 13.")
    GOAL = N_("Clear the pyramid, in pairs that make 13.")
    WON = N_("The pyramid is gone.")
    SCORE = N_("%(placed)s of %(cards)s cards cleared.")
    # NOTE: Says which card another is paired with. It follows that card's name.
    ONTO = N_("With the %(card)s.")
    PASSES = PASSES
    PAIRS = True
    REASONS = {
        "anywhere": N_("No free card makes 13 with it. Jacks are 11, and Queens 12."),
        "free": N_("It is covered. Clear the two cards below it first."),
        "home": N_("Only a King goes alone."),
        "onto": N_("A pair is two free cards that add up to 13."),
    }

    def heaps(self) -> dict[int, design.Heap]:
        state, heaps = self.state, {}
        for index, cards in enumerate(state.piles):
            if cards:
                row = ROW_OF[index]
                place = index - ROW_OF.index(row)
                name = _("Row %(row)s, place %(place)s", row=row + 1, place=place + 1)
                x, y = (2 * place - row) * ACROSS // 2, row * DOWN - 440
                heaps[index + 1] = design.Heap(name, design.PILE, cards, x, y, SIZE, 0, "")
        heaps[29] = design.stock(state.stock, -2 * ACROSS, 436, SIZE)
        heaps[30] = design.waste(state.waste, -70, 436, SIZE)
        heaps[31] = design.discards(state.home, 3 * ACROSS, 436, SIZE)
        return heaps
