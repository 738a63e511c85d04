"""The layout that Aces Up and Perpetual Motion share."""

from __future__ import annotations

from ...scene.sizes import CARD_HEIGHT, CARD_WIDTH
from ..spreading import LEAST_STRIP
from ..tableau import Pile, Tableau, bed, discards, numbered, stock

LARGEST, GAP = 2.0, 14
WIDE = 1280  # From this width the stock and the discards lie beside the columns, not above them.
SIDE = 176  # the width that each of them then takes
TALL_PILES = (6, 9, 13)  # Past each of these the cards shrink, so that every rank can be read.


class FourColumns(Tableau):
    def piles(self) -> dict[int, Pile]:
        state, room = self.state, self.room
        across, top, bottom = self._frame()
        tallest = min(TALL_PILES[-1], max(map(len, state.piles)))
        most = next(count for count in TALL_PILES if tallest <= count)
        size = min(
            LARGEST,
            (across - 2 * GAP - 4) / CARD_WIDTH,
            (bottom - top - 2 * GAP) / (CARD_HEIGHT + LEAST_STRIP * (most - 1)),
        )
        half = int(size * CARD_HEIGHT / 2) + GAP
        piles = {
            number: numbered(number, cards, x, top + half, size, bottom - top - 2 * half)
            for number, (cards, x) in enumerate(zip(state.piles, self._columns()), 1)
        }
        if room.width >= WIDE:
            x, y, size = (room.width - SIDE) // 2 - 14, 0, 1.36
        else:
            x, y, size = 3 * across // 2, (top - room.height // 2) // 2, self._top_row()
        piles[5], piles[6] = stock(state.stock, -x, y, size), discards(state.home, x, y, size)
        return piles

    def beds(self, piles: dict[int, Pile]) -> str:
        across, top, bottom = self._frame()
        middle, height = (top + bottom) // 2, bottom - top
        return "".join([bed(x, middle, across - 12, height) for x in self._columns()])

    def _top_row(self) -> float:
        """The size of the stock and the discards, where they are above the columns."""
        return min(1.6, self.room.height / 900)

    def _frame(self) -> tuple[int, int, int]:
        """The distance between two columns, and the top and the bottom of their beds."""
        width, bottom = self.room.width, self.room.height // 2 - 2
        if width >= WIDE:
            return min(290, (width - 2 * SIDE - 60) // 4), -bottom, bottom
        return min(290, width // 4), int(self._top_row() * CARD_HEIGHT) + 46 - bottom, bottom

    def _columns(self) -> list[int]:
        across = self._frame()[0]
        return [across * step // 2 for step in (-3, -1, 1, 3)]
