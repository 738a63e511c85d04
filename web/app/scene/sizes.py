"""The table's lengths, in table units from its centre. The build makes CSS variables of them."""

import math

from ..frozen import frozen

CARD_WIDTH, CARD_HEIGHT = 124, 160
STRIP = 48  # The top of a card, which shows its rank and suit.
# A pile of Clock holds a card under a strip. At this radius the piles just clear each other.
PILE_WIDTH, PILE_HEIGHT = 150, 212
RADIUS = 428
NUMERALS_RADIUS = 231  # on the dial
TABLE_WIDTH, TABLE_HEIGHT = 2 * RADIUS + PILE_WIDTH, 2 * RADIUS + PILE_HEIGHT + 8


def on_circle(hour: float, radius: float) -> tuple[int, int]:
    angle = hour * math.pi / 6
    return round(radius * math.sin(angle)), round(-radius * math.cos(angle))


def pile_centre(pile: int) -> tuple[int, int]:
    return (0, 0) if pile == 13 else on_circle(pile, RADIUS)


@frozen("width height")
class Room:
    """The table's own size. Clock's is fixed, and another game's grows to the screen's shape."""

    width: int
    height: int


CLOCKS_ROOM = Room(TABLE_WIDTH, TABLE_HEIGHT)
_LONGEST_SIDE, _STEP = 1700, 20


def room_for(width: float, height: float) -> Room:
    """Clock's room, stretched one way to the shape of a box. A few pixels change nothing."""
    unit = max(0.01, min(width / TABLE_WIDTH, height / TABLE_HEIGHT))
    across, down = [min(_LONGEST_SIDE, int(px / unit) // _STEP * _STEP) for px in (width, height)]
    return Room(max(TABLE_WIDTH, across), max(TABLE_HEIGHT, down))
