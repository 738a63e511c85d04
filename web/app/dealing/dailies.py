"""Today's deal, and those of the days before."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Deal, Game
from clock_solitaire.dailies import FIRST_YEAR, LAST_YEAR
from clock_solitaire.games import as_clock_state
from clock_solitaire.status import SECOND_CHANCE

from ..saves.calendar import is_punctual
from ..saves.dates import add_days, is_date, is_within_a_day
from .dealer import deal_for

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ..saves.calendar import Day
    from ..saves.saves import Saves
    from ..saves.sitting import Sitting
    from .dealer import Dealer

YEARS_BACK = 3  # Every calendar reaches this far, whatever is in it.
CENTURY = 1_000_000


def day_of(deal: Deal | None, variant: AnyVariant, today: int) -> int | None:
    """Its date, if it is a day's deal. It may be tomorrow's, from a friend further east."""
    number = (deal and deal.number) or 0
    date = today - today % CENTURY + number % CENTURY  # A daily's number ends in its YYMMDD.
    is_in_reach = today - YEARS_BACK * 10_000 <= date <= add_days(today, 1)
    return date if is_in_reach and is_date(date) and deal_for(variant, date) == number else None


def is_proved(sitting: Sitting) -> bool:
    """Whether it is a daily that can be won. One that an earlier release dealt may not be."""
    is_chosen = sitting.variant.has_choices and FIRST_YEAR <= sitting.date // 10_000 <= LAST_YEAR
    return is_chosen and sitting.deal == deal_for(sitting.variant, sitting.date)


def is_still_to_win(sitting: Sitting) -> bool:
    return is_proved(sitting) and not (sitting.solved or sitting.placed == sitting.variant.goal)


def for_day(saves: Saves, dealer: Dealer, variant: AnyVariant, date: int) -> Sitting:
    """That day's game as the player left it, or a new one."""
    day = saves.day(variant, date)
    placed = day.placed if day else None
    games = [each for each in _games_of(saves, variant, date) if each.placed == placed]
    sitting = games[-1].copy() if games else dealer.daily(variant, date)
    if not day:
        return sitting
    _take_result(sitting, day)
    if day.is_late and is_within_a_day(date, dealer.today()):
        if sitting.over:  # It can still count for the streak, so it is there to be played again.
            sitting.cursor, sitting.over = 0, False
    elif not (variant.has_choices or sitting.over):
        sitting.follow(played_out(variant, sitting.dealt(), day.placed))
    return sitting


def note_finish(saves: Saves, sitting: Sitting, placed: int, today: int) -> bool:
    """A daily has reached an ending, its first or not. Says if that adds a day to the streak."""
    if day := saves.day(sitting.variant, sitting.date):
        _take_result(sitting, day)
    sitting.punctual = sitting.punctual or is_within_a_day(sitting.date, today)
    is_later_win = placed == sitting.variant.goal and placed != sitting.placed
    if is_later_win and sitting.shown_from is None:
        sitting.solved = True
    return sitting.punctual and not is_punctual(saves.calendars(), sitting.date)


def _take_result(sitting: Sitting, day: Day) -> None:
    """A day has one result, however many games of it there are."""
    if day.placed is not None:
        sitting.placed, sitting.helps = day.placed, day.helps
    sitting.punctual, sitting.solved = not day.is_late, day.is_solved


def is_under_way(saves: Saves, variant: AnyVariant, date: int) -> bool:
    return any(each.moves and each.placed is None for each in _games_of(saves, variant, date))


def _games_of(saves: Saves, variant: AnyVariant, date: int) -> list[Sitting]:
    return [each for each in saves.games() if each.date == date and each.variant == variant]


def is_outdated(sitting: Sitting, today: int) -> bool:
    """An ending from an earlier day, or an earlier day's deal that was never begun."""
    is_spent = sitting.over or bool(sitting.date and not sitting.moves and sitting.beat is None)
    return is_spent and sitting.day not in (0, today)


def played_out(variant: AnyVariant, deal: Deal, placed: int | None) -> Game:
    """A game of Clock or a Watch, whose moves follow from its deal and its score."""
    game = Game(deal, variant)
    while not game.state.is_over:
        state = as_clock_state(game.state)
        picks = state.playable if state.status == SECOND_CHANCE else ()
        fitting = [pick for pick in picks if state.play(pick).finish().placed == placed]
        game.play(fitting[0] if fitting else None)
    return game
