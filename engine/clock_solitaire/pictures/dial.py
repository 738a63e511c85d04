"""The clock face, and the places of the hours round it."""

from collections.abc import Sequence
from math import cos, radians, sin

from ..cards import KING, Card
from .style import BLACK, BRASS, GOLD, IVORY, PARCHMENT, RED, SHADE
from .svg import circle, tag, text

DIAL_RADIUS, PILES_RADIUS, DIAL_HEIGHT = 182, 258, 632


def dial(placed: Sequence[Sequence[Card]], pointing: int) -> str:
    """Each hour has four dots, which fill as its cards arrive."""
    middle = DIAL_HEIGHT / 2
    shapes = (
        circle(0, middle + 5, DIAL_RADIUS + 2, fill=SHADE, opacity=0.6)
        + circle(0, middle, DIAL_RADIUS, fill="#dcae4a", stroke=GOLD, stroke_width=2)
        + circle(0, middle, DIAL_RADIUS - 9, fill=IVORY, stroke=BRASS, stroke_width=1.5)
        + circle(0, middle, 114, fill=PARCHMENT, stroke="#d9c794")
    )
    for hour, cards in enumerate(placed[:12], 1):
        for dot in range(4):
            fill = BRASS if dot < len(cards) else "#e0d2a8"
            shapes += circle(*on_dial(hour + (dot - 1.5) / 8, 163), 3.4, fill=fill)
        x, y = on_dial(hour, 136)
        is_full = len(cards) == 4
        shapes += circle(x, y, 18, fill=BRASS) if is_full else ""
        shapes += text(str(hour), x, y + 8, 23, IVORY if is_full else BLACK)
    if pointing != KING:
        turn = f"translate(0 {middle:g}) rotate({30 * pointing})"
        shapes += tag("path", d="M-4 0L-2-88L-8-92L0-116L8-92L2-88L4 0Z", fill=RED, transform=turn)
        shapes += circle(0, middle, 8, fill=BRASS)
    return shapes


def on_dial(hour: float, radius: float) -> tuple[float, float]:
    angle, reach = radians(30 * hour), 0 if hour == KING else radius
    return reach * sin(angle), DIAL_HEIGHT / 2 - reach * cos(angle)
