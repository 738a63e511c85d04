"""Plays many numbered deals on every core."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from ..deals import Deal
from ..games import Patience
from ..simulation import BATCH, batch_of_deals, row
from .workers import share

if TYPE_CHECKING:
    from ..games import AnyVariant

    # Games, by the cards that they placed and the solver's verdict, or None.
    Endings = Counter[tuple[Any, Any]]

# Games in one task, for a game with choices. It is few because each takes a hundred times as long
# as Clock, and the progress bar waits for a task to end.
_SLOW_TASK = 10


def default_games(variant: AnyVariant) -> int:
    return 1000 if isinstance(variant, Patience) else 100_000


def simulate(
    variant: AnyVariant, games: int, seed: int, jobs: int, strategy: str
) -> Iterator[Endings]:
    """Those of each task in turn."""
    size = _SLOW_TASK if isinstance(variant, Patience) else BATCH
    jobs = min(jobs, -(-games // size))
    return share(partial(_play, variant, strategy), _tasks(games, seed, size), jobs)


def _tasks(games: int, seed: int, size: int) -> Iterator[list[int]]:
    for first in range(0, games, BATCH):
        numbers = list(batch_of_deals(seed, first, min(BATCH, games - first)))
        for start in range(0, len(numbers), size):
            yield numbers[start : start + size]


def _play(variant: AnyVariant, strategy: str, numbers: list[int]) -> Endings:
    rows = (row(variant, Deal.numbered(number), strategy) for number in numbers)
    return Counter((each["placed"], each.get("verdict")) for each in rows)
