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
    """`games` are oldest first. `rest` has the other records by name: settings and places."""

    def __init__(self, results: Results, games: list[Sitting], rest: dict[str, Any]) -> None:
        self.results = results
        self.games = games
        self.rest = rest

    def summary(self, today: int) -> Summary:
        tallies = [self.results.tally(variant, self.games) for variant in GAMES]
        days = [each.day for each in self.games if each.moves]
        return Summary(
            sum([tally.played for tally in tallies]),
            streak([tally.calendar for tally in tallies], today),
            max(days + [tally.calendar.last_date() for tally in tallies]),
        )


class Change:
    """A restore or a reset, and what it takes to undo it. It is never stored."""

    def __init__(self, before: Snapshot, moves_table: bool) -> None:
        self.before = before
        self.moves_table = moves_table
        self.ended_since: list[Sitting] = []
        self._seen: set[str] = set()  # the ids of ended games

    def note_endings(self, saves: Saves) -> None:
        """Called after every ending, since a game is soon folded away."""
        new = [
            each for each in saves.games() if each.placed is not None and each.id not in self._seen
        ]
        self.ended_since += [each for each in new if not saves.results().covers(each)]
        self._seen.update([each.id for each in new])

    def ignore_endings_so_far(self, saves: Saves) -> None:
        self._seen = {each.id for each in saves.games() if each.placed is not None}


def records_for(
    saves: Saves, snapshot: Snapshot, later: list[Sitting], playing: set[str]
) -> dict[str, Any]:
    """The records to write, None being a removal. The games in `playing` keep their moves.

    The new totals cover every game that has ended here, so none can come back, even from a tab
    that is asleep. The snapshot's games are numbered after those, and then the `later` ones.
    """
    through, results = saves.last_order(), snapshot.results
    stored = {each.id: each for each in saves.games()}
    changes: dict[str, Any] = {GAME + name: None for name in stored if name not in playing}
    changes.update(snapshot.rest)
    changes[RESULTS] = Results(results.totals, through).to_record()
    ended: set[str] = set()
    for index, each in enumerate(snapshot.games + later):
        if each.id in ended:
            continue  # The first ending stands.
        sitting, twin = each.copy(), stored.get(each.id)
        is_covered = index < len(snapshot.games) and results.covers(each)
        sitting.order = through if is_covered else through + 1 + index
        if twin and twin.id in playing:
            sitting = sitting.merged(twin)
        elif twin:  # A higher revision, so that it wins over any copy that a tab holds.
            sitting.revision = max(sitting.revision, twin.revision) + 1
        changes[GAME + each.id] = sitting.to_record()
        if each.placed is not None:
            ended.add(each.id)
    return changes
