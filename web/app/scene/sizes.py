"""The table's lengths, in table units from its centre. The build makes CSS variables of them."""

import math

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
