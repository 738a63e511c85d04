"""All the deals of one variant that have been played here, and what the class has typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.scores import Scores

if TYPE_CHECKING:
    from clock_solitaire import Deal, State, Variant

MOST_DEALS = 100_000
COLUMNS = ("game", "variant", "deal", "placed", "won", "wins_so_far")
SPACING = 1.03  # between the points of the running rate, which is drawn on a scale of tens


class Trial:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.totals = Scores(variant)
        self.numbers: list[int | None] = []
        self.scores = bytearray()
        self.guess: float | None = None
        self.is_revealed = False
        self.class_counts: tuple[int, int] | None = None  # played and won
        self.clocks: list[State] = []
        self._points: list[tuple[int, int]] = []

    @property
    def played(self) -> int:
        return len(self.scores)

    def play(self, deal: Deal) -> State:
        end = self.variant.start(deal).finish()
        self.totals.placed[end.placed] += 1
        self.numbers.append(deal.number)
        self.scores.append(end.placed)
        is_round = str(self.played).rstrip("0") == "1"
        if is_round or self.played >= self._points[-1][0] * SPACING:
            self._points.append((self.played, self.totals.won))
        return end

    def running(self) -> list[tuple[int, int]]:
        """Deals played and won, from the first deal to the latest."""
        earlier = [point for point in self._points if point[0] != self.played]
        return earlier + [(self.played, self.totals.won)] if self.played else []

    def csv(self, separator: str) -> str:
        lines, wins = [separator.join(COLUMNS)], 0
        for index, placed in enumerate(self.scores):
            won = int(placed == self.variant.goal)
            wins += won
            cells = (index + 1, self.variant.id, self.numbers[index], placed, won, wins)
            lines.append(separator.join([str(cell) for cell in cells]))
        return "\r\n".join(lines) + "\r\n"
