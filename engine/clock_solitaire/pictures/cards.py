"""One card: its outline, face and back. It is placed by the middle of its top edge."""

from ..cards import Card, is_red
from .style import BLACK, GOLD, RED, WINE
from .svg import circle, rect, tag, text

CARD_WIDTH, CARD_HEIGHT = 60, 84

# The suits as paths, because a font may draw them as emoji. Each is centred, and about 20 across.
PIPS = {
    "C": "M-4 10Q-1 7-1 4A4.7 4.7 0 1 1-3.7-2.6A4.7 4.7 0 1 1 3.7-2.6A4.7 4.7 0 1 1 1 4Q1 7 4 10Z",
    "D": "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10Z",
    "S": "M0-10C3-5 9-2 9 3C9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 3C-9-2-3-5 0-10Z",
}
CROWN = "M-12 6L-15-7L-7-1L0-10L7-1L15-7L12 6Z"


def outline(x: float, top: float, grown: float, height: float, **paint: str | float) -> str:
    """The shape of a card or a fan, `grown` on every side."""
    left, width = x - CARD_WIDTH / 2 - grown, CARD_WIDTH + 2 * grown
    return rect(left, top - grown, width, height + 2 * grown, rx=max(6 + grown, 2), **paint)


def face(card: Card, x: float, top: float) -> str:
    corner = text(
        rank_text(card.rank),
        x - 25,
        top + 18,
        19,
        _ink(card.suit),
        text_anchor="start",
        font_weight=700,
    )
    if card.rank > 10:
        middle = rect(x - 24, top + 24, 48, 54, rx=3, fill="#faecc4", stroke="#dcae4a")
        middle += tag(
            "path", d=CROWN, fill="#cf9a26", transform=f"translate({x:.1f} {top + 39:.1f})"
        )
        middle += pip(card.suit, x, top + 61, 1.25)
    else:
        middle = pip(card.suit, x, top + 52, 1.9)
    title = tag("title", card.symbol)
    return tag("g", title + corner + pip(card.suit, x + 18, top + 11.5, 0.7) + middle)


def back(x: float, top: float) -> str:
    middle = top + CARD_HEIGHT / 2
    hands = f"M{x - 6:.1f} {middle - 4:.1f}l6 4l8-7"
    return (
        outline(x, top, -2.5, CARD_HEIGHT, fill=WINE)
        + outline(x, top, -6, CARD_HEIGHT, fill="none", stroke=GOLD, stroke_width=0.8)
        + circle(x, middle, 18, fill="#681222", stroke=GOLD)
        + circle(x, middle, 14, fill="none", stroke=GOLD, stroke_width=3, stroke_dasharray="1 6.33")
        + tag("path", d=hands, fill="none", stroke=GOLD, stroke_width=1.6, stroke_linecap="round")
    )


def pip(suit: str, x: float, y: float, size: float) -> str:
    place = f"translate({x:.1f} {y:.1f}) scale({size})"
    return tag("path", d=PIPS[suit], fill=_ink(suit), transform=place)


def rank_text(rank: int) -> str:
    return Card(rank, "S").symbol[:-1]


def _ink(suit: str) -> str:
    return RED if is_red(suit) else BLACK
