"""The saves of a player who has finished all nine daily deals on every day for years."""

from typing import Any

from app.saves.calendar import Day
from app.saves.dates import date_of, day_number
from app.saves.results import Results
from app.saves.sitting import DAILY, Sitting
from app.saves.tally import Tally
from clock_solitaire import GAMES, Deal, Game

RECENT_DAYS = 6  # Their games are still kept whole.


def veterans_records(days: int, today: int) -> dict[str, Any]:
    """By name. The last game was yesterday's Clock."""
    dates = [date_of(day_number(today) - back) for back in range(days, 0, -1)]
    totals = {}
    for variant in GAMES:
        tally = Tally(variant)
        for date in dates[:-RECENT_DAYS]:
            placed = variant.goal - date % 13
            tally.add(placed)
            tally.calendar.add(date, Day(placed))
        totals[variant.id] = tally.to_record()
    records: dict[str, Any] = {"settings": {}, "results": Results(totals, 0).to_record()}
    for date in dates[-RECENT_DAYS:]:
        for variant in reversed(GAMES):
            game = Game(Deal.numbered(date), variant)
            game.finish()
            sitting = Sitting.begin(f"{variant.id}-{date}", DAILY, variant, game.deal, date)
            sitting.follow(game)
            sitting.day, sitting.order, sitting.punctual = date, len(records), True
            records["game:" + sitting.id] = sitting.to_record()
            records["place:" + variant.id] = {"id": sitting.id}
    return records | {"game": {"id": sitting.id, "variant": variant.id}, "left": {"id": None}}
