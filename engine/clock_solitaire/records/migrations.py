"""Brings records of an earlier format up to date, one format at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .envelope import FORMAT
from .fields import expect, field, numbers
from .sitting import PREFIX, SOURCES, Sitting

if TYPE_CHECKING:
    from typing import Any

    Records = dict[str, Any]

_RECENT_IN_1 = 50


def upgrade(records: Records, number: int) -> Records:
    """Takes any of a format's records by name: one from the browser, or a whole backup."""
    for step in range(number, FORMAT):
        records = _STEPS[step](records)
    return records


def _from_1(old: Records) -> Records:
    """Format 1 kept one game on the table, and a list of the others inside the results."""
    new = {name: old[name] for name in ("settings",) if name in old}
    games = []
    if "results" in old:
        results = old["results"]
        recent = field(results, "recent", list)
        expect(len(recent) <= _RECENT_IN_1, "recent")
        for order, entry in enumerate(recent, 1):
            games.append(_game_from_1(field(entry, "game", dict), entry.get("placed"), order))
        totals = field(results, "totals", dict)
        new["results"] = {
            "totals": {name: dict(field(totals, name, dict), days={}) for name in totals},
            "folded_ids": results.get("folded_ids"),
        }
        new["left"] = {"id": results.get("left_last")}
    if "game" in old:
        field(old["game"], "moves", list)
        on_table = _game_from_1(old["game"], None, _RECENT_IN_1 + 1)
        on_table.follow(on_table.replay())
        on_table.revision = 1
        twins = [game for game in games if game.id == on_table.id]
        games.append(twins[0].merged(on_table) if twins else on_table)
        new["game"] = {"id": on_table.id, "variant": on_table.variant.id}
    new.update({PREFIX + game.id: game.to_record() for game in games})
    return new


def _game_from_1(game: dict[str, Any], placed: Any, order: int) -> Sitting:
    """A listed game had moves only if it could be continued."""
    expect(game.get("variant") in ("clock", "watch", "twelve"), "variant")
    expect(game.get("source") in SOURCES, "source")
    record = {"cursor": 0, "unaided": []}
    record.update(game)
    moves = " ".join([str(pile) for pile in numbers(game.get("moves", []), "moves")])
    added = {"moves": moves, "over": False, "placed": placed, "order": order, "revision": 0}
    return Sitting.from_record(dict(record, **added))


_STEPS = {1: _from_1}
