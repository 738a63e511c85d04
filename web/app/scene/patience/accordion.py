"""Accordion on the table. The line winds to and fro in a lane, so neighbours always touch."""

from __future__ import annotations

from ...words.names import N_
from ..parts import Track
from .tableau import Pile, Tableau, numbered

# As the line shortens its cards grow: the most piles, piles in a row, the cards' size, the
# distances across and down, and the first row's y.
SCALES = (
    (12, 4, 1.4, 230, 280, -340),
    (24, 6, 1.04, 161, 206, -380),
    (52, 8, 0.77, 125, 153, -459),
)


class Accordion(Tableau):
    GUIDE = N_("Tap a card that matches suit or rank one or three places back.")
    GOAL = N_("Squeeze the whole line into one pile.")
    WON = N_("The whole line is one pile.")
    SCORE = N_("%(placed)s of %(cards)s piles merged.")
    NO_MOVE = N_("It needs its suit or its rank, one or three places before it.")

    def piles(self) -> dict[int, Pile]:
        size, _down, places = self._places()
        return {
            number: numbered(number, cards, x, y, size)
            for number, (cards, (x, y)) in enumerate(zip(self.state.piles, places), 1)
        }

    def track(self) -> Track:
        _size, down, places = self._places()
        lane = "M" + "L".join([f"{x} {y}" for x, y in places])
        arrows = "".join([_arrow(*pair) for pair in zip(places, places[1:])])
        return Track(lane, down, arrows, None)

    def _places(self) -> tuple[float, int, list[tuple[int, int]]]:
        count = len(self.state.piles)
        columns, size, across, down, top = next(each[1:] for each in SCALES if count <= each[0])
        places = []
        for index in range(count):
            row, step = divmod(index, columns)
            x = (2 * step + 1 - columns) * across // 2
            places.append((-x if row % 2 else x, top + row * down))
        return size, down, places


def _arrow(before: tuple[int, int], after: tuple[int, int]) -> str:
    """Between two piles, pointing the way that cards move."""
    x, y = (before[0] + after[0]) // 2, (before[1] + after[1]) // 2
    if before[1] != after[1]:
        return f"M{x - 15} {y + 5}l15-11 15 11"
    way = 1 if before[0] < after[0] else -1
    return f"M{x + 5 * way} {y - 15}l{-11 * way} 15 {11 * way} 15"
