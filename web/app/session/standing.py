"""How an ending stands against the player's own record."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from .saves import settled

if TYPE_CHECKING:
    from clock_solitaire.records.sitting import Sitting

    from .saves import Saves

Standing = namedtuple("Standing", ("is_first_win", "is_best", "wins_in_a_row", "days_in_a_row"))
ORDINARY = Standing(False, False, 0, 0)


def standing(saves: Saves, sitting: Sitting, placed: int, today: int) -> Standing:
    """As it stood when the game ended. A game that does not count sets no record."""
    results, variant = saves.results(), sitting.variant
    days = saves.tally(variant).daily_streak(today) if sitting.deal == today else 0
    earlier = [each for each in saves.games() if each.order < sitting.order]
    earlier = settled(earlier, saves.in_play())
    before, after = results.tally(variant, earlier), results.tally(variant, earlier + [sitting])
    if placed != sitting.placed or after.played == before.played:
        return Standing(False, False, 0, days)
    won = placed == variant.goal
    is_best = 0 < before.best < placed
    return Standing(won and not before.won, is_best, after.run if won else 0, days)
