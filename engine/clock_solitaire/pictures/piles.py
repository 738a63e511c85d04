"""Piles of cards, each placed by the middle of its top edge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import CARD_HEIGHT, back, face, outline
from .style import FELT_LINE, GOLD, IVORY, PAPER, SHADE, WINE
from .svg import text

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..cards import Card
    from ..games.position import Position

FAN, EDGE = 22, 3  # how much shows of a covered card: its index, or only that it is there


def stock(state: Position, x: float, top: float, passes: int = 1, is_open: bool = False) -> str:
    cards = state.stock if is_open else [None] * len(state.stock)
    can_deal = state.can_deal
    shapes = pile(x, top, cards, [], can_deal or (is_open and _can_move(state, state.stock)))
    if not cards:
        shapes = (_ring(x, top, CARD_HEIGHT) if can_deal else "") + space(x, top)
    shapes += _label(f"Stock {len(cards)}", x, top)
    if passes > 1:
        shapes += _label(f"Pass {len(state.rounds) + 1} of {passes}", x, top + 17)
    return shapes


def labelled(state: Position, x: float, top: float, name: str) -> str:
    cards = getattr(state, name)
    shapes = squared(state, x, top, cards) or space(x, top)
    return shapes + _label(f"{name.title()} {len(cards)}", x, top)


def squared(state: Position, x: float, top: float, cards: Sequence[Card]) -> str:
    return pile(x, top, cards, [], _can_move(state, cards))


def fanned(state: Position, x: float, top: float, number: int) -> str:
    cards = state.piles[number - 1]
    shapes = pile(x, top, cards, [FAN] * (len(cards) - 1), _can_move(state, cards))
    return shapes or space(x, top, str(number))


def fan_height(piles: Sequence[Sequence[Card]]) -> int:
    return CARD_HEIGHT + FAN * max(0, *[len(cards) - 1 for cards in piles])


def _can_move(state: Position, cards: Sequence[Card]) -> bool:
    return bool(cards) and cards[-1] in state.movable


def pile(
    x: float, top: float, cards: Sequence[Card | None], steps: Sequence[int], is_live: bool
) -> str:
    """None is a face-down card. `steps` lead from card to card; with none, the pile is squared."""
    if not cards:
        return ""
    if not steps:
        steps = [2] * min(len(cards) - 1, 2)
        top -= sum(steps)
    height = CARD_HEIGHT + sum(steps)
    shapes = outline(x, top + 2, 1, height, fill="#000", opacity=0.28)
    if is_live:
        shapes += _ring(x, top, height)
    for card, showing in zip(cards[-len(steps) - 1 :], [*steps, CARD_HEIGHT]):
        shapes += outline(x, top, 0, CARD_HEIGHT, fill=PAPER, stroke="#a9a595", stroke_width=0.8)
        if card is None:
            shapes += back(x, top) if showing == CARD_HEIGHT else outline(x, top, -2, 9, fill=WINE)
        elif showing >= FAN:
            shapes += face(card, x, top)
        top += showing
    return shapes


def _ring(x: float, top: float, height: float) -> str:
    glow = outline(x, top, 7, height, fill=GOLD, opacity=0.3)
    return glow + outline(x, top, 3.5, height, fill=SHADE, stroke=GOLD, stroke_width=3)


def space(x: float, top: float, mark: str = "", colour: str = FELT_LINE) -> str:
    shape = outline(x, top, -1, CARD_HEIGHT, fill=colour, fill_opacity=0.1, stroke=colour)
    return shape + (text(mark, x, top + 51, 26, colour) if mark else "")


def _label(words: str, x: float, top: float) -> str:
    return text(words, x, top + CARD_HEIGHT + 20, 14, IVORY)
