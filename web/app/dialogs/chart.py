"""A histogram of cards placed against the exact curve, and the same as a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import placed_distribution

from .. import words
from ..browser import append, node

if TYPE_CHECKING:
    from clock_solitaire.tally import Tally

WIDTH, HEIGHT, HEADROOM = 520, 200, 8
_curves: dict[str, list[float]] = {}


def draw_chart(name: str, tally: Tally) -> None:
    cards, games, curve = tally.variant.cards, sum(tally.placed), _curve(tally)
    shares = [count / games if games else 0 for count in tally.placed]
    step, scale = WIDTH / cards, (HEIGHT - HEADROOM) / max(shares + curve)

    def bar(placed: int) -> str:
        top = round(HEIGHT - shares[placed] * scale)
        return f"M{round((placed - 1) * step) + 1} {HEIGHT}V{top}h{int(step) - 2}V{HEIGHT}z"

    points = [
        f"{(n - 0.5) * step:.1f} {HEIGHT - curve[n] * scale:.1f}" for n in range(1, cards + 1)
    ]
    node(f"{name}-bars").set("d", "".join(bar(n) for n in range(1, cards) if shares[n]))
    node(f"{name}-wins").set("d", bar(cards))
    node(f"{name}-curve").set("d", "M" + "L".join(points))
    node(f"{name}-middle").say(str(cards // 2))
    node(f"{name}-most").say(str(cards))
    node(f"{name}-chart").set("aria-label", words.chart(games, _mean(shares), _mean(curve)))


def fill_table(name: str, tally: Tally) -> None:
    cards, games, curve = tally.variant.cards, sum(tally.placed), _curve(tally)
    body = node(f"{name}-rows").element
    body.replaceChildren()
    bands = [(first, min(first + 3, cards - 1)) for first in range(4, cards, 4)] + [(cards, cards)]
    for first, last in bands:
        row = append(body, "tr")
        append(row, "td", words.band(first, last))
        append(row, "td", str(sum(tally.placed[first : last + 1])))
        append(row, "td", words.decimal(games * sum(curve[first : last + 1]), 1))


def _curve(tally: Tally) -> list[float]:
    if tally.variant.id not in _curves:
        _curves[tally.variant.id] = placed_distribution(tally.variant)
    return _curves[tally.variant.id]


def _mean(shares: list[float]) -> float:
    return sum(placed * share for placed, share in enumerate(shares))
