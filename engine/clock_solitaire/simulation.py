"""Many deals, each played to its end. The page does not load this."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from .deals import MAX_DEAL, whole_number
from .errors import ClockError, wrong_type
from .games import as_variant
from .status import WON

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .games import AnyVariant

# Each batch has its own generator, so that batches can be shared among processes.
BATCH = 2000


def batch_of_deals(seed: int, first: int, size: int) -> Iterator[int]:
    """The deal numbers of the batch that begins with game `first`, a multiple of `BATCH`."""
    generator = random.Random(f"{seed}:{first}")
    for _ in range(size):
        # Only `random()` is promised to give the same numbers in every Python.
        yield 1 + int(generator.random() * MAX_DEAL)


def rows(games: int, variant: AnyVariant | str, seed: int | None) -> list[dict[str, object]]:
    count, played = whole_number(games), as_variant(variant)
    if count is None or not 0 <= count <= MAX_DEAL:
        raise wrong_type(ClockError, f"a number of games from 0 to {MAX_DEAL:,}", games)
    chosen = random.getrandbits(31) if seed is None else whole_number(seed)
    if chosen is None:
        raise wrong_type(ClockError, "a whole number for the seed", seed)
    return [
        _row(played, number)
        for first in range(0, count, BATCH)
        for number in batch_of_deals(chosen, first, min(BATCH, count - first))
    ]


def _row(variant: AnyVariant, number: int) -> dict[str, object]:
    end = variant.start(number).finish()
    won, last = end.status == WON, str(end.last) if end.last else None
    return {"deal": number, "variant": variant.id, "won": won, "placed": end.placed, "last": last}
