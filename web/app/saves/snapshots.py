"""All the saves at one moment: what a backup holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games import GAMES

from ..frozen import frozen
from .calendar import streak
from .records import GAME, RESULTS
from .results import Results

if TYPE_CHECKING:
    from typing import Any

    from .saves import Saves
    from .sitting import Sitting


@frozen("games streak last_day")
class Summary:
    games: int  # that count, in all variants
    streak: int
    last_day: int  # or 0, if nothing has been played


class Snapshot:
    """`games` are oldest first. `rest` has the other records by name: settings and bookmarks."""

    def __init__(self, results: Results, games: list[Sitting], rest: dict[str, Any]) -> None:
        self.results = results
        self.games = games
        self.rest = rest

    def records(self) -> dict[str, Any]:
        records = {GAME + each.id: each.to_record() for each in self.games}
        records.update(self.rest)
        records[RESULTS] = self.results.to_record()
        return records

    def with_days_from(self, saves: Saves) -> Snapshot:
        """Its calendars joined with those of the saves, whose results and their games stand."""
        here = dict(zip(GAMES, saves.calendars()))

        # A day that is in the calendar adds to no figure, so its own games of those days go first.
        games, through = {}, self.results.through
        for each in self.games:
            day = here[each.variant].on(each.date) if each.date else None
            if day and each.is_decided:
                through = max(through, each.order)
            if not day or day.placed in (None, each.placed):
                games[each.id] = each
        results = self.results.folded(self.games, through)
        for each in saves.games():
            if each.date and each.placed is not None and each.id not in games:
                games[each.id] = each.copy()
                games[each.id].order = 0
        results = results.with_days_of([here[variant] for variant in GAMES])
        return Snapshot(results, sorted(games.values(), key=lambda each: each.order), self.rest)

    def summary(self, today: int) -> Summary:
        tallies = [self.results.tally(variant, self.games) for variant in GAMES]
        days = [each.day for each in self.games if each.moves]
        return Summary(
            sum([tally.played for tally in tallies]),
            streak([tally.calendar for tally in tallies], today),
            max(days + [tally.calendar.last_date() for tally in tallies]),
        )
