"""Plays many numbered deals on every core."""

import os
import random
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from ..deals import MAX_DEAL, Deal
from ..games.clock.rules import Variant

# Each batch has its own generator, so the result does not depend on the number of cores.
BATCH = 2000


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(variant: Variant, games: int, seed: int, jobs: int) -> Iterator[list[int]]:
    """For each batch in turn, how many of its games ended with n cards placed, at index n."""
    jobs = min(jobs, -(-games // BATCH))
    with ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_parent) as pool:
        # A short queue, because `map` would hold every batch at once.
        pending: deque[Future[list[int]]] = deque()
        for first in range(0, games, BATCH):
            size = min(BATCH, games - first)
            pending.append(pool.submit(_play_batch, variant, size, f"{seed}:{first}"))
            if len(pending) > 2 * jobs:
                yield pending.popleft().result()
        for batch in pending:
            yield batch.result()


def _play_batch(variant: Variant, games: int, seed: str) -> list[int]:
    generator = random.Random(seed)
    placed = [0] * (variant.goal + 1)
    for _ in range(games):
        # Only `random()` is promised to give the same numbers in every Python.
        deal = Deal.numbered(1 + int(generator.random() * MAX_DEAL))
        placed[variant.start(deal).finish().placed] += 1
    return placed


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
