"""All the saves at one moment. Restore, Reset and their Undo each put a snapshot in their place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games import GAMES
from clock_solitaire.records.calendar import streak
from clock_solitaire.records.results import Results
from clock_solitaire.records.sitting import DAILY, Sitting
from clock_solitaire.records.tally import Tally

from ..record import record
from .dailies import for_day
from .record_kinds import GAME, LATEST, LEFT, PLACE, RESULTS, SETTINGS, latest_record

if TYPE_CHECKING:
    from typing import Any

    from .saves import Saves
    from .session import Session


@record("games streak last_day")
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


def take_snapshot(session: Session) -> Snapshot:
    session.refresh()
    saves, rest = session.saves, _places(session)
    wanted = {each.id for each in saves.recent()} | {each["id"] for each in rest.values()}
    rest.update({SETTINGS: saves.store.load(SETTINGS) or {}, LEFT: {"id": saves.store.load(LEFT)}})
    return Snapshot(saves.results(), [each for each in saves.games() if each.id in wanted], rest)


def _places(session: Session) -> dict[str, Any]:
    """The records that say where each variant goes back to, with this tab's game as the latest."""
    own, places = session.sitting, session.saves.places()
    records = {PLACE + name: {"id": places[name]} for name in places if name != own.variant.id}
    records[LATEST] = latest_record(own)
    return records


def restore(session: Session, snapshot: Snapshot) -> None:
    """Like the others, it raises and changes nothing if it cannot be stored."""
    change = Change(session, moves_table=True)
    _replace_all(session, snapshot, _todays_results(session))
    change.note_done()


def reset(session: Session) -> None:
    """Forget the figures, the calendar and the recent games."""
    change = Change(session, moves_table=False)
    saves, today, totals = session.saves, session.dealer.today(), {}
    for variant in GAMES:
        if day := saves.tally(variant).calendar.on(today):  # It can still be seen and shared.
            tally, day.is_late = Tally(variant), True
            tally.calendar.add(today, day)
            totals[variant.id] = tally.to_record()
    _replace_games(session, Snapshot(Results(totals, 0), [], {LEFT: None}), [])
    change.note_done()


class Change:
    """A restore or a reset, and what it takes to undo it. The session holds it, and no storage."""

    def __init__(self, session: Session, moves_table: bool) -> None:
        self._session = session
        self.moves_table = moves_table
        self._before = take_snapshot(session)
        self._ended_since: list[Sitting] = []
        self._known: set[str] = set()  # the ids of the ended games that have been seen

    def note_done(self) -> None:
        self._pass_over_endings()
        self._session.changes.append(self)

    def note_endings(self) -> None:
        """Called after every ending, since a game is soon folded away."""
        results = self._session.saves.results()
        ended = [each for each in self._unseen_endings() if not results.covers(each)]
        self._ended_since += ended
        self._known.update([each.id for each in ended])

    def undo(self) -> None:
        """Bring back what it replaced, and keep the games that have been finished since."""
        session, before = self._session, self._before
        session.refresh()
        changes, session.changes = session.changes, []
        try:
            if self.moves_table:
                _replace_all(session, before, self._ended_since)
            else:
                figures = Snapshot(before.results, before.games, {LEFT: before.rest[LEFT]})
                _replace_games(session, figures, self._ended_since)
            changes.pop()
        finally:
            session.changes = changes
        if changes:
            changes[-1]._ended_since += self._ended_since
            changes[-1]._pass_over_endings()

    def _unseen_endings(self) -> list[Sitting]:
        games = self._session.saves.games()
        return [each for each in games if each.placed is not None and each.id not in self._known]

    def _pass_over_endings(self) -> None:
        self._known = {each.id for each in self._session.saves.games() if each.placed is not None}


def _todays_results(session: Session) -> list[Sitting]:
    """They outlive a restore: yesterday's backup must not cost the player today."""
    saves, today = session.saves, session.dealer.today()
    played = [variant for variant in GAMES if saves.tally(variant).calendar.on(today)]
    games = [for_day(saves, session.dealer, variant, today, True) for variant in played]
    for each in games:
        each.source = DAILY
    return sorted([each for each in games if each.placed is not None], key=lambda g: g.order)


def _replace_all(session: Session, snapshot: Snapshot, later: list[Sitting]) -> None:
    """The table, the places and the settings too. Other tabs play on."""
    saves, latest = session.saves, snapshot.rest[LATEST]["id"]
    elsewhere = saves.open_ids() - {session.sitting.id, latest}
    changes = dict.fromkeys(saves.store.names(PLACE))
    changes.update(_changes(saves, snapshot, later, elsewhere))
    own = session.sitting
    if not changes.get(GAME + own.id):
        # Only its moves are dropped. Another tab on this game then writes them again, whereas it
        # would take a missing game to have been folded.
        changes[GAME + own.id] = Sitting.from_ticket(own.ticket()).to_record()
    saves.store.replace(changes)
    session.settings.reload()
    session.next_game.open_restored(saves.store.load(GAME + latest))


def _replace_games(session: Session, snapshot: Snapshot, later: list[Sitting]) -> None:
    """The games that are in play go on."""
    saves, places = session.saves, _places(session)
    playing = saves.open_ids() | {each["id"] for each in places.values()}
    changes = dict(_changes(saves, snapshot, later, playing), **places)
    # A reset brings no games, and must work in full storage.
    saves.store.replace(changes, make_room=not snapshot.games)
    session.refresh()


def _changes(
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
