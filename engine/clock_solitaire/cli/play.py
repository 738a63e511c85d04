"""`clock-solitaire play`."""

import json
from collections.abc import Iterable

from ..cards import KING
from ..deals import Deal
from ..games.clock.rules import State, Variant
from ..status import SECOND_CHANCE, WON


def play(deals: Iterable[Deal], variant: Variant, as_json: bool) -> None:
    for count, deal in enumerate(deals, 1):
        start = State.dealt(deal, variant)
        if as_json:
            text = json.dumps(_summary(deal, start.finish()))
        else:
            title = f"Deal {deal.number}" if deal.number else f"Deck {count}"
            text = "\n" * (count > 1) + "\n".join([f"{title} ({variant.id})", *_story(start)])
        print(text, flush=True)


def _summary(deal: Deal, end: State) -> dict[str, object]:
    return {
        "deal": deal.number,
        "variant": end.variant.id,
        "won": end.status == WON,
        "placed": end.placed,
        "last": str(end.last),
        "picked": end.picked,
    }


def _story(state: State) -> list[str]:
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
