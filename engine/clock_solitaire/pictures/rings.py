"""The rings that mark what can be played, or the two moves of a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..games.moves import DEAL, split_move
from .cards import outline
from .style import CORAL, GOLD, SHADE

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Ring = Callable[[float, float, float], str]  # from a pile's place and height to its shapes


class Rings:
    """Each is round a top card, a pile's number, or `deal` for the stock."""

    def __init__(self, gold: Sequence[object], dashed: Sequence[object] = ()) -> None:
        self._kinds: list[tuple[Ring, Sequence[object]]] = [(_gold, gold), (_dashed, dashed)]

    def around(self, *names: object) -> list[Ring]:
        return [ring for ring, marked in self._kinds if any(name in marked for name in names)]


def named_in(move: int | str) -> list[object]:
    if isinstance(move, int) or move == DEAL:
        return [move]
    return [part for part in split_move(move) if part]


def _gold(x: float, top: float, height: float) -> str:
    glow = outline(x, top, 7, height, fill=GOLD, opacity=0.3)
    return glow + outline(x, top, 3.5, height, fill=SHADE, stroke=GOLD, stroke_width=3)


def _dashed(x: float, top: float, height: float) -> str:
    return outline(x, top, 8, height, fill="none", stroke=CORAL, stroke_width=4, stroke_dasharray=7)
