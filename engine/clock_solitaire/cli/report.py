"""`clock-solitaire simulate`: its progress bar and its report."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..games.clock.odds import placed_distribution, win_rate
from ..games.clock.rules import Variant
from ..records.tally import Tally
from .simulate import simulate

if TYPE_CHECKING:
    from ..games import AnyVariant

BAR_WIDTH = 40


def report(variant: AnyVariant, games: int, seed: int, jobs: int, as_json: bool) -> None:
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
            "exact": win_rate(tally.variant) if isinstance(tally.variant, Variant) else None,
            "histogram": tally.placed,
            "games_per_second": speed,
        }
    )


def _text(tally: Tally, seed: int, speed: int) -> str:
    variant = tally.variant
    low, high = tally.interval()
    won = f"{tally.won:,} of {tally.played:,} games of {variant.id} (seed {seed})"
    rate = f"Win rate   {tally.rate:.3%} (95% confidence interval {low:.3%} to {high:.3%})"
    if isinstance(variant, Variant):
        histogram = _histogram(tally, 4, placed_distribution(variant))
        summary = [f"Won {won}", rate, f"Exact odds {win_rate(variant):.3%}"]
    else:
        fewest = next(placed for placed, count in enumerate(tally.placed) if count)
        histogram = _histogram(tally, fewest, None)
        summary = [f"The hints won {won}", rate, "           Better play may win more."]
    return "\n".join([*histogram, "", *summary, f"Speed      {speed:,} games a second"])


def _histogram(tally: Tally, fewest: int, exact: Sequence[float] | None) -> list[str]:
    lines = ["Placed       Games    Share" + ("    Exact" if exact else "")]
    for placed, count in enumerate(tally.placed[fewest:], fewest):
        bar = "#" * round(BAR_WIDTH * count / max(tally.placed))
        shares = f"{count / tally.played:8.3%}" + (f" {exact[placed]:8.3%}" if exact else "")
        lines.append(f"{placed:6} {count:11,} {shares}  {bar}".rstrip())
    return lines
