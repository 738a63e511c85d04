"""The solver: how many numbered deals it decides, and how many lost games a review explains."""

import itertools
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from clock_solitaire import Game, review, solve
from clock_solitaire.status import LOST
from clock_solitaire.verdicts import UNKNOWN, UNWINNABLE

DEALS = 50
LOST_GAMES, REVIEW_LIMIT = 20, 10_000


class Decided(NamedTuple):
    share: float
    milliseconds: float  # of the processor, for a deal on average
    megabytes: float  # the most that a process held


def decided(variant: str) -> Decided:
    with ProcessPoolExecutor() as pool:
        games = [Game(deal, variant) for deal in range(1, DEALS + 1)]
        verdicts, seconds, megabytes = zip(*pool.map(_solve, games), strict=True)
    return Decided(1 - verdicts.count(UNKNOWN) / DEALS, 1000 * sum(seconds) / DEALS, max(megabytes))


def reviewed(variant: str) -> tuple[float, float]:
    """Of the first games that the default moves lose: the share proved, and the mean seconds."""
    games = (Game(deal, variant) for deal in itertools.count(1))
    lost = itertools.islice((game for game in games if game.finish().status == LOST), LOST_GAMES)
    with ProcessPoolExecutor() as pool:
        proved, seconds = zip(*pool.map(_review, lost), strict=True)
    return sum(proved) / LOST_GAMES, sum(seconds) / LOST_GAMES


def _review(game: Game) -> tuple[bool, float]:
    started = time.process_time()
    found = review(game, REVIEW_LIMIT)
    return found.proven or found.verdict == UNWINNABLE, time.process_time() - started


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
