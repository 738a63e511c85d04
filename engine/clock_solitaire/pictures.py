"""A state as an SVG picture, for notebooks. The page does not load this.

Pictures share a page, so they have no ids, classes or styles. That rules out gradients and `use`.
"""

from __future__ import annotations

from html import escape
from math import cos, radians, sin
from typing import TYPE_CHECKING

from .cards import KING, SUITS, Card, is_red
from .games import german_clock, pyramid
from .games.clock.rules import State
from .games.moves import DEAL, split_move
from .status import LOST, SECOND_CHANCE, WON

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .games import AnyState
    from .games.position import Position

    # A height, and the shapes within it. x runs from the middle of the table, and y from its top.
    Table = tuple[float, str]

WIDTH, MARGIN, FOOTER, SCALE = 680, 26, 56, 0.75
CARD_WIDTH, CARD_HEIGHT = 60, 84
FAN, EDGE = 22, 3  # how much shows of a covered card: its index, or only that it is there
DIAL_RADIUS, PILES_RADIUS, DIAL_HEIGHT = 182, 258, 632
PYRAMID_STEP = 72

FELT, SHADE, FELT_LINE = "#1d5a46", "#0f3328", "#86b5a3"
PAPER, IVORY, PARCHMENT = "#fffdf8", "#fbf3de", "#efe2bf"
RED, BLACK, WINE, GOLD, BRASS = "#c01f2f", "#1d2033", "#861b2d", "#f3cb63", "#97670e"
SANS, SERIF = "Helvetica, Arial, sans-serif", "Georgia, serif"

# Each is about 20 across, round its own centre. A font's suits may turn out as emoji.
PIPS = {
    "C": "M-4 10Q-1 7-1 4A4.7 4.7 0 1 1-3.7-2.6A4.7 4.7 0 1 1 3.7-2.6A4.7 4.7 0 1 1 1 4Q1 7 4 10Z",
    "D": "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10Z",
    "S": "M0-10C3-5 9-2 9 3C9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 3C-9-2-3-5 0-10Z",
}
CROWN = "M-12 6L-15-7L-7-1L0-10L7-1L15-7L12 6Z"
NAMES = {"twelve": "Twelve-pile Watch"}
OUTCOMES = {WON: "Won", LOST: "Lost", SECOND_CHANCE: "Second chance: pick a pile"}


def picture(state: AnyState) -> str:
    """The table as a player sees it. Of the face-down cards, only their number is used."""
    height, shapes = _clock(state) if isinstance(state, State) else TABLES[state.variant.id](state)
    name = NAMES.get(state.variant.id, state.variant.id.replace("-", " ").title())
    status = f"{_standing(state)} · {state.placed} of {state.variant.goal} placed"
    left, footer = -WIDTH / 2, height + MARGIN
    whole = footer + FOOTER + MARGIN
    bar = WIDTH - 2 * MARGIN
    progress = bar * state.placed / state.variant.goal
    ink = GOLD if state.status == WON else IVORY
    return _tag(
        "svg",
        _tag("title", escape(f"{name}. {status}"))
        + _rect(left, -MARGIN, WIDTH, whole, rx=18, fill=SHADE)
        + _rect(left + 6, 6 - MARGIN, WIDTH - 12, footer + MARGIN - 6, rx=13, fill=FELT)
        + shapes
        + _text(name, -bar / 2, footer + 31, 22, GOLD, font_family=SERIF, text_anchor="start")
        + _text(status, bar / 2, footer + 30, 17, ink, text_anchor="end")
        + _rect(-bar / 2, footer + 41, bar, 4, rx=2, fill=FELT)
        + _rect(-bar / 2, footer + 41, progress, 4, rx=2, fill=GOLD),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left:g} {-MARGIN} {WIDTH} {whole:g}",
        width=WIDTH * SCALE,
        height=whole * SCALE,
        role="img",
        font_family=SANS,
        text_anchor="middle",
    )


def _standing(state: AnyState) -> str:
    if state.status in OUTCOMES:
        return OUTCOMES[state.status]
    if isinstance(state, State):
        return f"Pile {state.live} is live"
    count = len(state.playable)
    return f"{count} legal move" + ("" if count == 1 else "s")


# The games


def _clock(state: State) -> Table:
    shapes = _dial(state.face_up, state.live if state.live in state.playable else KING)
    for hour, (down, up) in enumerate(zip(state.face_down, state.face_up), 1):
        cards = [*up, *[None] * len(down)]
        steps = [FAN if index == len(up) - 1 else EDGE for index in range(len(cards) - 1)]
        x, y = _on_dial(hour, PILES_RADIUS)
        shapes += _pile(x, y - (CARD_HEIGHT + sum(steps)) / 2, cards, steps, hour in state.playable)
    return DIAL_HEIGHT, shapes


def _german_clock(state: Position) -> Table:
    shapes = _dial(state.piles, state.waste[-1].rank if state.waste and state.playable else KING)
    for hour, cards in enumerate(state.piles, 1):
        x, y = _on_dial(hour, PILES_RADIUS)
        top = y - CARD_HEIGHT / 2
        shapes += _squared(state, x, top, cards) or _space(
            x, top, _index(hour), BRASS if hour == KING else FELT_LINE
        )
    fullest = max(state.piles, key=len)  # It has the order of suits.
    for place, card in enumerate(fullest):
        shapes += _circle(-296 + 30 * place, 12, 13, fill=PAPER)
        shapes += _pip(card.suit, -296 + 30 * place, 12, 0.8)
    low = DIAL_HEIGHT - CARD_HEIGHT - FAN
    shapes += _stock(state, -278, low, german_clock.PASSES) + _heap(state, 278, low, "waste")
    return DIAL_HEIGHT, shapes


def _four_seasons(state: Position) -> Table:
    first = state.home[0].rank
    suits = [card.suit for card in state.home if card.rank == first] + [""] * len(SUITS)
    shapes, top = _stock(state, -240, 56) + _heap(state, -240, 180, "waste"), 0
    for numbers in ((1,), (2, 3, 4), (5,)):
        for place, number in enumerate(numbers):
            shapes += _fanned(state, 70 + 55 * (2 * place + 1 - len(numbers)), top, number)
        if len(numbers) == 1:
            for x in (-80, 220):
                suit = suits.pop(0)
                cards = [card for card in state.home if card.suit == suit]
                shapes += _squared(state, x, top, cards) or _space(x, top, _index(first), GOLD)
        top += _fan_height([state.piles[number - 1] for number in numbers]) + 34
    return top - 34, shapes


def _four_piles(state: Position) -> Table:
    shapes = _stock(state, -262, 0) + _heap(state, 262, 0, "home")
    for number in range(1, 5):
        shapes += _fanned(state, 92 * number - 230, 0, number)
    return max(_fan_height(state.piles), 2 * CARD_HEIGHT), shapes


def _pyramid(state: Position) -> Table:
    shapes = _stock(state, -278, 0, pyramid.PASSES, is_open=True) + _heap(state, -192, 0, "waste")
    shapes += _heap(state, 278, 0, "home")
    for index, (row, cards) in enumerate(zip(pyramid.ROW_OF, state.piles)):
        x, top = 76 * (index - pyramid.ROW_OF.index(row) - row / 2), PYRAMID_STEP * row
        shapes += _squared(state, x, top, cards)
        if cards and cards[0] not in state.free:
            shapes += _outline(x, top, 0, CARD_HEIGHT, fill=SHADE, opacity=0.24)
    height = PYRAMID_STEP * (pyramid.ROWS - 1) + CARD_HEIGHT
    ground = f"M-30 0H30L258 {height - CARD_HEIGHT}V{height}H-258V{height - CARD_HEIGHT}Z"
    return height, _tag("path", d=ground, fill=SHADE, opacity=0.3) + shapes


def _accordion(state: Position) -> Table:
    """The line winds to and fro on a cord, so that neighbours always touch."""
    columns, shapes, cord, top = min(len(state.piles), 8), "", [], 0
    for index, cards in enumerate(state.piles):
        row, step = divmod(index, columns)
        x, top = 40 * (2 * step + 1 - columns) * (-1 if row % 2 else 1), 104 * row
        cord.append(f"{x},{top + CARD_HEIGHT // 2}")
        shapes += _squared(state, x, top, cards)
    line = _tag("polyline", points=" ".join(cord), fill="none", stroke=FELT_LINE, stroke_width=5)
    return top + CARD_HEIGHT, line + shapes


TABLES: dict[str, Callable[[Position], Table]] = {
    "german-clock": _german_clock,
    "four-seasons": _four_seasons,
    "perpetual-motion": _four_piles,
    "aces-up": _four_piles,
    "pyramid": _pyramid,
    "accordion": _accordion,
}


# The dial


def _dial(placed: Sequence[Sequence[Card]], pointing: int) -> str:
    """Each hour has four dots, which fill as its cards arrive."""
    middle = DIAL_HEIGHT / 2
    shapes = (
        _circle(0, middle + 5, DIAL_RADIUS + 2, fill=SHADE, opacity=0.6)
        + _circle(0, middle, DIAL_RADIUS, fill="#dcae4a", stroke=GOLD, stroke_width=2)
        + _circle(0, middle, DIAL_RADIUS - 9, fill=IVORY, stroke=BRASS, stroke_width=1.5)
        + _circle(0, middle, 114, fill=PARCHMENT, stroke="#d9c794")
    )
    for hour, cards in enumerate(placed[:12], 1):
        for dot in range(4):
            fill = BRASS if dot < len(cards) else "#e0d2a8"
            shapes += _circle(*_on_dial(hour + (dot - 1.5) / 8, 163), 3.4, fill=fill)
        x, y = _on_dial(hour, 136)
        is_full = len(cards) == 4
        shapes += _circle(x, y, 18, fill=BRASS) if is_full else ""
        shapes += _text(str(hour), x, y + 8, 23, IVORY if is_full else BLACK)
    if pointing != KING:
        turn = f"translate(0 {middle:g}) rotate({30 * pointing})"
        shapes += _tag("path", d="M-4 0L-2-88L-8-92L0-116L8-92L2-88L4 0Z", fill=RED, transform=turn)
        shapes += _circle(0, middle, 8, fill=BRASS)
    return shapes


def _on_dial(hour: float, radius: float) -> tuple[float, float]:
    angle, reach = radians(30 * hour), 0 if hour == KING else radius
    return reach * sin(angle), DIAL_HEIGHT / 2 - reach * cos(angle)


# Piles, each placed by the middle of its top edge


def _stock(state: Position, x: float, top: float, passes: int = 1, is_open: bool = False) -> str:
    cards = state.stock if is_open else [None] * len(state.stock)
    can_deal = DEAL in state.playable
    shapes = _pile(x, top, cards, [], can_deal or (is_open and _can_move(state, state.stock)))
    if not cards:
        shapes = (_ring(x, top, CARD_HEIGHT) if can_deal else "") + _space(x, top)
    shapes += _label(f"Stock {len(cards)}", x, top)
    if passes > 1:
        shapes += _label(f"Pass {len(state.rounds) + 1} of {passes}", x, top + 17)
    return shapes


def _heap(state: Position, x: float, top: float, name: str) -> str:
    cards = getattr(state, name)
    shapes = _squared(state, x, top, cards) or _space(x, top)
    return shapes + _label(f"{name.title()} {len(cards)}", x, top)


def _squared(state: Position, x: float, top: float, cards: Sequence[Card]) -> str:
    return _pile(x, top, cards, [], _can_move(state, cards))


def _fanned(state: Position, x: float, top: float, number: int) -> str:
    cards = state.piles[number - 1]
    shapes = _pile(x, top, cards, [FAN] * (len(cards) - 1), _can_move(state, cards))
    return shapes or _space(x, top, str(number))


def _fan_height(piles: Sequence[Sequence[Card]]) -> int:
    return CARD_HEIGHT + FAN * max(0, *[len(cards) - 1 for cards in piles])


def _can_move(state: Position, cards: Sequence[Card]) -> bool:
    named = 2 if state.variant.id == "pyramid" else 1  # Both cards of a pair move.
    moves = [split_move(move)[:named] for move in state.playable if move != DEAL]
    return bool(cards) and any(cards[-1] in move for move in moves)


def _pile(
    x: float, top: float, cards: Sequence[Card | None], steps: Sequence[int], is_live: bool
) -> str:
    """None is a face-down card. `steps` lead from card to card; with none, the pile is squared."""
    if not cards:
        return ""
    if not steps:
        steps = [2] * min(len(cards) - 1, 2)
        top -= sum(steps)
    height = CARD_HEIGHT + sum(steps)
    shapes = _outline(x, top + 2, 1, height, fill="#000", opacity=0.28)
    if is_live:
        shapes += _ring(x, top, height)
    for card, showing in zip(cards[-len(steps) - 1 :], [*steps, CARD_HEIGHT]):
        shapes += _outline(x, top, 0, CARD_HEIGHT, fill=PAPER, stroke="#a9a595", stroke_width=0.8)
        if card is None:
            shapes += (
                _back(x, top) if showing == CARD_HEIGHT else _outline(x, top, -2, 9, fill=WINE)
            )
        elif showing >= FAN:
            shapes += _face(card, x, top)
        top += showing
    return shapes


def _ring(x: float, top: float, height: float) -> str:
    glow = _outline(x, top, 7, height, fill=GOLD, opacity=0.3)
    return glow + _outline(x, top, 3.5, height, fill=SHADE, stroke=GOLD, stroke_width=3)


def _space(x: float, top: float, mark: str = "", colour: str = FELT_LINE) -> str:
    outline = _outline(x, top, -1, CARD_HEIGHT, fill=colour, fill_opacity=0.1, stroke=colour)
    return outline + (_text(mark, x, top + 51, 26, colour) if mark else "")


def _label(words: str, x: float, top: float) -> str:
    return _text(words, x, top + CARD_HEIGHT + 20, 14, IVORY)


# Cards


def _face(card: Card, x: float, top: float) -> str:
    index = _text(
        _index(card.rank),
        x - 25,
        top + 18,
        19,
        _ink(card.suit),
        text_anchor="start",
        font_weight=700,
    )
    if card.rank > 10:
        middle = _rect(x - 24, top + 24, 48, 54, rx=3, fill="#faecc4", stroke="#dcae4a")
        middle += _tag(
            "path", d=CROWN, fill="#cf9a26", transform=f"translate({x:.1f} {top + 39:.1f})"
        )
        middle += _pip(card.suit, x, top + 61, 1.25)
    else:
        middle = _pip(card.suit, x, top + 52, 1.9)
    title = _tag("title", card.symbol)
    return _tag("g", title + index + _pip(card.suit, x + 18, top + 11.5, 0.7) + middle)


def _back(x: float, top: float) -> str:
    middle = top + CARD_HEIGHT / 2
    hands = f"M{x - 6:.1f} {middle - 4:.1f}l6 4l8-7"
    return (
        _outline(x, top, -2.5, CARD_HEIGHT, fill=WINE)
        + _outline(x, top, -6, CARD_HEIGHT, fill="none", stroke=GOLD, stroke_width=0.8)
        + _circle(x, middle, 18, fill="#681222", stroke=GOLD)
        + _circle(
            x, middle, 14, fill="none", stroke=GOLD, stroke_width=3, stroke_dasharray="1 6.33"
        )
        + _tag("path", d=hands, fill="none", stroke=GOLD, stroke_width=1.6, stroke_linecap="round")
    )


def _pip(suit: str, x: float, y: float, size: float) -> str:
    place = f"translate({x:.1f} {y:.1f}) scale({size})"
    return _tag("path", d=PIPS[suit], fill=_ink(suit), transform=place)


def _index(rank: int) -> str:
    return Card(rank, "S").symbol[:-1]


def _ink(suit: str) -> str:
    return RED if is_red(suit) else BLACK


# SVG


def _outline(x: float, top: float, grown: float, height: float, **paint: str | float) -> str:
    """The shape of a card or a fan, `grown` on every side."""
    left, width = x - CARD_WIDTH / 2 - grown, CARD_WIDTH + 2 * grown
    return _rect(left, top - grown, width, height + 2 * grown, rx=max(6 + grown, 2), **paint)


def _rect(x: float, y: float, width: float, height: float, **paint: str | float) -> str:
    return _tag("rect", "", x=x, y=y, width=width, height=height, **paint)


def _circle(x: float, y: float, radius: float, **paint: str | float) -> str:
    return _tag("circle", "", cx=x, cy=y, r=radius, **paint)


def _text(words: str, x: float, y: float, size: int, fill: str, **font: str | float) -> str:
    return _tag("text", escape(words), x=x, y=y, font_size=size, fill=fill, **font)


def _tag(name: str, inside: str = "", /, **attributes: str | float) -> str:
    opening = name
    for key, value in attributes.items():
        written = value if isinstance(value, str) else f"{round(value, 2):g}"
        opening += f' {key.replace("_", "-")}="{written}"'
    return f"<{opening}>{inside}</{name}>" if inside else f"<{opening}/>"
