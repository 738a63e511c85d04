"""Where each game's piles lie."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import KING, SUITS
from .cards import CARD_HEIGHT, outline, pip, rank_text
from .dial import DIAL_HEIGHT, PILES_RADIUS, dial, on_dial
from .piles import EDGE, FAN, fan_height, fanned, labelled, pile, space, squared, stock
from .style import BRASS, FELT_LINE, GOLD, PAPER, SHADE
from .svg import circle, tag

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..games import AnyState
    from ..games.clock.rules import State
    from ..games.german_clock import GermanClock
    from ..games.position import Position
    from ..games.pyramid import Pyramid
    from .rings import Rings

    # A height, and the shapes within it. x runs from the middle of the table, and y from its top.
    Table = tuple[float, str]

PYRAMID_STEP = 72


def table(state: AnyState, rings: Rings) -> Table:
    # Only Clock and the Watches have a live pile, and they share one table.
    return TABLES["clock" if hasattr(state, "live") else state.variant.id](state, rings)


def _clock(state: State, rings: Rings) -> Table:
    shapes = dial(state.face_up, state.live if state.live in state.playable else KING)
    for hour, (down, up) in enumerate(zip(state.face_down, state.face_up), 1):
        cards = [*up, *[None] * len(down)]
        steps = [FAN if index == len(up) - 1 else EDGE for index in range(len(cards) - 1)]
        x, y = on_dial(hour, PILES_RADIUS)
        top = y - (CARD_HEIGHT + sum(steps)) / 2
        shapes += pile(x, top, cards, steps, rings.around(hour)) if cards else ""
    return DIAL_HEIGHT, shapes


def _german_clock(state: GermanClock, rings: Rings) -> Table:
    shapes = dial(state.piles, state.waste[-1].rank if state.waste and state.playable else KING)
    for hour, cards in enumerate(state.piles, 1):
        x, y = on_dial(hour, PILES_RADIUS)
        top = y - CARD_HEIGHT / 2
        empty = space(x, top, rank_text(hour), BRASS if hour == KING else FELT_LINE)
        shapes += squared(rings, x, top, cards) if cards else empty
    fullest = max(state.piles, key=len)  # Its cards show the order of suits so far.
    for place, card in enumerate(fullest):
        shapes += circle(-296 + 30 * place, 12, 13, fill=PAPER)
        shapes += pip(card.suit, -296 + 30 * place, 12, 0.8)
    low = DIAL_HEIGHT - CARD_HEIGHT - FAN
    shapes += stock(state, rings, -278, low) + labelled(rings, 278, low, "Waste", state.waste)
    return DIAL_HEIGHT, shapes


def _four_seasons(state: Position, rings: Rings) -> Table:
    first = state.home[0].rank
    suits = [card.suit for card in state.home if card.rank == first] + [""] * len(SUITS)
    shapes = stock(state, rings, -240, 56) + labelled(rings, -240, 180, "Waste", state.waste)
    top = 0
    for numbers in ((1,), (2, 3, 4), (5,)):
        for place, number in enumerate(numbers):
            shapes += fanned(state, rings, 70 + 55 * (2 * place + 1 - len(numbers)), top, number)
        if len(numbers) == 1:
            for x in (-80, 220):
                suit = suits.pop(0)
                cards = [card for card in state.home if card.suit == suit]
                empty = space(x, top, rank_text(first), GOLD)
                shapes += squared(rings, x, top, cards) if cards else empty
        top += fan_height([state.piles[number - 1] for number in numbers]) + 34
    return top - 34, shapes


def _four_piles(state: Position, rings: Rings) -> Table:
    shapes = stock(state, rings, -262, 0) + labelled(rings, 262, 0, "Home", state.home)
    for number in range(1, 5):
        shapes += fanned(state, rings, 92 * number - 230, 0, number)
    return max(fan_height(state.piles), 2 * CARD_HEIGHT), shapes


def _pyramid(state: Pyramid, rings: Rings) -> Table:
    shapes = stock(state, rings, -278, 0, is_open=True)
    shapes += labelled(rings, -192, 0, "Waste", state.waste)
    shapes += labelled(rings, 278, 0, "Home", state.home)
    for index, (row, cards) in enumerate(zip(state.ROW_OF, state.piles)):
        x, top = 76 * (index - state.ROW_OF.index(row) - row / 2), PYRAMID_STEP * row
        shapes += squared(rings, x, top, cards) if cards else ""
        if cards and cards[0] not in state.free:
            shapes += outline(x, top, 0, CARD_HEIGHT, fill=SHADE, opacity=0.24)
    height = PYRAMID_STEP * state.ROW_OF[-1] + CARD_HEIGHT
    ground = f"M-30 0H30L258 {height - CARD_HEIGHT}V{height}H-258V{height - CARD_HEIGHT}Z"
    return height, tag("path", d=ground, fill=SHADE, opacity=0.3) + shapes


def _accordion(state: Position, rings: Rings) -> Table:
    """The line winds to and fro on a cord, so that neighbours always touch."""
    columns, shapes, cord, top = min(len(state.piles), 8), "", [], 0
    for index, cards in enumerate(state.piles):
        row, step = divmod(index, columns)
        x, top = 40 * (2 * step + 1 - columns) * (-1 if row % 2 else 1), 104 * row
        cord.append(f"{x},{top + CARD_HEIGHT // 2}")
        shapes += squared(rings, x, top, cards)
    line = tag("polyline", points=" ".join(cord), fill="none", stroke=FELT_LINE, stroke_width=5)
    return top + CARD_HEIGHT, line + shapes


TABLES: dict[str, Callable[[Any, Rings], Table]] = {
    "clock": _clock,
    "german-clock": _german_clock,
    "four-seasons": _four_seasons,
    "perpetual-motion": _four_piles,
    "aces-up": _four_piles,
    "pyramid": _pyramid,
    "accordion": _accordion,
}
