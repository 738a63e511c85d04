"""Restore and Reset, which put a snapshot in place of the saves, and their Undo.

Each raises `SaveError`, and changes nothing, if the storage will not take it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..dealing.dailies import for_day
from ..dealing.dealer import wants_sure_win
from ..saves.envelope import seal
from ..saves.records import BOOKMARK, LATEST, LEFT, SETTINGS, UNDO, latest_record
from ..saves.snapshots import Snapshot
from . import next_game

if TYPE_CHECKING:
    from typing import Any

    from .session import Session


def take_snapshot(session: Session) -> Snapshot:
    """With this tab's game as the latest."""
    session.refresh()
    saves, own = session.saves, session.sitting
    ids = saves.bookmarks()
    rest: dict[str, Any] = {BOOKMARK + name: {"id": ids[name]} for name in ids}
    rest[LATEST], rest[LEFT] = latest_record(own), {"id": saves.store.load(LEFT)}
    rest[SETTINGS] = saves.store.load(SETTINGS) or {}
    games = saves.games() + ([] if saves.find(own.id) else [own])
    return Snapshot(saves.results(), games, rest)


def restore(session: Session, snapshot: Snapshot) -> Undo:
    saves, undo = session.saves, Undo(session)
    records = snapshot.with_days_from(saves).records()
    _store_only(session, {name: seal(records[name]) for name in records})
    last = snapshot.rest[LATEST]["id"]
    if latest := saves.find(last):
        session.open(latest, is_saved=True)
    else:  # It was a daily deal that has another result here.
        daily = next(each for each in snapshot.games if each.id == last)
        session.open(for_day(saves, session.dealer, daily.variant, daily.date))
    return undo.offer()


def reset(session: Session) -> Undo:
    """Only the settings are left, and a new deal."""
    undo, texts = Undo(session), session.saves.store.texts()
    _store_only(session, {SETTINGS: texts.get(SETTINGS, "")})
    session.open(session.dealer.random(session.game.variant))
    if wants_sure_win(session.settings):
        next_game.new_deal(session)
    return undo.offer()


class Undo:
    """What was there before. The saves hold only its id, which any tab's next move removes."""

    def __init__(self, session: Session) -> None:
        session.refresh()
        self._session = session
        self._id = session.dealer.new_id()
        self._texts, self._sitting = session.saves.store.texts(), session.sitting.copy()
        self._texts.pop(UNDO, None)

    def offer(self) -> Undo:
        self._session.saves.store.save(UNDO, {"id": self._id})
        return self

    @property
    def is_offered(self) -> bool:
        return bool(self._session.saves.store.load(UNDO) == self._id)

    def put_back(self) -> None:
        _store_only(self._session, self._texts)
        self._session.open(self._sitting, is_saved=True)


def _store_only(session: Session, texts: dict[str, str]) -> None:
    changes = dict.fromkeys(session.saves.store.texts(), "")
    changes.update(texts)
    session.saves.store.replace(changes)
    session.settings.reload()
