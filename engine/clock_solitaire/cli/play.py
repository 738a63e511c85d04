"""`clock-solitaire play`."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..cards import KING
from ..deals import Deal
from ..games.clock.rules import State
from ..games.position import Position
from ..status import SECOND_CHANCE, WON

if TYPE_CHECKING:
    from ..games import AnyState, AnyVariant


def play(deals: Iterable[Deal], variant: AnyVariant, as_json: bool) -> None:
    for count, deal in enumerate(deals, 1):
        start = variant.start(deal)
        if as_json:
            text = json.dumps({"deal": deal.number} | _summary(start))
        else:
            story = _clock_story(start) if isinstance(start, State) else _hints_story(start)
            text = "\n" * (count > 1) + "\n".join([title(deal, count, variant), *story])
        print(text, flush=True)


def title(deal: Deal, count: int, variant: AnyVariant) -> str:
    return (f"Deal {deal.number}" if deal.number else f"Deck {count}") + f" ({variant.id})"


def _summary(start: AnyState) -> dict[str, object]:
    if isinstance(start, State):
        finished = start.finish()
        return _outcome(finished) | {"picked": finished.picked}
    moves, end = _follow_hints(start)
    return _outcome(end) | {"picked": None, "moves": moves}


def _outcome(end: AnyState) -> dict[str, object]:
    return {
        "variant": end.variant.id,
        "won": end.status == WON,
        "placed": end.placed,
        "last": str(end.last) if end.last else None,
    }


def _follow_hints(state: Position) -> tuple[list[str], Position]:
    moves = []
    while not state.is_over:
        moves.append(state.default_move)
        state = state.play(moves[-1])
    return moves, state


def _hints_story(start: Position) -> list[str]:
    moves, end = _follow_hints(start)
    verdict = "Won" if end.status == WON else "Lost"
    lines = [str(start), ""]
    lines += [f"{number:3}  {move}" for number, move in enumerate(moves, 1)]
    return [*lines, f"{verdict} by following the hints: {end.placed} of {end.variant.goal} placed."]


def _clock_story(state: State) -> list[str]:
    lines = []
    while not state.is_over:
        before, state = state, state.play()
        if before.status == SECOND_CHANCE:
            lines.append(f"     Second chance: {state.last} goes under {_pile(state.live)}")
        else:
            route = f"from {_pile(before.live)} to {_pile(state.live)}"
            lines.append(f"{state.placed:3}  {state.last} {route}")
    verdict = "Won" if state.status == WON else "Lost"
    placed = f"{state.placed} of {state.variant.cards} cards placed"
    return [*lines, f"{verdict}: {placed}, last card {state.last}."]


def _pile(pile: int) -> str:
    return "the centre" if pile == KING else f"{pile} o'clock"
