"""`clock-solitaire simulate`: its progress bar and its report."""

import json
import sys
import time

from ..games.clock.odds import placed_distribution, win_rate
from ..games.clock.rules import Variant
from ..records.tally import Tally
from .simulate import simulate

BAR_WIDTH = 40


def report(variant: Variant, games: int, seed: int, jobs: int, as_json: bool) -> None:
    tally = Tally(variant)
    started = time.perf_counter()
    try:
        for batch in simulate(variant, games, seed, jobs):
            tally.placed = [so_far + more for so_far, more in zip(tally.placed, batch)]
            filled = "#" * (BAR_WIDTH * tally.played // games)
            _progress(f"[{filled:{BAR_WIDTH}}] {tally.played:,} of {games:,}")
    finally:
        _progress("")
    speed = round(games / (time.perf_counter() - started))
    print(_json(tally, seed, speed) if as_json else _text(tally, seed, speed))


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def _json(tally: Tally, seed: int, speed: int) -> str:
    return json.dumps(
        {
            "variant": tally.variant.id,
            "seed": seed,
            "games": tally.played,
            "wins": tally.won,
            "win_rate": tally.rate,
            "interval_95": tally.interval(),
            "exact": win_rate(tally.variant),
            "histogram": tally.placed,
            "games_per_second": speed,
        }
    )


def _text(tally: Tally, seed: int, speed: int) -> str:
    low, high = tally.interval()
    exact = placed_distribution(tally.variant)
    lines = ["Placed       Games    Share    Exact"]
    for placed, count in enumerate(tally.placed[4:], 4):
        bar = "#" * round(BAR_WIDTH * count / max(tally.placed))
        shares = f"{count / tally.played:8.3%} {exact[placed]:8.3%}"
        lines.append(f"{placed:6} {count:11,} {shares}  {bar}".rstrip())
    return "\n".join(
        [
            *lines,
            "",
            f"Won {tally.won:,} of {tally.played:,} games of {tally.variant.id} (seed {seed})",
            f"Win rate   {tally.rate:.3%} (95% confidence interval {low:.3%} to {high:.3%})",
            f"Exact odds {win_rate(tally.variant):.3%}",
            f"Speed      {speed:,} games a second",
        ]
    )
