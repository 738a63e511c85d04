"""All the deals of one variant that have been played here, and what the class has typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import MAX_DEAL, Deal
from clock_solitaire.scores import Scores

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clock_solitaire import State, Variant

MOST_DEALS = 100_000
COLUMNS = ("game", "variant", "deal", "placed", "won", "wins_so_far")
SPACING = 1.03  # between the points of the running rate, which is drawn on a scale of tens


class Trial:
    """Its deals follow from `seed`, so that the scores are all that a tab needs to keep of them."""

    def __init__(self, variant: Variant, seed: int) -> None:
        self.variant, self.seed = variant, seed
        self.number = 0  # of the latest deal
        self._numbers = _deal_numbers(seed)
        self.totals = Scores(variant)
        self.scores = bytearray()
        self.guess: float | None = None
        self.is_revealed = False
        self.class_counts: tuple[int, int] | None = None  # played and won
        self.clocks: list[State] = []
        self._points: list[tuple[int, int]] = []

    @property
    def played(self) -> int:
        return len(self.scores)

    def play(self) -> State:
        self.number = next(self._numbers)
        end = self.variant.start(Deal.numbered(self.number)).finish()
        self._count(end.placed)
        return end

    def skip(self, placed: int) -> None:
        """The next deal, whose score is known."""
        self.number = next(self._numbers)
        self._count(placed)

    def _count(self, placed: int) -> None:
        self.totals.placed[placed] += 1
        self.scores.append(placed)
        is_round = str(self.played).rstrip("0") == "1"
        if is_round or self.played >= self._points[-1][0] * SPACING:
            self._points.append((self.played, self.totals.won))

    def running(self) -> list[tuple[int, int]]:
        """Deals played and won, from the first deal to the latest."""
        earlier = [point for point in self._points if point[0] != self.played]
        return earlier + [(self.played, self.totals.won)] if self.played else []

    def csv(self, separator: str) -> str:
        lines, wins = [separator.join(COLUMNS)], 0
        for index, (placed, number) in enumerate(zip(self.scores, _deal_numbers(self.seed))):
            won = int(placed == self.variant.goal)
            wins += won
            cells = (index + 1, self.variant.id, number, placed, won, wins)
            lines.append(separator.join([str(cell) for cell in cells]))
        return "\r\n".join(lines) + "\r\n"


def _deal_numbers(seed: int) -> Iterator[int]:
    """Lehmer's generator, which gives no number twice."""
    number = seed % (MAX_DEAL - 1) + 1
    while True:
        number = number * 48271 % MAX_DEAL
        yield number
