"""`build.py dailies`: proves every daily deal, and chooses those of a game that has none."""

import datetime
import itertools
import textwrap
from functools import partial
from pathlib import Path

from clock_solitaire import daily_number, daily_skips
from clock_solitaire.cli.workers import cores, share
from clock_solitaire.dailies import FIRST_YEAR, LAST_YEAR, candidate
from clock_solitaire.games import PATIENCES, Patience
from clock_solitaire.solver import sure_line, to_the_end

YEARS = range(FIRST_YEAR, LAST_YEAR + 1)
HEADING = '''\
"""By game and year, in hex: a bit for each candidate, 0 if skipped and 1 if it is a day's deal.

`build.py dailies` wrote this. Never change it, since a day's deal is for good.
"""

'''


def choose_or_prove() -> int:
    skips, failures = dict(daily_skips.SKIPS), 0
    for game in PATIENCES:
        if game.id in skips:
            unproved = [*itertools.chain(*share(partial(unproved_days, game), YEARS, cores()))]
            failures += len(unproved)
            print(f"{game.id}:", "not proved:" if unproved else "all proved", *unproved, flush=True)
        else:
            skips[game.id] = tuple(share(partial(choose_year, game), YEARS, cores()))
            Path(daily_skips.__file__).write_text(_module(skips))
            print(f"{game.id}: chosen", flush=True)
    return 1 if failures else 0


def unproved_days(game: Patience, year: int) -> list[datetime.date]:
    deals = {day: daily_number(year, day.month, day.day, game) for day in days_of(year)}
    return [day for day, deal in deals.items() if not _can_be_won(game, deal)]


def choose_year(game: Patience, year: int) -> str:
    return packed([_skips_for(game, day) for day in days_of(year)])


def packed(skips: list[int]) -> str:
    bits = "".join("0" * count + "1" for count in skips)
    return "".join(f"{int(four.ljust(4, '0'), 2):x}" for four in textwrap.wrap(bits, 4))


def _skips_for(game: Patience, day: datetime.date) -> int:
    date = int(f"{day:%Y%m%d}")
    return next(skips for skips in range(100) if _can_be_won(game, candidate(game, date, skips)))


def days_of(year: int) -> list[datetime.date]:
    first, last = datetime.date(year, 1, 1).toordinal(), datetime.date(year, 12, 31).toordinal()
    return [datetime.date.fromordinal(day) for day in range(first, last + 1)]


def _can_be_won(game: Patience, deal: int) -> bool:
    return bool(to_the_end(sure_line(game.start(deal))))


def _module(skips: dict[str, tuple[str, ...]]) -> str:
    lines = ["SKIPS: dict[str, tuple[str, ...]] = {"]
    for game, years in skips.items():
        lines += [f'    "{game}": (', *[f'        "{year}",' for year in years], "    ),"]
    return HEADING + "\n".join([*lines, "}", ""])
