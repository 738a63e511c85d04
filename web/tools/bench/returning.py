"""A warm start with ten years of saves, against one with none."""

import datetime
import json
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright

from app.saves.envelope import seal
from app.saves.store import PREFIX
from clock_solitaire import daily_number

from .starts import new_profile, visit
from .veteran import veterans_records

TEN_YEARS = 3653
VISITS_A_ROUND = 3
STORE = "(texts) => { localStorage.clear(); Object.assign(localStorage, JSON.parse(texts)); }"


def measure(playwright: Playwright, site: str, query: str, rounds: int) -> tuple[float, float]:
    """The median milliseconds until a move is accepted: with no saves, and with the veteran's.

    It is a new day, so the start deals a game, and reads all the others.
    """
    today = datetime.date.today()
    records = veterans_records(TEN_YEARS, daily_number(today.year, today.month, today.day))
    saves = [{}, {PREFIX + name: seal(record) for name, record in records.items()}]
    times: list[list[float]] = [[], []]
    with TemporaryDirectory() as profile:
        context = new_profile(playwright, profile)
        for _warming in range(2):
            visit(context, site + query)
        rules = context.new_page()  # It shares the game's storage, and leaves it alone.
        rules.goto(site + "rules.html")
        for _visit in range(VISITS_A_ROUND * rounds):
            for texts, found in zip(saves, times, strict=True):
                rules.evaluate(STORE, json.dumps(texts))
                found.append(visit(context, site + query)["ready"])
        context.close()
    return median(times[0]), median(times[1])
