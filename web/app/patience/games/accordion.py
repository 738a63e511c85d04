"""Accordion on the table. The line reads like text, every row from the left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games.accordion import REACHES

from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH
from ...words.names import N_
from ..tableau import Flourish, Pile, Tableau, fanned, numbered

if TYPE_CHECKING:
    from clock_solitaire import Card

# The cards grow only when the line has shortened to one of these, so that rows seldom change.
LENGTHS = (10, 18, 28, 40, 52)
MOST_SPREAD = 7  # piles
LARGEST = 2.0
WIDTH, HEIGHT = CARD_WIDTH + 9, CARD_HEIGHT + 16  # of a card's place


class Accordion(Tableau):
    GUIDE = N_("Move a card onto its suit or rank, one or three places back.")
    GOAL = N_("Squeeze the whole line into one pile.")
    WON = N_("The whole line is one pile.")
    SCORE = N_("%(placed)s of %(cards)s piles merged.")
    NO_MOVE = N_("It needs its suit or its rank, one or three places before it.")
    TAKES_TWO_TAPS = True  # The line closes up after a move, so a second tap could land anywhere.

    def piles(self) -> dict[int, Pile]:
        room, piles = self.room, {}
        if self.state.is_over and len(self.state.piles) <= MOST_SPREAD:
            return self._spread()
        places = next(most for most in LENGTHS if len(self.state.piles) <= most)
        size, columns = max([(self._size(places, count), count) for count in range(4, 13)])
        across = min(room.width // columns, int(size * WIDTH * 1.1))
        rows = _rows(places, columns)
        down = min(room.height // rows, int(size * HEIGHT * 1.15))
        for index, cards in enumerate(self.state.piles):
            row, step = divmod(index, columns)
            x, y = (2 * step + 1 - columns) * across // 2, (2 * row + 1 - rows) * down // 2
            piles[index + 1] = numbered(index + 1, cards, x, y, size)
        return piles

    def reach(self, number: int) -> list[int]:
        return [number - back for back in REACHES if number > back]

    def would_do(self, card: Card, other: Card) -> bool:
        return card.rank == other.rank or card.suit == other.suit

    def win(self, dealt: tuple[Card, ...]) -> list[Flourish]:
        """The one pile is drawn out again, in two arcs of pleats like the bellows."""
        picture = []
        for index, card in enumerate(self.state.piles[0]):
            arc, step = divmod(index, 26)
            reach = 620 + 56 * (step % 2)
            picture.append(fanned(card, 0, 400 + 330 * arc, reach, 1.35, (step - 12.5) * 2.7))
        return picture

    def _spread(self) -> dict[int, Pile]:
        """At the end, each pile is drawn out to show all that it has gathered."""
        count = len(self.state.piles)
        across = min(300, self.room.width // count)
        size = min(1.5, across / (WIDTH + 12))
        fan = int(size * CARD_HEIGHT) + 40 - self.room.height
        return {
            number: numbered(number, cards, (2 * number - 1 - count) * across // 2, 0, size, fan)
            for number, cards in enumerate(self.state.piles, 1)
        }

    def _size(self, places: int, columns: int) -> float:
        room = self.room
        return min(
            LARGEST, room.width / columns / WIDTH, room.height / _rows(places, columns) / HEIGHT
        )


def _rows(places: int, columns: int) -> int:
    return -(-places // columns)
