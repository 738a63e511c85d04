"""Plays many numbered deals on every core."""

import random
from collections.abc import Iterator
from functools import partial

from ..deals import MAX_DEAL, Deal
from ..games.clock.rules import Variant
from .workers import share

# Each batch has its own generator, so the result does not depend on the number of cores.
BATCH = 2000


def simulate(variant: Variant, games: int, seed: int, jobs: int) -> Iterator[list[int]]:
    """For each batch in turn, how many of its games ended with n cards placed, at index n."""
    firsts = range(0, games, BATCH)
    return share(partial(_play_batch, variant, games, seed), firsts, min(jobs, len(firsts)))


def _play_batch(variant: Variant, games: int, seed: int, first: int) -> list[int]:
    generator = random.Random(f"{seed}:{first}")
    placed = [0] * (variant.goal + 1)
    for _ in range(min(BATCH, games - first)):
        # Only `random()` is promised to give the same numbers in every Python.
        deal = Deal.numbered(1 + int(generator.random() * MAX_DEAL))
        placed[variant.start(deal).finish().placed] += 1
    return placed
