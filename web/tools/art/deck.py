"""The 52 faces, put together from web/art/deck.svg."""

import re

from clock_solitaire import PACK, Card

from ..programs import ART
from .lettering import PEN, RANK_LABELS, letter

INKS = {"C": "#1d2233", "S": "#1d2233", "D": "#c01f30", "H": "#c01f30"}
PAPER, KING_PAPER = "#fffdf7", "#ffe9a6"

# Pips as (column, row): columns from -1 to 1, rows from 0 at the top to 1 at the bottom.
_CORNERS = [(-1, 0.0), (1, 0.0), (-1, 1.0), (1, 1.0)]
_SIX = [*_CORNERS, (-1, 1 / 2), (1, 1 / 2)]
_EIGHT = [*_CORNERS, (-1, 1 / 3), (1, 1 / 3), (-1, 2 / 3), (1, 2 / 3)]
PIPS = {
    1: [(0, 0.45)],
    2: [(0, 0.08), (0, 0.92)],
    3: [(0, 0.0), (0, 1 / 2), (0, 1.0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 1 / 2)],
    6: _SIX,
    7: [*_SIX, (0, 1 / 4)],
    8: [*_SIX, (0, 1 / 4), (0, 3 / 4)],
    9: [*_EIGHT, (0, 1 / 2)],
    10: [*_EIGHT, (0, 1 / 6), (0, 5 / 6)],
}


def pips(rank: int) -> list[tuple[float, float, float]]:
    """Each one's centre and scale. A negative scale is upside down."""
    size = 1.9 if rank == 1 else 0.74 if rank < 6 else 0.64 if rank < 9 else 0.51
    top, bottom = (66, 136) if rank < 9 else (62, 141)
    return [
        (62 + column * 32, round(top + row * (bottom - top), 1), -size if row > 0.5 else size)
        for column, row in PIPS[rank]
    ]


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
        f'<g fill="{ink}">'
        f'<rect class="paper" width="124" height="160" rx="11" color="{paper}" fill="{paper}"/>'
        f'<g class="index" {pen}>{letter(label, 32 if card.rank == 10 else 26, 25, 1.14)}</g>'
        f'{_body(card, label, pen)}<g class="large-suit">{_suit(card, 62, 102, 1.9)}</g></g>'
    )


def _body(card: Card, label: str, pen: str) -> str:
    corner = _suit(card, 98, 25, 0.88)
    # A small card shows its rank large instead of pips: the page's CSS chooses.
    jumbo = f'<g class="large-rank" {pen}>{letter(label, 62, 101, 2.5)}</g>'
    if card.rank > 10:
        # The loader gives the image its address. See web/loader/first-paint/faces.js.
        court = f'<image class="pips" data-court="{card}" x="8" y="49" width="108" height="103"/>'
        simple = f'<use class="court" href="#court-{label}"/>'
        return f'{corner}{simple}{court}<g class="letter">{jumbo}</g>'
    # Beside pips, the suit's mark is small and keeps to the rank, so that it is not counted.
    mark = _suit(card, 68 if card.rank == 10 else 52, 27, 0.42)
    marks = "".join(_suit(card, *pip) for pip in pips(card.rank))
    return f'<g class="pips">{mark}{marks}</g><g class="jumbo">{corner}{jumbo}</g>'


def _suit(card: Card, x: float, y: float, size: float) -> str:
    return f'<use href="#suit-{card.suit}" transform="translate({x:g} {y:g}) scale({size})"/>'
