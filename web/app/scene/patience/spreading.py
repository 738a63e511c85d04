"""Where each card of a heap lies, and the box round them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..sizes import CARD_HEIGHT, CARD_WIDTH, STRIP

if TYPE_CHECKING:
    from .design import Heap

LEAST_STRIP = 44  # Any less, and a rank cannot be read.
THICKNESS = 4  # The cards of a squared heap whose edges show.
LEAST_BOX = 125  # 36 pixels, on the smallest table.


def centres(heap: Heap) -> list[tuple[int, int]]:
    """Bottom card first."""
    count = len(heap.cards)
    if not heap.fan:
        lowest = min(count, THICKNESS) - 1
        return [(heap.x, heap.y + 3 * max(0, lowest - level)) for level in range(count)]
    drops = [0.0]
    for gap in _gaps(count - 1, heap.size, abs(heap.fan)):
        drops.append(drops[-1] + gap)
    start = heap.y - (drops[-1] if heap.fan < 0 else 0)
    return [(heap.x, int(start + drop)) for drop in drops[:count]]


def box(heap: Heap, cards: list[tuple[int, int]]) -> tuple[int, int, int, int]:
    """Its centre, width and height, from `centres`."""
    first, last = (cards[0][1], cards[-1][1]) if heap.fan and cards else (heap.y, heap.y)
    margin = 8 if heap.size < 1.1 else 22  # Small cards lie close together.
    width = max(LEAST_BOX, int(CARD_WIDTH * heap.size) + margin)
    height = int((CARD_HEIGHT - CARD_WIDTH) * heap.size) + width + last - first
    return heap.x, (first + last) // 2, width, height


def _gaps(count: int, size: float, room: int) -> list[float]:
    """Even, while every rank can be read. After that the oldest cards show only their edges."""
    least = LEAST_STRIP * size
    if count * least <= room:
        return [min(STRIP * size, room / count) for _ in range(count)]
    readable = int(room * 0.96 / least)
    return [(room - readable * least) / (count - readable)] * (count - readable) + [
        least
    ] * readable
