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
    # Between two piles, a pointer in the middle of the nearer one settles it.
    is_clear = rivals == [nearest] or _distance(table, nearest, pointer) < width / 3
    if is_clear and nearest in drag.moves:
        return drag.moves[nearest]
    # A doubt moves nothing. If the card may have been meant for a wrong pile, say why not.
    wrong = [] if nearest == drag.pile else [n for n in rivals if n in drag.refusals]
    return drag.refusals[wrong[0]] if wrong else drag.put_back


def _seat(box: Box, y: float) -> Point:
    """Where a card at height `y` would lie on this pile: its centre, or along a column."""
    slack = max(0, box.height - CARD_SHAPE * box.width) / 2
    return box.x, min(box.y + slack, max(box.y - slack, y))


def _distance(table: Table, number: int, point: Point) -> float:
    """From a pile, or from its numeral on the dial, which stands for it."""
    seats = [_seat(table.piles[number].box, point[1])]
    if table.dial and number <= 12:
        seats.append(on_circle(number, NUMERALS_RADIUS))
    return min([distance(point, seat) for seat in seats])


def distance(a: Point, b: Point) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
