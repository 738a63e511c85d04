"""The exact distribution of cards placed, worked out once for each variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import VARIANTS, placed_distribution

if TYPE_CHECKING:
    from clock_solitaire.games import AnyVariant

_curves: dict[str, list[float]] = {}


def curve(variant: AnyVariant) -> list[float]:
    """Empty for a game with choices."""
    if variant.id not in _curves:
        _curves[variant.id] = placed_distribution(variant) if variant in VARIANTS else []
    return _curves[variant.id]


def average(shares: list[float]) -> float:
    return sum([placed * share for placed, share in enumerate(shares)])
