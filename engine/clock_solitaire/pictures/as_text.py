"""A state as plain text, with its cards written as moves write them."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from ..cards import SUITS
from ..status import summary

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..cards import Card
    from ..games.clock.rules import State
    from ..games.position import Position
    from ..games.pyramid import Pyramid

FACE_DOWN, GONE = "##", ".."


def as_text(state: Any) -> str:
    """Each pile is listed from its bottom. Of the face-down cards, only their number is used."""
    game = state.variant.id if state.variant.has_choices else "clock"
    draw: Any = {"clock": _clock, "pyramid": _pyramid, "accordion": _accordion}.get(game, _piles)
    return "\n".join([summary(state), *[line.rstrip() for line in draw(state)]])


def _clock(state: State) -> list[str]:
    return [
        f"{pile:2}: {_row([*up, *[FACE_DOWN] * len(down)])}" + " <" * (pile in state.playable)
        for pile, (down, up) in enumerate(zip(state.face_down, state.face_up), 1)
    ]


def _piles(state: Position) -> list[str]:
    lines = [f"{number:2}: {_row(pile)}" for number, pile in enumerate(state.piles, 1)]
    if state.variant.id == "four-seasons":
        built = [[card for card in state.home if card.suit == suit] for suit in SUITS]
        tops = _row(cards[-1] if cards else GONE for cards in built)
        lines.append(f"Foundations: {tops} (from {state.home[0]})")
    return lines + _stock_and_waste(state, [])


def _pyramid(state: Pyramid) -> list[str]:
    rows: list[list[Card | str]] = [[] for _row in set(state.ROW_OF)]
    for row, pile in zip(state.ROW_OF, state.piles):
        rows[row].append(pile[0] if pile else GONE)
    lines = ["  " * (len(rows) - len(row)) + "  ".join(map(str, row)) for row in rows]
    return lines + _stock_and_waste(state, state.stock[-1:])


def _accordion(state: Position) -> list[str]:
    return textwrap.wrap(_row(state.free), 13 * 3)


def _stock_and_waste(state: Position, showing: Iterable[Card]) -> list[str]:
    passes = f", pass {len(state.rounds) + 1} of {state.PASSES}" if state.PASSES else ""
    top = _row(showing) or FACE_DOWN * bool(state.stock)
    lines = [f"Stock ({len(state.stock)}{passes}): {top}"]
    return lines + [f"Waste ({len(state.waste)}): {card}" for card in state.waste[-1:]]


def _row(cards: Iterable[Card | str]) -> str:
    return " ".join(map(str, cards))
