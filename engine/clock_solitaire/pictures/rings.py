"""The rings that mark what can be played, or the two moves of a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import outline
from .style import CORAL, GOLD, SHADE

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    Ring = Callable[[float, float, float], str]  # from a pile's place and height to its shapes


class Rings:
    """Each is round what a move names: a top card, a pile by its number, or the stock."""

    def __init__(self, gold: Iterable[object], dashed: Iterable[object] = ()) -> None:
        self._names = {_gold: set(map(str, gold)), _dashed: set(map(str, dashed))}

    def around(self, *names: object) -> list[Ring]:
        return [ring for ring, marked in self._names.items() if marked & set(map(str, names))]


def _gold(x: float, top: float, height: float) -> str:
    glow = outline(x, top, 7, height, fill=GOLD, opacity=0.3)
    return glow + outline(x, top, 3.5, height, fill=SHADE, stroke=GOLD, stroke_width=3)


def _dashed(x: float, top: float, height: float) -> str:
    return outline(x, top, 8, height, fill="none", stroke=CORAL, stroke_width=4, stroke_dasharray=7)
