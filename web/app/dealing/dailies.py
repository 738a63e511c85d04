"""Today's deal, and those of the days before. A day's deal number is its date, as YYYYMMDD."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal, Game
from clock_solitaire.games import as_clock_state
from clock_solitaire.status import SECOND_CHANCE

from ..saves.dates import is_date
from ..saves.sitting import DAILY, LATE

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ..saves.calendar import Day
    from ..saves.saves import Saves
    from ..saves.sitting import Sitting
    from .dealer import Dealer

YEARS_BACK = 3  # Every calendar reaches this far, whatever is in it.


def day_of(deal: Deal | None, today: int) -> int | None:
    """Its date, if it is today's deal or a missed day's, however the player came by its number."""
    number = (deal and deal.number) or 0
    return number if today - YEARS_BACK * 10_000 <= number <= today and is_date(number) else None


def for_day(saves: Saves, dealer: Dealer, variant: AnyVariant, date: int, in_time: bool) -> Sitting:
    """That day's game as the player left it, or a new one. A missed day's is outside the streak."""
    day = saves.tally(variant).calendar.on(date)
    source = DAILY if in_time else LATE
    for stored in reversed(saves.games()):
        if not (stored.is_daily and stored.deal == date and stored.variant == variant):
            continue
        if day and stored.placed is not None and stored.placed == day.placed:
            return _at_its_ending(stored.copy(), day)
        if not day and stored.placed is None:
            sitting = stored.copy()
            sitting.source = sitting.source if sitting.moves and not in_time else source
            return sitting
    sitting = dealer.sit(source, variant, Deal.numbered(date))
    return _at_its_ending(sitting, day) if day else sitting


def _at_its_ending(sitting: Sitting, day: Day) -> Sitting:
    """Only the score of an old day is kept, so a game with choices starts afresh."""
    sitting.placed, sitting.helps = day.placed, day.helps
    if not (sitting.variant.has_choices or sitting.over):
        sitting.follow(played_out(sitting.variant, int(sitting.deal), day.placed))
    return sitting


def is_under_way(saves: Saves, variant: AnyVariant, date: int) -> bool:
    games = [each for each in saves.games() if each.deal == date and each.variant == variant]
    return any(each.is_daily and each.moves and each.placed is None for each in games)


def is_outdated(sitting: Sitting, today: int) -> bool:
    """An ending from an earlier day, or an earlier day's deal that was never begun."""
    is_spent = sitting.over or (sitting.is_daily and not sitting.moves and sitting.beat is None)
    return is_spent and sitting.day not in (0, today)


def played_out(variant: AnyVariant, date: int, placed: int | None) -> Game:
    """Rebuild an old daily game of Clock, whose moves follow from its deal and its score."""
    game = Game(Deal.numbered(date), variant)
    while not game.state.is_over:
        state = as_clock_state(game.state)
        picks = state.playable if state.status == SECOND_CHANCE else ()
        fitting = [pick for pick in picks if state.play(pick).finish().placed == placed]
        game.play(fitting[0] if fitting else None)
    return game
