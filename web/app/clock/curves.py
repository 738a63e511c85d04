"""The exact distribution of cards placed, worked out once for each variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import placed_distribution

if TYPE_CHECKING:
    from clock_solitaire import Variant

_curves: dict[str, list[float]] = {}


def curve(variant: Variant) -> list[float]:
    if variant.id not in _curves:
        _curves[variant.id] = placed_distribution(variant)
    return _curves[variant.id]


def average(shares: list[float]) -> float:
    return sum([placed * share for placed, share in enumerate(shares)])
