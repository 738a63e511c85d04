"""The arithmetic of many games of one variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .saves import expect, whole_number, whole_numbers

if TYPE_CHECKING:
    from typing import Any

    from .variants import Variant

MAX_COUNT = 10**9
_SPANS_KEPT = 20
_Z_95 = 1.959963984540054


class Tally:
    """Games played and won, runs, cards placed, and days with the daily deal."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.given_up = 0
        self.placed = [0] * (variant.cards + 1)  # finished games, by cards placed
        self.run = 0  # wins in a row, or minus the losses in a row
        self.longest_wins = 0
        self.longest_losses = 0
        self.daily_spans: list[list[int]] = []  # [first day, last day]

    @property
    def played(self) -> int:
        return sum(self.placed) + self.given_up

    @property
    def won(self) -> int:
        return self.placed[-1]

    @property
    def rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate."""
        if not self.played:
            return 0.0, 1.0
        pull = _Z_95**2 / self.played
        middle = (self.rate + pull / 2) / (1 + pull)
        reach = (pull * self.rate * (1 - self.rate) + pull**2 / 4) ** 0.5 / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    def add(self, placed: int | None) -> None:
        """Count a game by the cards placed at its ending, or None if it was given up."""
        if placed is None:
            self.given_up += 1
        else:
            self.placed[placed] += 1
        if placed == self.variant.cards:
            self.run = max(self.run, 0) + 1
        else:
            self.run = min(self.run, 0) - 1
        self.longest_wins = max(self.longest_wins, self.run)
        self.longest_losses = max(self.longest_losses, -self.run)

    def add_daily(self, date: int) -> None:
        """Mark a date (YYYYMMDD). Dates may come in any order: clocks change, people travel."""
        first = last = _day(date)
        apart = []
        for span in self.daily_spans:
            if span[0] <= last + 1 and first - 1 <= span[1]:
                first, last = min(first, span[0]), max(last, span[1])
            else:
                apart.append(span)
        self.daily_spans = (apart + [[first, last]])[-_SPANS_KEPT:]

    def daily_streak(self, today: int) -> int:
        """Days in a row with the daily deal. Today's may be still to come."""
        day = _day(today)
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
        }

    @staticmethod
    def from_record(record: Any, variant: Variant) -> Tally:
        expect(type(record) is dict, "the totals")
        tally = Tally(variant)
        tally.given_up = whole_number(record.get("given_up"), 0, MAX_COUNT, "the games given up")
        tally.placed = whole_numbers(record.get("placed"), MAX_COUNT, "the cards placed")
        expect(len(tally.placed) == variant.cards + 1, "the cards placed")
        lost = tally.played - tally.won
        tally.longest_wins = whole_number(record.get("longest_wins"), 0, tally.won, "a run")
        tally.longest_losses = whole_number(record.get("longest_losses"), 0, lost, "a run")
        tally.run = whole_number(
            record.get("run"), -tally.longest_losses, tally.longest_wins, "a run"
        )
        spans = record.get("daily_spans")
        expect(type(spans) is list and len(spans) <= _SPANS_KEPT, "the daily deals")
        tally.daily_spans = [whole_numbers(span, MAX_COUNT, "the daily deals") for span in spans]
        expect(all(len(s) == 2 and s[0] <= s[1] for s in tally.daily_spans), "the daily deals")
        return tally


def _day(date: int) -> int:
    """Days counted from 1 March of year 0 as day 1, so that a leap day ends its year."""
    year, month = divmod(date // 10_000 * 12 + date // 100 % 100 - 3, 12)
    leap_days = year // 4 - year // 100 + year // 400
    return year * 365 + leap_days + (153 * month + 2) // 5 + date % 100
