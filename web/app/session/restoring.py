"""Restore, Reset and their Undo, each of which puts a snapshot in place of the saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.games import GAMES

from ..dealing.dailies import for_day
from ..saves.records import BOOKMARK, GAME, LATEST, LEFT, SETTINGS, latest_record
from ..saves.results import Results
from ..saves.sitting import DAILY, Sitting
from ..saves.snapshots import Change, Snapshot, records_for
from ..saves.tally import Tally

if TYPE_CHECKING:
    from typing import Any

    from .session import Session


def take_snapshot(session: Session) -> Snapshot:
    session.refresh()
    saves, rest = session.saves, _places(session)
    wanted = {each.id for each in saves.recent()} | {each["id"] for each in rest.values()}
    rest.update({SETTINGS: saves.store.load(SETTINGS) or {}, LEFT: {"id": saves.store.load(LEFT)}})
    return Snapshot(saves.results(), [each for each in saves.games() if each.id in wanted], rest)


def _places(session: Session) -> dict[str, Any]:
    """The records that say where each variant goes back to, with this tab's game as the latest."""
    own, places = session.sitting, session.saves.bookmarks()
    records = {BOOKMARK + name: {"id": places[name]} for name in places if name != own.variant.id}
    records[LATEST] = latest_record(own)
    return records


def restore(session: Session, snapshot: Snapshot) -> None:
    """Like the others, it raises and changes nothing if it cannot be stored."""
    change = Change(take_snapshot(session), moves_table=True)
    _replace_all(session, snapshot, _todays_results(session))
    _offer_undo(session, change)


def reset(session: Session) -> None:
    """Forget the figures, the calendar and the recent games."""
    change = Change(take_snapshot(session), moves_table=False)
    saves, today, totals = session.saves, session.dealer.today(), {}
    for variant in GAMES:
        if day := saves.tally(variant).calendar.on(today):  # It can still be seen and shared.
            tally, day.is_late = Tally(variant), True
            tally.calendar.add(today, day)
            totals[variant.id] = tally.to_record()
    _replace_games(session, Snapshot(Results(totals, 0), [], {LEFT: None}), [])
    _offer_undo(session, change)


def undo_last_change(session: Session) -> None:
    """Bring back what it replaced, and keep the games that have been finished since."""
    session.refresh()
    changes, session.changes = session.changes, []
    change, before = changes[-1], changes[-1].before
    try:
        if change.moves_table:
            _replace_all(session, before, change.ended_since)
        else:
            figures = Snapshot(before.results, before.games, {LEFT: before.rest[LEFT]})
            _replace_games(session, figures, change.ended_since)
        changes.pop()
    finally:
        session.changes = changes
    if changes:
        changes[-1].ended_since += change.ended_since
        changes[-1].ignore_endings_so_far(session.saves)


def _offer_undo(session: Session, change: Change) -> None:
    change.ignore_endings_so_far(session.saves)
    session.changes.append(change)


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
    changes = dict.fromkeys(saves.store.names(BOOKMARK))
    changes.update(records_for(saves, snapshot, later, elsewhere))
    own = session.sitting
    if not changes.get(GAME + own.id):
        # Only its moves are dropped. Another tab on this game then writes them again, whereas it
        # would take a missing game to have been folded.
        changes[GAME + own.id] = Sitting.from_ticket(own.ticket()).to_record()
    saves.store.replace(changes)
    session.settings.reload()
    session.open(saves.store.load(GAME + latest), is_restored=True)


def _replace_games(session: Session, snapshot: Snapshot, later: list[Sitting]) -> None:
    """The games that are in play go on."""
    saves, places = session.saves, _places(session)
    playing = saves.open_ids() | {each["id"] for each in places.values()}
    changes = dict(records_for(saves, snapshot, later, playing), **places)
    # A reset brings no games, and must work in full storage.
    saves.store.replace(changes, make_room=not snapshot.games)
    session.refresh()
