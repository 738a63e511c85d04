"""A backup file: a snapshot as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .envelope import seal, unseal
from .fields import expect
from .limits import LONGEST_RECORD, MOST_MOVES, expect_at_most
from .migrations import upgrade
from .records import BOOKMARK, GAME, LATEST, LEFT, RESULTS, SETTINGS, read_record
from .snapshots import Snapshot

if TYPE_CHECKING:
    from typing import Any

    from .sitting import Sitting


def write_backup(snapshot: Snapshot) -> str:
    return seal(snapshot.records())


def read_backup(text: str, is_cut_short: bool = False) -> Snapshot:
    """Raises `SaveError` for a file that will not do."""
    number, records = unseal(text, is_cut_short)
    expect_at_most(MOST_MOVES, _count_moves(records), "moves")  # before a migration plays any
    records = upgrade(records, number)
    bookmarks = [name for name in records if name.startswith(BOOKMARK)]
    rest = {name: records.get(name) for name in [SETTINGS, LATEST, LEFT] + bookmarks}
    values = {name: read_record(name, rest[name]) for name in sorted(rest)}
    results = read_record(RESULTS, records.get(RESULTS))
    names = sorted([name for name in records if name.startswith(GAME)])
    expect(GAME + values[LATEST] in names, LATEST)
    games: list[Sitting] = [read_record(name, records[name]) for name in names]
    for name in list(rest) + [RESULTS] + names:
        expect_at_most(LONGEST_RECORD, len(seal(records[name])), "characters")
    for each in games:  # The others are checked if they are ever opened.
        if each.in_progress or each.id == values[LATEST]:
            each.replay()
    games.sort(key=lambda each: (each.order, each.id))
    return Snapshot(results, games, rest)


def _count_moves(records: dict[str, Any]) -> int:
    texts = [each.get("moves") for each in records.values() if type(each) is dict]
    return sum([text.count(" ") + 1 for text in texts if type(text) is str])
