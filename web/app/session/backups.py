"""Back up, restore and reset. Each works on all the saves, and raises if it cannot be stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.errors import SaveError
from clock_solitaire.games import GAMES
from clock_solitaire.records.envelope import seal, unseal
from clock_solitaire.records.fields import expect
from clock_solitaire.records.migrations import upgrade
from clock_solitaire.records.tally import Tally

from .record_kinds import GAME, LATEST, LEFT, PLACE, RESULTS, SETTINGS, read_record
from .saves import Saves, latest_record, settled

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.records.results import Results
    from clock_solitaire.records.sitting import Sitting

    from .session import Session


def back_up(session: Session) -> str:
    session.refresh()
    saves = session.saves
    records: dict[str, Any] = {
        SETTINGS: saves.store.load(SETTINGS) or {},
        RESULTS: saves.results().to_record(),
        LATEST: latest_record(session.sitting),
        LEFT: {"id": saves.store.load(LEFT)},
    }
    places = [saves.place(variant) for variant in GAMES if variant != session.sitting.variant]
    kept = [each for each in places if each]
    records.update({PLACE + each.variant.id: {"id": each.id} for each in kept})
    for sitting in saves.recent() + kept + [session.sitting]:
        records[GAME + sitting.id] = sitting.to_record()
    return seal(records)


class Backup:
    """A backup file, checked to its last move."""

    def __init__(self, text: str) -> None:
        number, records = unseal(text)
        records = upgrade(records, number)
        places = [name for name in records if name.startswith(PLACE)]
        wanted = [SETTINGS, RESULTS, LATEST, LEFT] + places
        self._records = {name: records.get(name) for name in wanted}
        values = {name: read_record(name, self._records[name]) for name in sorted(self._records)}
        names = sorted([name for name in records if name.startswith(GAME)])
        games: list[Sitting] = [read_record(name, records[name]) for name in names]
        self._games = sorted(games, key=lambda each: (each.order, each.id))
        self._results: Results = values[RESULTS]
        self._latest: str = values[LATEST]
        expect(GAME + self._latest in names, LATEST)
        self._in_play = {values[name] for name in [LATEST] + places}
        for sitting in games:
            sitting.replay()

    def counted(self) -> int:
        games = settled(self._games, self._in_play)
        return sum([self._results.tally(variant, games).played for variant in GAMES])

    def restore(self, session: Session) -> None:
        saves = session.saves
        stored, open_ids = {each.id: each for each in saves.games()}, saves.open_ids()
        elsewhere = open_ids - {session.sitting.id, self._latest}
        changes: dict[str, Any] = {GAME + name: None for name in stored if name not in elsewhere}
        changes.update(dict.fromkeys(saves.store.names(PLACE)))
        changes.update(self._records)
        for sitting in self._games:
            twin = stored.pop(sitting.id, None)
            if twin:  # A higher revision, so that it wins over any copy that a tab holds.
                sitting.revision = max(sitting.revision, twin.revision) + 1
            if not twin or twin.id not in elsewhere:
                changes[GAME + sitting.id] = sitting.to_record()
        # Other tabs play on, but what they have finished is no part of the backup's figures.
        ended = [
            each for each in stored.values() if each.id in open_ids and each.placed is not None
        ]
        changes[RESULTS] = self._results.without(ended).to_record()
        saves.store.replace(changes)
        session.settings.reload()
        session.open_restored(next(each for each in self._games if each.id == self._latest))


def reset(session: Session) -> None:
    """Forget the figures and the recent games. Games that are in play go on."""
    saves = session.saves
    games, places = (
        saves.games(),
        dict(saves.places(), **{session.sitting.variant.id: session.sitting.id}),
    )
    spared = saves.open_ids() | set(places.values())
    removals: dict[str, Any] = {GAME + each.id: None for each in games if each.id not in spared}
    ended = [g for g in games if g.placed is not None and (g.id in spared or not g.is_dated)]
    kept = _todays_results(saves, session.dealer.today())
    results = saves.results().emptied(kept).without(ended).to_record()
    changes = {RESULTS: results, LEFT: None, LATEST: latest_record(session.sitting)}
    changes.update(
        {
            PLACE + name: {"id": place}
            for name, place in places.items()
            if place != session.sitting.id
        }
    )
    try:
        saves.store.replace(dict(changes, **removals))
    except SaveError:
        saves.store.replace(removals)  # In full storage, this makes the room.
        saves.store.replace(changes)
    session.refresh()


def _todays_results(saves: Saves, today: int) -> list[Tally]:
    """Today's deal stays played, so that it can still be seen and shared."""
    kept = []
    for variant in GAMES:
        placed = saves.tally(variant).days.get(str(today))
        if placed is not None:
            kept.append(Tally(variant))
            kept[-1].add_daily(today, placed, on_the_day=False)
    return kept
