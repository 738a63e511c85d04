"""A game's daily deal as a small dial, for the list of games and the calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES
from clock_solitaire.status import LOST, WON

from ...families import family_of
from ...words.catalogue import _

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ...saves.calendar import Calendar, Day
    from ..page import Node


def day_result(variant: AnyVariant, date: int, day: Day) -> str:
    placed = score(variant, date, day)
    if placed is None:
        return _("Played, but the score was not kept")
    return family_of(variant).result_name(variant, placed, day.helps, day.is_solved)


def played_on(calendars: list[Calendar], date: int) -> list[tuple[AnyVariant, Day]]:
    """The best result first: a clean win, any win, a solved deal, and then the nearest miss."""
    days = [calendar.on(date) for calendar in calendars]
    ranked = []
    for index, (variant, day) in enumerate(zip(GAMES, days)):
        if day:
            share = (score(variant, date, day) or 0) / variant.goal
            is_won = share == 1
            merit = (is_won, is_won and not day.helps, day.is_solved, share, -index)
            ranked.append((merit, variant, day))
    return [(variant, day) for _merit, variant, day in sorted(ranked, reverse=True)]


def draw_dial(dial: Node, variant: AnyVariant, date: int, day: Day | None) -> None:
    placed = score(variant, date, day) if day else None
    dial.flag("data-helped", bool(day and day.helps))
    if placed is None:
        dial.set("data-result", "unknown" if day else None)
        dial.style("")
        return
    is_solved = bool(day and day.is_solved)
    hours = [True] * 12 if is_solved else family_of(variant).lit_hours(variant, date, placed)
    lamps = ["var(--lit)" if is_lit else "var(--unlit)" for is_lit in hours]
    stops = [f"{lamp} 0 {30 * hour}deg" for hour, lamp in enumerate(lamps, 1)]
    dial.set("data-result", "solved" if is_solved else WON if placed == variant.goal else LOST)
    dial.style(f"--hours:conic-gradient(from 15deg,{','.join(stops)})")


def score(variant: AnyVariant, date: int, day: Day) -> int | None:
    return family_of(variant).score_of_deal(variant, date) if day.placed is None else day.placed
