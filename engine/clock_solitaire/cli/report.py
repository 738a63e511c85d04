"""`clock-solitaire simulate`: its progress bar and its report."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..games.clock.odds import placed_distribution, win_rate
from ..games.clock.rules import Variant
from ..scores import Scores, interval
from ..verdicts import UNKNOWN, UNWINNABLE, VERDICTS
from .console import show_progress
from .simulate import simulate

BAR_WIDTH = 40
PLAYERS = {
    "hints": "The hints",
    "random": "Random play",
    "careful": "Careful play",
    "solver": "The solver",
}


@dataclass
class Run:
    scores: Scores
    seed: int
    strategy: str
    verdicts: Counter[str] = field(default_factory=Counter)
    speed: int = 0

    @property
    def exact_variant(self) -> Variant | None:
        """The exact odds are those of an unattended game."""
        variant = self.scores.variant
        return variant if isinstance(variant, Variant) and self.strategy == "hints" else None


def report(run: Run, games: int, jobs: int, as_json: bool) -> None:
    scores = run.scores
    started = time.perf_counter()
    try:
        for endings in simulate(scores.variant, games, run.seed, jobs, run.strategy):
            for (placed, verdict), count in endings.items():
                scores.placed[placed] += count
                run.verdicts[verdict] += count
            filled = "#" * (BAR_WIDTH * scores.played // games)
            show_progress(f"[{filled:{BAR_WIDTH}}] {scores.played:,} of {games:,}")
    finally:
        show_progress("")
    run.speed = round(games / (time.perf_counter() - started))
    print(_json(run) if as_json else _text(run))


def _json(run: Run) -> str:
    scores = run.scores
    told: dict[str, object] = {
        "variant": scores.variant.id,
        "seed": run.seed,
        "games": scores.played,
        "wins": scores.won,
        "win_rate": scores.rate,
        "interval_95": interval(scores.won, scores.played),
        "exact": win_rate(run.exact_variant) if run.exact_variant else None,
        "histogram": scores.placed,
        "games_per_second": run.speed,
    }
    if run.strategy != "hints":
        told["strategy"] = run.strategy
    if run.strategy == "solver":
        told["verdicts"] = {each: run.verdicts[each] for each in VERDICTS}
    return json.dumps(told)


def _text(run: Run) -> str:
    scores, exact = run.scores, run.exact_variant
    low, high = interval(scores.won, scores.played)
    won = f"{scores.won:,} of {scores.played:,} games of {scores.variant.id} (seed {run.seed})"
    rate = f"Win rate   {scores.rate:.3%} (95% confidence interval {low:.3%} to {high:.3%})"
    if exact:
        histogram = _histogram(scores, 4, placed_distribution(exact))
        summary = [f"Won {won}", rate, f"Exact odds {win_rate(exact):.3%}"]
    else:
        fewest = next(placed for placed, count in enumerate(scores.placed) if count)
        histogram = _histogram(scores, fewest, None)
        summary = [f"{PLAYERS[run.strategy]} won {won}", rate, _rest(run)]
    return "\n".join([*histogram, "", *summary, f"Speed      {run.speed:,} games a second"])


def _rest(run: Run) -> str:
    if run.strategy != "solver":
        return "           Better play may win more."
    return f"The rest   {run.verdicts[UNWINNABLE]:,} unwinnable, {run.verdicts[UNKNOWN]:,} unknown"


def _histogram(scores: Scores, fewest: int, exact: Sequence[float] | None) -> list[str]:
    lines = ["Placed       Games    Share" + ("    Exact" if exact else "")]
    for placed, count in enumerate(scores.placed[fewest:], fewest):
        bar = "#" * round(BAR_WIDTH * count / max(scores.placed))
        shares = f"{count / scores.played:8.3%}" + (f" {exact[placed]:8.3%}" if exact else "")
        lines.append(f"{placed:6} {count:11,} {shares}  {bar}".rstrip())
    return lines
