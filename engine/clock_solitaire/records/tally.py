"""The arithmetic of many games of one variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .fields import expect, field, number, numbers

if TYPE_CHECKING:
    from typing import Any

    from ..games import AnyVariant

DAYS_KEPT = 1000
_SPANS_KEPT = 20
_Z_95 = 1.959963984540054


class Tally:
    """Games played and won, runs, cards placed, and days with the daily deal."""

    def __init__(self, variant: AnyVariant) -> None:
        self.variant = variant
        self.given_up = 0
        self.placed = [0] * (variant.goal + 1)  # finished games, by cards placed
        self.run = 0  # wins in a row, or minus the losses in a row
        self.longest_wins = 0
        self.longest_losses = 0
        self.daily_spans: list[list[int]] = []  # [first day, last day]
        self.days: dict[str, int] = {}  # the calendar: cards placed, by date as YYYYMMDD

    @property
    def played(self) -> int:
        return sum(self.placed) + self.given_up

    @property
    def won(self) -> int:
        return self.placed[-1]

    @property
    def rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    @property
    def best(self) -> int:
        return max([0] + [placed for placed, games in enumerate(self.placed) if games])

    def interval(self) -> tuple[float, float]:
        return interval(self.won, self.played)

    def add(self, placed: int | None) -> None:
        """Count a game by the cards placed at its ending, or None if it was given up."""
        if placed is None:
            self.given_up += 1
        else:
            self.placed[placed] += 1
        if placed == self.variant.goal:
            self.run = max(self.run, 0) + 1
        else:
            self.run = min(self.run, 0) - 1
        self.longest_wins = max(self.longest_wins, self.run)
        self.longest_losses = max(self.longest_losses, -self.run)

    def add_daily(self, date: int, placed: int, on_the_day: bool = True) -> None:
        """Mark a date (YYYYMMDD). Dates may come in any order: clocks change, people travel."""
        self.days[str(date)] = placed
        if len(self.days) > DAYS_KEPT:
            del self.days[min(self.days)]
        if not on_the_day:
            return
        first = last = day_number(date)
        apart = []
        for span in self.daily_spans:
            if span[0] <= last + 1 and first - 1 <= span[1]:
                first, last = min(first, span[0]), max(last, span[1])
            else:
                apart.append(span)
        self.daily_spans = (apart + [[first, last]])[-_SPANS_KEPT:]

    def has_day(self, date: int) -> bool:
        """Format 1 kept no results by day, so some days are known only from a streak."""
        day = day_number(date)
        return str(date) in self.days or any(a <= day <= b for a, b in self.daily_spans)

    def daily_streak(self, today: int) -> int:
        """Days in a row with the daily deal. Today's may be still to come."""
        day = day_number(today)
        spans = [last - first + 1 for first, last in self.daily_spans if first <= day <= last + 1]
        return max(spans) if spans else 0

    def to_record(self) -> dict[str, Any]:
        return {
            "given_up": self.given_up,
            "placed": self.placed,
            "run": self.run,
            "longest_wins": self.longest_wins,
            "longest_losses": self.longest_losses,
            "daily_spans": self.daily_spans,
            "days": self.days,
        }

    @staticmethod
    def from_record(record: Any, variant: AnyVariant) -> Tally:
        tally = Tally(variant)
        tally.given_up = number(record, "given_up")
        tally.placed = numbers(record.get("placed"), "placed")
        expect(len(tally.placed) == variant.goal + 1, "placed")
        tally.longest_wins = number(record, "longest_wins", 0, tally.won)
        tally.longest_losses = number(record, "longest_losses", 0, tally.played - tally.won)
        tally.run = number(record, "run", -tally.longest_losses, tally.longest_wins)
        spans = [numbers(span, "daily_spans") for span in field(record, "daily_spans", list)]
        expect(len(spans) <= _SPANS_KEPT, "daily_spans")
        expect(all(len(span) == 2 and span[0] <= span[1] for span in spans), "daily_spans")
        tally.daily_spans, tally.days = spans, dict(field(record, "days", dict))
        numbers(list(tally.days.values()), "days", variant.goal)
        return tally


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a win rate."""
    if not games:
        return 0.0, 1.0
    rate, pull = wins / games, _Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = (pull * rate * (1 - rate) + pull**2 / 4) ** 0.5 / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def day_number(date: int) -> int:
    """Days counted from 1 March of year 0 as day 1, so that a leap day ends its year."""
    year, month = divmod(date // 10_000 * 12 + date // 100 % 100 - 3, 12)
    leap_days = year // 4 - year // 100 + year // 400
    return year * 365 + leap_days + (153 * month + 2) // 5 + date % 100
