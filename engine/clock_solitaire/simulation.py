"""Many deals, each played to its end. The page does not load this."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from .deals import MAX_DEAL, Deal, as_deal, whole_number
from .errors import ClockError, wrong_type
from .games import as_variant
from .solver import solving, to_the_end
from .status import WON
from .strategies import finished, following, read_strategy
from .unseen import checked_seed
from .verdicts import SEARCH_LIMIT, WINNABLE

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .games import AnyVariant
    from .strategies import Strategy

# Each batch has its own generator, so that batches can be shared among processes.
BATCH = 2000


def batch_of_deals(seed: int, first: int, size: int) -> Iterator[int]:
    """The deal numbers of the batch that begins with game `first`, a multiple of `BATCH`."""
    generator = random.Random(f"{seed}:{first}")
    for _ in range(size):
        # Only `random()` is promised to give the same numbers in every Python.
        yield 1 + int(generator.random() * MAX_DEAL)


def rows(
    games: int | Iterable[Deal | int],
    variant: AnyVariant | str,
    seed: int | None,
    strategy: Strategy,
) -> list[dict[str, object]]:
    played = as_variant(variant)
    deals = _deals(games, random.getrandbits(31) if seed is None else checked_seed(seed))
    strategy = strategy if callable(strategy) else read_strategy(strategy)
    return [row(played, as_deal(deal), strategy) for deal in deals]


def _deals(games: int | Iterable[Deal | int], seed: int) -> Iterable[Deal | int]:
    count = whole_number(games)
    if count is not None and 0 <= count <= MAX_DEAL:
        return (
            number
            for first in range(0, count, BATCH)
            for number in batch_of_deals(seed, first, min(BATCH, count - first))
        )
    if not isinstance(games, Iterable) or isinstance(games, (str, bytes, Mapping, Deal)):
        expected = f"a number of games from 0 to {MAX_DEAL:,}, or a list of deals"
        raise wrong_type(ClockError, expected, games)
    return [as_deal(deal) for deal in games]  # A bad one is found before any is played.


def row(variant: AnyVariant, deal: Deal, strategy: Strategy) -> dict[str, object]:
    start, more = variant.start(deal), {}
    if strategy == "hints":
        end = start.finish()
    elif strategy == "solver":
        verdict, moves, _searched = to_the_end(solving(start, SEARCH_LIMIT))
        end = finished(start, following(moves))
        more["verdict"] = WINNABLE if end.status == WON else verdict
    else:
        end = finished(start, strategy, deal)
    told = {"deal": deal.number, "variant": variant.id, "won": end.status == WON}
    return told | {"placed": end.placed, "last": str(end.last) if end.last else None} | more
