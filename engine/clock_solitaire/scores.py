"""How many games of one variant ended with each score."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .games import AnyVariant

_Z_95 = 1.959963984540054


class Scores:
    def __init__(self, variant: AnyVariant) -> None:
        self.variant = variant
        self.placed = [0] * (variant.goal + 1)  # finished games, by cards placed

    @property
    def played(self) -> int:
        return sum(self.placed)

    @property
    def won(self) -> int:
        return self.placed[-1]

    @property
    def rate(self) -> float:
        return self.won / self.played if self.played else 0.0


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a win rate."""
    if not games:
        return 0.0, 1.0
    rate, pull = wins / games, _Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = (pull * rate * (1 - rate) + pull**2 / 4) ** 0.5 / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)
