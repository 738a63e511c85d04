"""What the player's other games add to the one on the table: offers, and records set."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import CLOCK, GAMES

from ..dealing.favourites import favourites
from ..frozen import frozen
from ..saves.sitting import has_result

if TYPE_CHECKING:
    from clock_solitaire.games import AnyState, AnyVariant

    from ..saves.saves import Saves
    from ..saves.sitting import Sitting


@frozen("is_first_win is_best wins_in_a_row")
class Milestones:
    is_first_win: bool
    is_best: bool
    wins_in_a_row: int


@frozen("way_back offers_daily next_daily milestones")
class History:
    way_back: Sitting | None  # the game that was left for this one
    offers_daily: bool  # Today's deal is still to be played, and is not this one.
    next_daily: AnyVariant | None  # after a daily's ending: a favourite that is still to play
    milestones: Milestones  # that this game's ending has reached


NO_MILESTONES = Milestones(False, False, 0)


def read_history(saves: Saves, sitting: Sitting, state: AnyState, today: int) -> History:
    left = None if sitting.moves else saves.left_last()
    is_another = left and left.id != sitting.id and left.variant == sitting.variant
    todays = saves.day(sitting.variant, today)
    return History(
        left if is_another else None,
        sitting.date != today and (not todays or todays.is_late),
        _next_daily(saves, today) if has_result(state) and sitting.date else None,
        _milestones(saves, sitting, state.placed) if has_result(state) else NO_MILESTONES,
    )


def _next_daily(saves: Saves, today: int) -> AnyVariant | None:
    calendars = dict(zip(GAMES, saves.calendars()))
    for game in favourites(saves, today):
        is_watch = game != CLOCK and not game.has_choices  # Those are Clock's cards again.
        if not (is_watch or calendars[game].on(today)):
            return game
    return None


def _milestones(saves: Saves, sitting: Sitting, placed: int) -> Milestones:
    """As things stood when the game ended. A game that does not count sets no record."""
    results, variant = saves.results(), sitting.variant
    earlier = [each for each in saves.games() if each.order < sitting.order]
    before, after = results.tally(variant, earlier), results.tally(variant, earlier + [sitting])
    if placed != sitting.placed or after.played == before.played:
        return NO_MILESTONES
    won = placed == variant.goal
    is_best = 0 < before.best < placed
    return Milestones(won and not before.won, is_best, after.run if won else 0)
