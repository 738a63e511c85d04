"""Today's deal, and those of the days before. A day's deal number is its date, as YYYYMMDD."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, Deal, Game
from clock_solitaire.games import as_clock_state
from clock_solitaire.records.dates import is_date
from clock_solitaire.records.sitting import DAILY, LATE
from clock_solitaire.status import PLAYING, SECOND_CHANCE

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant
    from clock_solitaire.records.calendar import Day
    from clock_solitaire.records.sitting import Sitting

    from .dealer import Dealer
    from .saves import Saves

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
        if not (stored.is_dated and stored.deal == date and stored.variant == variant):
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
    if sitting.variant in VARIANTS and not sitting.over:
        sitting.follow(played_out(sitting.variant, int(sitting.deal), day.placed))
    return sitting


def is_under_way(saves: Saves, variant: AnyVariant, date: int) -> bool:
    games = [each for each in saves.games() if each.deal == date and each.variant == variant]
    return any(each.is_dated and each.moves and each.placed is None for each in games)


def before_fourth_king(watch: Sitting) -> Sitting:
    """Watch is Clock until then, so the player need not turn the same cards again."""
    game = Game(watch.dealt(), watch.variant)
    while game.state.play().status == PLAYING:
        game.play()
    watch.follow(game)
    return watch


def is_outdated(sitting: Sitting, today: int) -> bool:
    """An ending from an earlier day, or an earlier day's deal that was never begun."""
    is_spent = sitting.over or (sitting.is_dated and not sitting.moves and sitting.beat is None)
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
