"""Plays many numbered deals on every core."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ..deals import Deal
from ..games import Patience
from ..simulation import BATCH, batch_of_deals
from .workers import share

if TYPE_CHECKING:
    from ..games import AnyVariant

# Games in one task, for a game with choices. It is few because each takes a hundred times as long
# as Clock, and the progress bar and Ctrl-C both wait for a task to end.
_SLOW_TASK = 10


def default_games(variant: AnyVariant) -> int:
    return 1000 if isinstance(variant, Patience) else 100_000


def simulate(variant: AnyVariant, games: int, seed: int, jobs: int) -> Iterator[list[int]]:
    """For each task in turn, how many of its games ended with n cards placed, at index n."""
    size = _SLOW_TASK if isinstance(variant, Patience) else BATCH
    jobs = min(jobs, -(-games // size))
    return share(partial(_play, variant), _tasks(games, seed, size), jobs)


def _tasks(games: int, seed: int, size: int) -> Iterator[list[int]]:
    for first in range(0, games, BATCH):
        numbers = list(batch_of_deals(seed, first, min(BATCH, games - first)))
        for start in range(0, len(numbers), size):
            yield numbers[start : start + size]


def _play(variant: AnyVariant, numbers: list[int]) -> list[int]:
    placed = [0] * (variant.goal + 1)
    for number in numbers:
        placed[variant.start(Deal.numbered(number)).finish().placed] += 1
    return placed
