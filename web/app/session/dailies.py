"""Today's deal, and those of the days before. A day's deal number is its date, as YYYYMMDD."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, Deal, Game
from clock_solitaire.games import as_clock_state
from clock_solitaire.records.sitting import DAILY, LATE, Sitting
from clock_solitaire.status import SECOND_CHANCE

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from .saves import Saves


def for_day(saves: Saves, variant: AnyVariant, date: int, today: int) -> Sitting:
    """That day's game as the player left it, or a new one. A missed day's is outside the streak."""
    deal = Deal.numbered(date)
    on_the_day, late = [Sitting.begin("", source, variant, deal) for source in (DAILY, LATE)]
    fresh = on_the_day if date == today else late
    tally, results = saves.tally(variant), saves.results()
    # A reset or a folding has used up this id, though the day has no result.
    while results.has_counted(late.id) and not tally.has_day(date):
        late.id += "+"
    for stored in (saves.find(late.id), saves.find(on_the_day.id)):
        if not stored or not stored.moves:
            continue
        if results.has_counted(stored.id) and not tally.has_day(date):
            continue
        sitting = stored.copy()
        if sitting.placed is None:
            sitting.source = fresh.source
        elif not sitting.over and variant in VARIANTS:
            sitting.follow(played_out(variant, date, sitting.placed))
        return sitting
    if tally.has_day(date) and variant in VARIANTS:
        fresh.follow(played_out(variant, date, tally.days.get(str(date))))
    elif tally.has_day(date):  # Only the score was kept, so the deal starts afresh.
        fresh.placed = tally.days.get(str(date))
    return fresh


def is_outdated(sitting: Sitting, today: int) -> bool:
    """An ending from an earlier day, or an earlier day's deal that was never begun."""
    is_spent = sitting.over or (sitting.is_dated and not sitting.moves)
    return is_spent and sitting.day not in (0, today)


def is_played(saves: Saves, variant: AnyVariant, today: int) -> bool:
    stored = saves.find(Sitting.daily_id(variant, today))
    return bool(stored and stored.placed is not None) or saves.results().has_day(variant, today)


def played_out(variant: AnyVariant, date: int, placed: int | None) -> Game:
    """Rebuild an old daily game of Clock, whose moves follow from its deal and its score."""
    game = Game(Deal.numbered(date), variant)
    while not game.state.is_over:
        state = as_clock_state(game.state)
        picks = state.playable if state.status == SECOND_CHANCE else ()
        fitting = [pick for pick in picks if state.play(pick).finish().placed == placed]
        game.play(fitting[0] if fitting else None)
    return game
