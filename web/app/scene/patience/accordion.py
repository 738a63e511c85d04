"""Accordion on the table. The line winds to and fro on a cord, so neighbours always touch."""

from __future__ import annotations

from ...words.names import N_
from . import design

# As the line shortens its cards grow: the most piles, piles in a row, the cards' size, and the
# distances across and down.
SCALES = ((12, 4, 1.4, 220, 290), (24, 6, 1.06, 158, 218), (52, 8, 0.83, 124, 153))


class Design(design.Design):
    GUIDE = N_("Tap a card that matches suit or rank one or three places back.")
    GOAL = N_("Squeeze the whole line into one pile.")
    SCORE = N_("%(placed)s of %(cards)s piles merged.")
    REASONS = {
        "anywhere": N_("It needs its suit or its rank, one or three places before it."),
    }

    def heaps(self) -> dict[int, design.Heap]:
        size, places = self._places()
        return {
            number: design.pile(number, cards, x, y, size)
            for number, (cards, (x, y)) in enumerate(zip(self.state.piles, places), 1)
        }

    def track(self) -> str:
        return "M" + "L".join([f"{x} {y}" for x, y in self._places()[1]])

    def _places(self) -> tuple[float, list[tuple[int, int]]]:
        count = len(self.state.piles)
        most, columns, size, across, down = next(scale for scale in SCALES if count <= scale[0])
        top, places = -((most - 1) // columns) * down // 2, []
        for index in range(count):
            row, step = divmod(index, columns)
            x = (2 * step + 1 - columns) * across // 2
            places.append((-x if row % 2 else x, top + row * down))
        return size, places
