"""Which pile a dragged card was dropped on. It goes by the card, and not by the pointer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.sizes import NUMERALS_RADIUS, on_circle

if TYPE_CHECKING:
    from ...scene.parts import Box, Drag, Table
    from ...session.actions import Action

    Point = tuple[float, float]

CARD_SHAPE = 1.4  # A pile that is taller than this, for its width, is a column.
# A pile is plainly the one meant when every other is at least this many times as far away.
CLEAR_MARGIN = 1.5
INSIDE = 0.44  # of a pile's size, from its centre. Any further is its very edge.


def drop(table: Table, drag: Drag, moved: Point, pointer: Point) -> Action | None:
    """What happens to a card that is let go, having moved so far across and down. Table units."""
    x, y = _seat(table.piles[drag.pile].box, table.cards[drag.card].y)
    card = (x + moved[0], y + moved[1])
    by_distance = sorted([(_distance(table, number, card), number) for number in table.piles])
    least, nearest = by_distance[0]
    width = table.piles[nearest].box.width
    if least > width:  # It is off the piles.
        return drag.put_back
    rivals = [number for away, number in by_distance if away <= least * CLEAR_MARGIN]
    pointed = [number for number in table.piles if _holds(table.piles[number].box, pointer)]
    # Between two piles, the pointer settles it.
    meant = [number for number in rivals if number in pointed or len(rivals) == 1]
    if len(meant) == 1 and meant[0] in drag.moves:
        return drag.moves[meant[0]]
    # A doubt moves nothing, and is never called a mistake.
    if any(number in drag.moves for number in rivals + pointed):
        return drag.put_back
    return drag.refusals.get(nearest, drag.put_back)


def _holds(box: Box, point: Point) -> bool:
    across, down = abs(point[0] - box.x) / box.width, abs(point[1] - box.y) / box.height
    return max(across, down) <= INSIDE


def _seat(box: Box, y: float) -> Point:
    """Where a card at height `y` would lie on this pile: its centre, or along a column."""
    slack = max(0, box.height - CARD_SHAPE * box.width) / 2
    return box.x, min(box.y + slack, max(box.y - slack, y))


def _distance(table: Table, number: int, point: Point) -> float:
    """From a pile, or from its numeral on the dial, which stands for it."""
    seats = [_seat(table.piles[number].box, point[1])]
    if table.dial and number <= 12:
        x, y = on_circle(number, NUMERALS_RADIUS)
        seats.append((x + table.dial.centre[0], y + table.dial.centre[1]))
    return min([distance(point, seat) for seat in seats])


def distance(a: Point, b: Point) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
