"""Brings records of an earlier format up to date, one format at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .calendar import LATE, NO_SCORE, NOT_PLAYED, month_text
from .dates import date_of, day_number, is_date
from .envelope import FORMAT
from .errors import SaveError
from .fields import DIGITS, expect, field, game_id, has_only, numbers
from .limits import MOST_MOVES
from .sitting import NEW_PRESS, PREFIX, SAME_PRESS, SOURCES, Sitting

if TYPE_CHECKING:
    from typing import Any

    Records = dict[str, Any]

OPEN = "open:"  # In formats 2 and 3 it was followed by the id of a game that a tab had open.
_RECENT_IN_1 = 50
_MOST_DAYS_IN_SPANS = 20_000


def upgrade(records: Records, number: int, until: int = FORMAT) -> Records:
    """Takes a format's records by name: all that there are, or a single one, to check it."""
    for step in range(number, until):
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
    for game in games:
        new[PREFIX + game.id] = dict(game.to_record(), unaided=game.unaided)
    return new


def _game_from_1(game: dict[str, Any], placed: Any, order: int) -> Sitting:
    """A listed game had moves only if it could be continued."""
    expect(game.get("variant") in ("clock", "watch", "twelve"), "variant")
    expect(game.get("source") in SOURCES, "source")
    record = _with_indexes_as_text(dict({"cursor": 0}, **game))
    moves = _text(game.get("moves", []), "moves")
    added = {"moves": moves, "over": False, "placed": placed, "order": order, "revision": 0}
    return Sitting.from_record(_game_from_3(dict(record, **added)))


def _from_2(old: Records) -> Records:
    """Format 2 listed the games that its totals covered, and worked out which were given up."""
    new, folded = dict(old), set()
    if "results" in old:
        folded = {game_id(each) for each in field(old["results"], "folded_ids", list)}
        totals = field(old["results"], "totals", dict)
        new["results"] = {
            "totals": {name: _tally_from_2(field(totals, name, dict)) for name in totals},
            "through": 0,
        }
    in_play = _in_play_in_2(old)
    for name in [name for name in old if name.startswith(PREFIX)]:
        unique = field(old[name], "id", str)
        game = new[name] = _with_indexes_as_text(old[name])
        is_left = bool(game.get("moves")) and unique not in in_play
        if game.get("placed") is None and (is_left or unique in folded):
            game["given_up"] = True
        elif game.get("placed") is None and unique in in_play:
            game.update(_result_if_stuck(game))
        if unique in folded or game.get("order") == 0:
            game["order"] = 0 if unique in folded else 1
    return new


def _result_if_stuck(game: dict[str, Any]) -> dict[str, Any]:
    """Format 2 gave no result to a game that was stuck, but not over."""
    try:
        sitting = Sitting.from_record(_game_from_3(game))
        sitting.follow(sitting.replay())
    except SaveError:
        return {}  # Opening it will report the damage.
    return {} if sitting.placed is None else {"placed": sitting.placed}


def _in_play_in_2(old: Records) -> list[Any]:
    """The ids of the last game played, each other variant's place, and those open in a tab."""
    replaced = "place:" + field(old["game"], "variant", str) if "game" in old else ""
    places = [name for name in old if name == "game" or name.startswith("place:")]
    ids = [field(old, name, dict).get("id") for name in places if name != replaced]
    return ids + [name[len(OPEN) :] for name in old if name.startswith(OPEN)]


def _tally_from_2(old: dict[str, Any]) -> dict[str, Any]:
    """Its `days` had the latest scores, and its `daily_spans` the days that were played in time."""
    if "days" not in old:  # It is no tally that we know, and is checked or kept as it is.
        return old
    scores = field(old, "days", dict)
    numbers(list(scores.values()), "days", 52)
    expect(set(map(len, scores)) <= {8} and has_only(DIGITS, scores), "days")
    months: dict[int, list[str]] = {}
    for date, placed in scores.items():
        month, day = divmod(int(date, 10), 100)
        expect(1 <= day <= 31, "days")
        months.setdefault(month, [NOT_PLAYED] * 31)[day - 1] = str(placed) + LATE
    spans = [numbers(span, "daily_spans") for span in field(old, "daily_spans", list)]
    expect(all(len(span) == 2 and span[0] <= span[1] for span in spans), "daily_spans")
    expect(sum([last - first for first, last in spans]) <= _MOST_DAYS_IN_SPANS, "daily_spans")
    for first, last in spans:
        _mark_in_time(months, first, last)
    new = {name: old[name] for name in old if name not in ("days", "daily_spans")}
    new["months"] = {str(month): month_text(months[month]) for month in months}
    return new


def _mark_in_time(months: dict[int, list[str]], first: int, last: int) -> None:
    while first <= last:
        expect(is_date(date_of(first)), "daily_spans")
        month, day = divmod(date_of(first), 100)
        count = min(last + 1, day_number((month + 1) * 100 + 1)) - first
        days = months.setdefault(month, [NOT_PLAYED] * 31)
        for index in range(day - 1, day - 1 + count):
            days[index] = NO_SCORE if days[index] == NOT_PLAYED else days[index].rstrip(LATE)
        first += count


def _from_3(old: Records) -> Records:
    """Format 3 marked the games that were open in a tab."""
    kept = [name for name in old if not name.startswith(OPEN)]
    return {
        name: _game_from_3(old[name]) if name.startswith(PREFIX) else old[name] for name in kept
    }


def _game_from_3(game: Any) -> Any:
    """A daily's date was its deal number, and its source said if it was late."""
    source = field(game, "source", str)
    if source not in ("daily", "late"):
        return game
    is_punctual = source == "daily" and game.get("placed") is not None
    return dict(game, source="daily", date=game.get("deal"), punctual=is_punctual)


def _with_indexes_as_text(game: dict[str, Any]) -> dict[str, Any]:
    record = dict(game)
    for name in ("unaided", "aided"):
        if text := _text(record.pop(name, []), name):
            record[name] = text
    if joined := set(numbers(record.pop("joined", []), "joined", MOST_MOVES)):
        marks = [SAME_PRESS if move in joined else NEW_PRESS for move in range(max(joined) + 1)]
        record["joined"] = "".join(marks)
    return record


def _text(values: Any, name: str) -> str:
    return " ".join(map(str, numbers(values, name)))


_STEPS = {1: _from_1, 2: _from_2, 3: _from_3}
