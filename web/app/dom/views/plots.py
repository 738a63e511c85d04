"""What charts share: a box of fixed units, lines in it, and ticks beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words.figures import percent

if TYPE_CHECKING:
    from ..page import Node

WIDTH, HEIGHT = 520, 200
TOPS = (0.04, 0.08, 0.12, 0.2, 0.4, 0.6, 0.8, 1)  # Each divides into four whole percentages.


def line(points: list[tuple[float, float]]) -> str | None:
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points]) if points else None


def draw_ticks(axis: Node, ticks: list[tuple[float, str]]) -> None:
    """A tick is its place along the axis, from 0 to 1, and its label."""
    if axis.get("data-ticks") != str(ticks):
        axis.set("data-ticks", str(ticks))
        axis.clear()
        for share, label in ticks:
            axis.append("span", label).style(f"--at:{share:.4f}")


def draw_y_axis(axis: Node, highest: float) -> float:
    """Returns the value at the top of the axis."""
    top = next(top for top in TOPS if top >= highest)
    draw_ticks(axis, [(step / 4, percent(top * step / 4, 0)) for step in range(5)])
    return top
