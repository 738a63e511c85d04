"""Four Seasons on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH
from ...words.catalogue import _
from ...words.names import N_, ranks_name
from ..tableau import HOME, Flourish, Pile, Tableau, bed, fanned, numbered, stock, waste

if TYPE_CHECKING:
    from clock_solitaire import Card

    from ...saves.sitting import Sitting

# Each place's column and row.
CROSS, CORNERS = ((0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)), ((-1, -1), (1, -1), (-1, 1), (1, 1))
TALL = 1300  # From this height the stock and the waste lie above the cross, not beside it.
TOP_ROW, GAP = 264, 14
FIRST_CORNER = 6  # its `data-pile`
UNUSED = "-"


class FourSeasons(Tableau):
    GUIDE = N_("Build the corners up in suit. The cross builds down, in any suit.")
    GOAL = N_("Bring every card to the four corners.")
    WON = N_("The year is complete.")
    SCORE = N_("%(placed)s of %(cards)s cards placed.")
    TO_HOME = N_("To its corner.")
    HINT_HOME = N_("Move the %(card)s to its corner.")
    YOU_HOME = N_("You moved the %(card)s to its corner.")
    NO_MOVE = N_("Its corner is not ready, and no pile of the cross takes it.")
    NOT_HOME = N_("Each corner starts with the same rank, and goes up in one suit.")
    NOT_ONTO = N_("On the cross, a card goes onto the next rank up, or into a gap.")

    def piles(self) -> dict[int, Pile]:
        state, (middle, centre, across, down) = self.state, self._frame()
        size = min((across - 3 * GAP) / CARD_WIDTH, (down - 2 * GAP) / (CARD_HEIGHT + 90))
        fan = int(size * CARD_HEIGHT) + 2 * GAP - down
        piles = {
            number: numbered(number, cards, middle + x * across, centre + y * down, size, fan)
            for number, (cards, (x, y)) in enumerate(zip(state.piles, CROSS), 1)
        }
        first, is_tall = state.home[0], self.room.height >= TALL
        # NOTE: A corner pile, which starts with a card of that rank.
        name = _("Foundation from %(ranks)s", ranks=ranks_name(first.rank))
        for number, (suit, (x, y)) in enumerate(zip(self._suits(), CORNERS), FIRST_CORNER):
            cards = tuple([card for card in state.home if card.suit == suit])
            x, y = middle + x * across, centre + y * down
            piles[number] = Pile(name, HOME, cards, x, y, size * 0.88, 0, first.symbol[:-1])
        if is_tall:
            x, y = 115, (TOP_ROW - self.room.height) // 2
            piles[10], piles[11] = stock(state.stock, -x, y, 1.35), waste(state.waste, x, y, 1.35)
        else:
            x = middle - 2 * across + 4
            piles[10] = stock(state.stock, x, -140, size)
            piles[11] = waste(state.waste, x, 140, size)
        return piles

    def beds(self, piles: dict[int, Pile]) -> str:
        middle, centre, across, down = self._frame()
        arm = across - 2 * GAP
        return bed(middle, centre, arm, 3 * down) + bed(middle, centre, 2 * across + arm, down)

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """Each corner comes into flower."""
        picture = []
        for suit, (x, y) in zip(self._suits(), CORNERS):
            cards = [card for card in self.state.home if card.suit == suit]
            x, y = x * 252, y * 252 + 30
            picture += [fanned(card, x, y, 176, 0.68, 30 * n) for n, card in enumerate(cards[1:])]
            picture.append(Flourish(cards[0], x, y, 1.05, 0))
        return picture

    def _frame(self) -> tuple[int, int, int, int]:
        """The middle of the cross, and the width and the height of each of its places."""
        width, height = self.room.width, self.room.height
        if height >= TALL:
            return 0, TOP_ROW // 2, 300, (height - TOP_ROW - 8) // 3
        across = min(290, width // 4)
        return across // 2 - 4, 0, across, (height - 8) // 3

    def homes(self, card: Card, piles: dict[int, Pile]) -> list[int]:
        suits = self._suits()
        wanted = card.suit if card.suit in suits else UNUSED
        return [number for number, suit in enumerate(suits, FIRST_CORNER) if suit == wanted]

    def annotate(self, sitting: Sitting, card: Card, target: int) -> None:
        suits, corner = self._suits(), target - FIRST_CORNER
        if 0 <= corner < len(CORNERS):
            suits[corner] = card.suit
            sitting.corners = "".join(suits)

    def _suits(self) -> list[str]:
        """By corner. The rules don't mind which one a suit has, so the saved game remembers.

        A foundation lies where the player put it, or else in the first corner that was free.
        """
        suits, home = [UNUSED] * len(CORNERS), self.state.home
        for suit in [card.suit for card in home if card.rank == home[0].rank]:
            chosen = self.sitting.corners.find(suit) if self.sitting else -1
            is_free = chosen >= 0 and suits[chosen] == UNUSED
            suits[chosen if is_free else suits.index(UNUSED)] = suit
        return suits
