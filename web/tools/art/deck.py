"""The 52 faces, put together from web/art/deck.svg."""

import re

from clock_solitaire import PACK, Card

from ..programs import ART
from .lettering import PEN, RANK_LABELS, letter

INKS = {"C": "#1d2233", "S": "#1d2233", "D": "#c01f30", "H": "#c01f30"}
PAPER, KING_PAPER = "#fffdf7", "#ffe9a6"

# Pips as (column, row): columns from -1 to 1, rows from 0 at the top to 6.
_CORNERS = [(-1, 0), (1, 0), (-1, 6), (1, 6)]
_SIX = [*_CORNERS, (-1, 3), (1, 3)]
_EIGHT = [*_CORNERS, (-1, 2), (1, 2), (-1, 4), (1, 4)]
PIPS: dict[int, list[tuple[int, int]] | list[tuple[int, float]]] = {
    1: [(0, 2.7)],
    2: [(0, 0.5), (0, 5.5)],
    3: [(0, 0), (0, 3), (0, 6)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 3)],
    6: _SIX,
    7: [*_SIX, (0, 1.5)],
    8: [*_SIX, (0, 1.5), (0, 4.5)],
    9: [*_EIGHT, (0, 3)],
    10: [*_EIGHT, (0, 1), (0, 5)],
}


def shapes(name: str) -> str:
    """What an SVG file in web/art holds."""
    return re.sub(r"</?svg.*?>|<!--.*?-->|\n\s*", "", (ART / f"{name}.svg").read_text("utf-8"))


def sprite() -> str:
    """The suits and courts that faces are made from."""
    return shapes("deck")


def definitions() -> str:
    return "".join(f'<g id="{card}">{_face(card)}</g>' for card in PACK)


def example(code: str) -> str:
    return _face(next(card for card in PACK if str(card) == code))


def _face(card: Card) -> str:
    ink, label = INKS[card.suit], RANK_LABELS[card.rank - 1]
    paper = KING_PAPER if card.rank == 13 else PAPER
    pen = f'{PEN} stroke="{ink}" stroke-width="4.8"'
    return (
        f'<g fill="{ink}"><rect width="124" height="160" rx="11" fill="{paper}"/>'
        f"<g {pen}>{letter(label, 32 if card.rank == 10 else 26, 25, 1.14)}</g>"
        f"{_body(card, label, pen)}</g>"
    )


def _body(card: Card, label: str, pen: str) -> str:
    corner = _suit(card, 98, 25, 0.88)
    if card.rank > 10:
        return f'{corner}<use href="#court-{label}"/>'
    # Beside pips, the suit's mark is small and keeps to the rank, so that it is not counted.
    mark = _suit(card, 68 if card.rank == 10 else 52, 31, 0.42)
    size = 1.9 if card.rank == 1 else 0.74 if card.rank < 6 else 0.62 if card.rank < 9 else 0.52
    pips = "".join(
        _suit(card, 62 + column * 29, 65 + row * 12.3, -size if row > 3 else size)
        for column, row in PIPS[card.rank]
    )
    # A small card shows its rank large instead: the page's CSS chooses.
    jumbo = f"{corner}<g {pen}>{letter(label, 62, 101, 2.5)}</g>"
    return f'<g class="pips">{mark}{pips}</g><g class="jumbo">{jumbo}</g>'


def _suit(card: Card, x: float, y: float, size: float) -> str:
    return f'<use href="#suit-{card.suit}" transform="translate({x:g} {y:g}) scale({size})"/>'
