"""Pyramid on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.pyramid import ROW_OF, ROWS

from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH
from ...words.catalogue import _
from ...words.names import N_
from ..tableau import PLAIN, Flourish, Pile, Tableau, bed, discards, fanned, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card

WIDE = 1300  # From this width the other piles lie beside the apex, not under the pyramid.
TRAY = 40  # round the stock, and round the waste


class Pyramid(Tableau):
    GUIDE = N_("Tap free cards that add up to 13. Jacks are 11, Queens 12, Kings 13.")
    GOAL = N_("Clear the pyramid, in pairs that make 13.")
    WON = N_("The pyramid is gone.")
    SCORE = N_("%(placed)s of %(cards)s cards cleared.")
    # NOTE: Says which card another is paired with. It follows that card's name.
    ONTO = N_("With the %(card)s.")
    HINT_ONTO = N_("Pair the %(card)s with the %(other)s.")
    YOU_ONTO = N_("You paired the %(card)s with the %(other)s.")
    # NOTE: One card of a pair is lifted, and those that it can go with are lit.
    CHOOSE = N_("Choose a gold card to make 13.")
    PAIRS = TAKES_TWO_TAPS = OPEN_STOCK = HIDES_DISCARDS = True
    NO_MOVE = N_("No free card makes 13 with it. Jacks are 11, and Queens 12.")
    COVERED = N_("It is covered. Clear the two cards below it first.")
    NOT_HOME = N_("Only a King goes alone.")
    NOT_ONTO = N_("A pair is two free cards that add up to 13.")

    def piles(self) -> dict[int, Pile]:
        state, piles, width, height = self.state, {}, self.room.width, self.room.height
        is_wide = width >= WIDE
        across = min(width // ROWS, 204 if is_wide else 160)
        size = (across - 4) / (CARD_WIDTH + 4)
        spare = 1.2 if is_wide else min(1.6, height / 940)  # the size of the other piles
        pitch, below = int(spare * CARD_WIDTH) + 6, 0 if is_wide else int(spare * CARD_HEIGHT) + 76
        card = int(size * CARD_HEIGHT)
        down = min(card * 7 // 8, (height - below - card - 16) // (ROWS - 1))
        apex = -(below + (ROWS - 1) * down) // 2
        for index, cards in enumerate(state.piles):
            if cards:
                row, place = _place(index)
                name = _("Row %(row)s, place %(place)s", row=row + 1, place=place + 1)
                x, y = (2 * place - row) * across // 2, apex + row * down
                piles[index + 1] = Pile(name, PLAIN, cards, x, y, size, 0, "")
        edge = (min(width, ROWS * across) - pitch - TRAY) // 2
        y = -256 if is_wide else apex + (ROWS - 1) * down + (card + below) // 2 + 14
        beside = edge - pitch - TRAY if is_wide else 2 * (pitch + TRAY) - edge
        piles[29], piles[30] = (
            stock(state.stock, pitch - edge, y, spare),
            waste(state.waste, beside, y, spare),
        )
        piles[31] = discards(state.home, edge, y, spare * 0.75)
        return piles

    def beds(self, piles: dict[int, Pile]) -> str:
        """One tray holds the pack and its top card, and another the waste."""
        pack, dealt = piles[29], piles[30]
        width, height = int(pack.size * CARD_WIDTH) + 6, int(pack.size * CARD_HEIGHT) + TRAY
        both = bed(pack.x - width // 2, pack.y, 2 * width + TRAY - 6, height)
        return both + bed(dealt.x, dealt.y, width + TRAY - 6, height)

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """The pyramid stands again, and the rest of the pack rises behind it as the sun."""
        rays = enumerate(dealt[len(ROW_OF) :])
        picture = [fanned(card, 0, -220, 230, 0.7, (step - 11.5) * 11) for step, card in rays]
        for index in range(len(ROW_OF)):
            row, place = _place(index)
            picture.append(Flourish(dealt[index], (2 * place - row) * 60, row * 116 - 240, 0.92, 0))
        return picture


def _place(index: int) -> tuple[int, int]:
    """A pile's row, and its place along that, from 0."""
    return ROW_OF[index], index - ROW_OF.index(ROW_OF[index])
