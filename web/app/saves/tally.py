"""A player's figures in one variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.scores import Scores

from .calendar import Calendar, Day
from .fields import expect, number, numbers

if TYPE_CHECKING:
    from typing import Any

    from clock_solitaire.games import AnyVariant

    from .sitting import Sitting


class Tally(Scores):
    """Games played and won, runs, cards placed, and days with the daily deal."""

    def __init__(self, variant: AnyVariant) -> None:
        super().__init__(variant)
        self.given_up = 0
        self.run = 0  # wins in a row, or minus the losses in a row
        self.longest_wins = 0
        self.longest_losses = 0
        self.calendar = Calendar({}, variant.goal)

    @property
    def played(self) -> int:
        return sum(self.placed) + self.given_up

    @property
    def best(self) -> int:
        return max([0] + [placed for placed, games in enumerate(self.placed) if games])

    def count(self, sitting: Sitting) -> None:
        """Add a game that has ended or been given up. Only a day's first is in the figures."""
        date = sitting.date
        if sitting.is_counted and not (date and self.calendar.on(date)):
            self.add(sitting.placed)
        if date and sitting.placed is not None:
            day = Day(sitting.placed, not sitting.punctual, sitting.helps, sitting.solved)
            self.calendar.add(date, day)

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

    def copy(self) -> Tally:
        twin = Tally(self.variant)
        twin.given_up, twin.placed, twin.run = self.given_up, list(self.placed), self.run
        twin.longest_wins, twin.longest_losses = self.longest_wins, self.longest_losses
        twin.calendar.months.update(self.calendar.months)
        return twin

    def to_record(self) -> dict[str, Any]:
        return {
            "given_up": self.given_up,
            "placed": self.placed,
            "run": self.run,
            "longest_wins": self.longest_wins,
            "longest_losses": self.longest_losses,
            "months": self.calendar.months,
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
        tally.calendar = Calendar.from_record(record.get("months"), variant.goal)
        return tally
