"""Where each card of a pile lies, and the box round them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.parts import Box
from ..scene.sizes import CARD_HEIGHT, CARD_WIDTH, STRIP

if TYPE_CHECKING:
    from .tableau import Pile

LEAST_STRIP = 44  # Any less, and a rank cannot be read.
THICKNESS = 4  # The cards of a squared pile whose edges show.
LEAST_BOX = 125  # 36 pixels, on the smallest table.


def centres(pile: Pile) -> list[tuple[int, int]]:
    """Bottom card first."""
    count = len(pile.cards)
    if not pile.fan:
        lowest = min(count, THICKNESS) - 1
        return [(pile.x, pile.y + 3 * max(0, lowest - level)) for level in range(count)]
    drops = [0.0]
    for gap in _gaps(count - 1, pile.size, abs(pile.fan)):
        drops.append(drops[-1] + gap)
    start = pile.y - (drops[-1] / 2 if pile.fan < 0 else 0)
    return [(pile.x, int(start + drop)) for drop in drops[:count]]


def box(pile: Pile, cards: list[tuple[int, int]]) -> Box:
    """The box round a pile whose cards have these centres."""
    first, last = (cards[0][1], cards[-1][1]) if pile.fan and cards else (pile.y, pile.y)
    margin = 22 if pile.fan else 6  # Single cards lie close together.
    width = max(LEAST_BOX, int(CARD_WIDTH * pile.size) + margin)
    height = int((CARD_HEIGHT - CARD_WIDTH) * pile.size) + width + last - first
    return Box(pile.x, (first + last) // 2, width, height)


def hides_cards(pile: Pile) -> bool:
    """Whether it is spread, but too tall for every rank to be read."""
    return bool(pile.fan) and (len(pile.cards) - 1) * LEAST_STRIP * pile.size > abs(pile.fan) + 1


def _gaps(count: int, size: float, room: int) -> list[float]:
    """Equal gaps while every rank can be read. After that, the oldest show only their edges."""
    least = LEAST_STRIP * size
    if count * least <= room:
        return [min(STRIP * size, room / count) for _ in range(count)]
    readable = int(room * 0.96 / least)
    edges = count - readable
    return [(room - readable * least) / edges] * edges + [least] * readable
