"""The solver: how many numbered deals it decides."""

import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from clock_solitaire import Game, solve
from clock_solitaire.status import UNKNOWN

DEALS = 50


class Decided(NamedTuple):
    share: float
    milliseconds: float  # of the processor, for a deal on average
    megabytes: float  # the most that a process held


def decided(variant: str) -> Decided:
    with ProcessPoolExecutor() as pool:
        games = [Game(deal, variant) for deal in range(1, DEALS + 1)]
        verdicts, seconds, megabytes = zip(*pool.map(_solve, games), strict=True)
    return Decided(1 - verdicts.count(UNKNOWN) / DEALS, 1000 * sum(seconds) / DEALS, max(megabytes))


def _solve(game: Game) -> tuple[str, float, float]:
    started = time.process_time()
    verdict = solve(game).verdict
    return verdict, time.process_time() - started, _peak_megabytes()


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return math.nan  # It has no `resource`.
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024**2 if sys.platform == "darwin" else 1024)
