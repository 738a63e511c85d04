"""Every day's result in one game, for good. A month is one short text, so that years load fast."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .dates import add_days
from .fields import DIGITS, expect, has_only
from .sitting import known_helps

if TYPE_CHECKING:
    from typing import Any

# A day is its score and then its marks, such as 45 or 11LSA: late, solved, and a sitting's helps.
NOT_PLAYED, NO_SCORE, LATE, SOLVED = "-", "?", "L", "S"
_MARKS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # Those that we don't know are a later release's.
_LONGEST_MONTH = 31 * 10


class Day:
    def __init__(
        self, placed: int | None, is_late: bool = False, helps: str = "", is_solved: bool = False
    ) -> None:
        self.placed = placed  # None if an earlier format had not kept the score
        self.is_late = is_late  # Then it is no part of a streak.
        self.helps = helps
        self.is_solved = is_solved  # It was lost, and then won at a later try.

    def joined(self, later: Day) -> Day:
        """The first result stands. A later one can only make the day punctual, or solved."""
        first = later if self.placed is None else self
        is_late, is_solved = self.is_late and later.is_late, self.is_solved or later.is_solved
        return Day(first.placed, is_late, first.helps, is_solved)

    def __str__(self) -> str:
        score = NO_SCORE if self.placed is None else str(self.placed)
        return score + LATE * self.is_late + SOLVED * self.is_solved + self.helps


class Calendar:
    def __init__(self, months: dict[str, str], goal: int) -> None:
        self.months = months  # by YYYYMM, its days from the first, with spaces between
        self._goal = goal

    def on(self, date: int) -> Day | None:
        text = self._days(date // 100)[date % 100 - 1]
        if text == NOT_PLAYED:
            return None
        score = text.rstrip(_MARKS)
        is_score = score.isdigit() and int(score, 10) <= self._goal
        placed = int(score, 10) if is_score else None
        return Day(placed, LATE in text, known_helps(text), SOLVED in text)

    def add(self, date: int, day: Day) -> None:
        """Dates may come in any order: clocks change, and people travel."""
        days, earlier = self._days(date // 100), self.on(date)
        days[date % 100 - 1] = str(earlier.joined(day) if earlier else day)
        self.months[str(date // 100)] = month_text(days)

    def join(self, other: Calendar) -> None:
        """Add all the other's days. Where both have one, the result here stands."""
        for month, text in other.months.items():
            if self.months.setdefault(month, text) != text:
                for date in range(int(month, 10) * 100 + 1, int(month, 10) * 100 + 32):
                    if day := other.on(date):
                        self.add(date, day)

    def punctual_days(self, date: int) -> set[int]:
        """Of that month's days up to that date, those that count towards a streak."""
        days = enumerate(self._days(date // 100)[: date % 100], 1)
        return {day for day, text in days if text != NOT_PLAYED and LATE not in text}

    def first_date(self) -> int:
        """The first of its first month, or 0 if it is empty."""
        return int(min(self.months), 10) * 100 + 1 if self.months else 0

    def last_date(self) -> int:
        """Or 0, if it is empty."""
        month = max(self.months) if self.months else ""
        return int(month, 10) * 100 + len(self.months[month].split()) if month else 0

    def _days(self, month: int) -> list[str]:
        return (self.months.get(str(month), "").split() + [NOT_PLAYED] * 31)[:31]

    @staticmethod
    def from_record(months: Any, goal: int) -> Calendar:
        """Checked a whole text at a time, since ten years of days would slow the start."""
        expect(type(months) is dict and set(map(type, months.values())) <= {str}, "months")
        expect(set(map(len, months)) <= {6} and has_only(DIGITS, months), "months")
        expect(max([0] + list(map(len, months.values()))) <= _LONGEST_MONTH, "months")
        allowed = " " + DIGITS + NOT_PLAYED + NO_SCORE + _MARKS
        expect(has_only(allowed, months.values()), "months")
        return Calendar(months, goal)


def streak(calendars: list[Calendar], today: int) -> int:
    """Days in a row with a punctual game. Today's may be still to come, or tomorrow's done."""
    if not (days := _run_until(calendars, today)):
        return _run_until(calendars, add_days(today, -1))
    return days + is_punctual(calendars, add_days(today, 1))


def is_punctual(calendars: list[Calendar], date: int) -> bool:
    """Whether any game makes that day count towards a streak."""
    days = [calendar.on(date) for calendar in calendars]
    return any(day and not day.is_late for day in days)


def _run_until(calendars: list[Calendar], date: int) -> int:
    """A month at a time, since the start may count years."""
    count = 0
    while True:
        days: set[int] = set()
        for calendar in calendars:
            if len(days) < date % 100:
                days |= calendar.punctual_days(date)
        for day in range(date % 100, 0, -1):
            if day not in days:
                return count
            count += 1
        date = add_days(date, -(date % 100))


def month_text(days: list[str]) -> str:
    return " ".join(days).rstrip(" " + NOT_PLAYED)
