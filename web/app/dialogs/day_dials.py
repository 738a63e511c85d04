"""A game's daily deal as a small dial, for the list of games and the calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Variant
from clock_solitaire.games import as_clock_state
from clock_solitaire.status import LOST, WON

from ..scene.clock.moment import finished_hours
from ..session.dailies import played_out
from ..words.catalogue import _
from ..words.results import result_name

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.calendar import Day

    from ..browser.dom import Node


def day_result(variant: AnyVariant, date: int, day: Day) -> str:
    placed = _placed(variant, date, day)
    if placed is None:
        return _("Played, but the score was not kept")
    return result_name(variant, placed, day.helps)


def draw_dial(dial: Node, variant: AnyVariant, date: int, day: Day | None) -> None:
    """Twelve lamps: Clock's finished hours, or else the score's share of them."""
    placed = _placed(variant, date, day) if day else None
    dial.flag("data-helped", bool(day and day.helps))
    if placed is None:
        dial.set("data-result", "unknown" if day else None)
        dial.style("")
        return
    if isinstance(variant, Variant):
        end = variant.start(date).finish()
        if placed != end.placed:
            end = as_clock_state(played_out(variant, date, placed).state)
        hours = finished_hours(end)
    else:
        hours = [hour * variant.goal <= 12 * placed for hour in range(1, 13)]
    lamps = ["var(--lit)" if is_lit else "var(--unlit)" for is_lit in hours]
    stops = [f"{lamp} 0 {30 * hour}deg" for hour, lamp in enumerate(lamps, 1)]
    dial.set("data-result", WON if placed == variant.goal else LOST)
    dial.style(f"--hours:conic-gradient(from 15deg,{','.join(stops)})")


def _placed(variant: AnyVariant, date: int, day: Day) -> int | None:
    """A score that was not kept follows from the deal, in a game of pure luck."""
    if day.placed is None and isinstance(variant, Variant):
        return variant.start(date).finish().placed
    return day.placed
