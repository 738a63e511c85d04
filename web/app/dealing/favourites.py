"""The games that this player plays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import GAMES

from ..saves.dates import add_days

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

    from ..saves.saves import Saves


def favourites(saves: Saves, today: int) -> list[AnyVariant]:
    """Those played lately: first by their dailies of this month and the last, then by all games."""
    dates = (today, add_days(today, -(today % 100)))
    begun = [each.variant for each in saves.games() if each.is_begun]
    ranks = []
    for index, calendar in enumerate(saves.calendars()):
        days = sum([len(calendar.punctual_days(date)) for date in dates])
        if days or GAMES[index] in begun:
            ranks.append((-days, -begun.count(GAMES[index]), index))
    return [GAMES[index] for _days, _games, index in sorted(ranks)]
