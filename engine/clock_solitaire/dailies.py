"""Each game's deal for a day. It never changes: docs/solver.md says how they were chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .deals import whole_number
from .errors import DealNumberError, quote, wrong_type
from .games import PATIENCES, as_variant
from .games.clock.rules import CLOCK

if TYPE_CHECKING:
    from .games import AnyVariant

FIRST_YEAR, LAST_YEAR = 2023, 2047  # In these, every daily of a game with choices can be won.


def daily_number(year: int, month: int, day: int, variant: AnyVariant | str = CLOCK) -> int:
    """The number of a game's deal for a local date. For Clock and the Watches it is the date."""
    year, month, day = _checked_date(year, month, day)
    game, date = as_variant(variant), year * 10_000 + month * 100 + day
    if not game.has_choices:
        return date
    if not FIRST_YEAR <= year <= LAST_YEAR:
        return candidate(game, date, 0)
    from .daily_skips import SKIPS  # Clock starts without them.

    days_before = sum([_days_in(year, earlier) for earlier in range(1, month)]) + day - 1
    bits = "".join([f"{int(digit, 16):04b}" for digit in SKIPS[game.id][year - FIRST_YEAR]])
    return candidate(game, date, len(bits.split("1")[days_before]))


def candidate(game: AnyVariant, date: int, skips: int) -> int:
    """Its digits are 1, the game, the two of `skips`, and the date as YYMMDD."""
    return ((10 + PATIENCES.index(game)) * 100 + skips) * 1_000_000 + date % 1_000_000


def _checked_date(year: int, month: int, day: int) -> tuple[int, int, int]:
    for part in (year, month, day):
        if whole_number(part) is None:
            raise wrong_type(DealNumberError, "whole numbers for a date", part)
    y, m, d = int(year), int(month), int(day)
    if not (1 <= y <= 9999 and 1 <= m <= 12 and 1 <= d <= _days_in(y, m)):
        typed = quote(f"{y}, {m}, {d}")
        message = f"{typed} is not a date: give the year, then the month, then the day"
        raise DealNumberError(message, code="not-a-date", typed=typed)
    return y, m, d


def _days_in(year: int, month: int) -> int:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 28 + is_leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
