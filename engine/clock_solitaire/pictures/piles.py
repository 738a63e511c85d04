"""Piles of cards, each placed by the middle of its top edge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..moves import DEAL
from .cards import CARD_HEIGHT, back, face, outline
from .style import FELT_LINE, IVORY, PAPER, WINE
from .svg import text

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..cards import Card
    from ..games.position import Position
    from .rings import Ring, Rings

FAN, EDGE = 22, 3  # how much shows of a covered card: its index, or only that it is there


def stock(state: Position, rings: Rings, x: float, top: float, is_open: bool = False) -> str:
    cards = state.stock if is_open else [None] * len(state.stock)
    shapes = pile(x, top, cards, [], rings.around(DEAL, *cards[-1:]))
    shapes += _label(f"Stock {len(cards)}", x, top)
    if state.PASSES:
        shapes += _label(f"Pass {len(state.rounds) + 1} of {state.PASSES}", x, top + 17)
    return shapes


def labelled(rings: Rings, x: float, top: float, name: str, cards: Sequence[Card]) -> str:
    return squared(rings, x, top, cards) + _label(f"{name} {len(cards)}", x, top)


def squared(rings: Rings, x: float, top: float, cards: Sequence[Card]) -> str:
    return pile(x, top, cards, [], rings.around(*cards[-1:]))


def fanned(state: Position, rings: Rings, x: float, top: float, number: int) -> str:
    cards = state.piles[number - 1]
    shapes = pile(x, top, cards, [FAN] * (len(cards) - 1), rings.around(number, *cards[-1:]))
    return shapes if cards else shapes + text(str(number), x, top + 51, 26, FELT_LINE)


def fan_height(piles: Sequence[Sequence[Card]]) -> int:
    return CARD_HEIGHT + FAN * max(0, *[len(cards) - 1 for cards in piles])


def pile(
    x: float, top: float, cards: Sequence[Card | None], steps: Sequence[int], rings: Sequence[Ring]
) -> str:
    """None is a face-down card. `steps` lead from card to card; with none, the pile is squared."""
    if not cards:
        return "".join([ring(x, top, CARD_HEIGHT) for ring in rings]) + space(x, top)
    if not steps:
        steps = [2] * min(len(cards) - 1, 2)
        top -= sum(steps)
    height = CARD_HEIGHT + sum(steps)
    shapes = outline(x, top + 2, 1, height, fill="#000", opacity=0.28)
    shapes += "".join([ring(x, top, height) for ring in rings])
    for card, showing in zip(cards[-len(steps) - 1 :], [*steps, CARD_HEIGHT]):
        shapes += outline(x, top, 0, CARD_HEIGHT, fill=PAPER, stroke="#a9a595", stroke_width=0.8)
        if card is None:
            shapes += back(x, top) if showing == CARD_HEIGHT else outline(x, top, -2, 9, fill=WINE)
        elif showing >= FAN:
            shapes += face(card, x, top)
        top += showing
    return shapes


def space(x: float, top: float, mark: str = "", colour: str = FELT_LINE) -> str:
    shape = outline(x, top, -1, CARD_HEIGHT, fill=colour, fill_opacity=0.1, stroke=colour)
    return shape + (text(mark, x, top + 51, 26, colour) if mark else "")


def _label(words: str, x: float, top: float) -> str:
    return text(words, x, top + CARD_HEIGHT + 20, 14, IVORY)
