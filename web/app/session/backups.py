"""A backup file: a snapshot as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import Game
from clock_solitaire.records.envelope import seal, unseal
from clock_solitaire.records.fields import expect
from clock_solitaire.records.limits import LONGEST_RECORD, MOST_MOVES, expect_at_most
from clock_solitaire.records.migrations import upgrade

from .record_kinds import GAME, LATEST, LEFT, PLACE, RESULTS, SETTINGS, read_record
from .snapshots import Snapshot, restore, take_snapshot

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clock_solitaire.records.sitting import Sitting

    from .session import Session


def back_up(session: Session) -> str:
    snapshot = take_snapshot(session)
    records = {GAME + each.id: each.to_record() for each in snapshot.games}
    records.update(snapshot.rest)
    records[RESULTS] = snapshot.results.to_record()
    return seal(records)


class Backup:
    """It is checked to its last move, a step at a time, so that the page can answer meanwhile."""

    def __init__(self, text: str) -> None:
        self._snapshot: Snapshot | None = None
        self._steps = self._check(text)

    def step(self) -> Snapshot | None:
        """None until all has been checked. Raises `SaveError` for a file that will not do."""
        for _pause in self._steps:
            break
        return self._snapshot

    def snapshot(self) -> Snapshot:
        while not (snapshot := self.step()):
            pass
        return snapshot

    def restore(self, session: Session) -> None:
        restore(session, self.snapshot())

    def _check(self, text: str) -> Iterator[None]:
        number, records = unseal(text)
        yield
        records = upgrade(records, number)
        places = [name for name in records if name.startswith(PLACE)]
        rest = {name: records.get(name) for name in [SETTINGS, LATEST, LEFT] + places}
        values = {name: read_record(name, rest[name]) for name in sorted(rest)}
        results = read_record(RESULTS, records.get(RESULTS))
        names = sorted([name for name in records if name.startswith(GAME)])
        expect(GAME + values[LATEST] in names, LATEST)
        games: list[Sitting] = []
        for name in names:
            yield
            games.append(read_record(name, records[name]))
        for name in list(rest) + [RESULTS] + names:
            expect_at_most(LONGEST_RECORD, len(seal(records[name])), "characters")
        expect_at_most(MOST_MOVES, sum([each.moves.count(" ") + 1 for each in games]), "moves")
        for each in games:
            yield
            yield from each.lead(Game(each.dealt(), each.variant))
        games.sort(key=lambda each: (each.order, each.id))
        self._snapshot = Snapshot(results, games, rest)
