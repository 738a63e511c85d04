"""The arrows of a loop, as an SVG path on the dial.

Each leaves its hour for the centre, and comes back out at the next. The longer the hop, the
deeper it dips and the wider its ends stand, so that short arrows nest inside long ones.
"""

import math

LOOP_RADIUS = 190
ARROWHEAD = 17


def loop_path(loop: tuple[int, ...]) -> str:
    return "".join(_arrow(hour, loop[(at + 1) % len(loop)]) for at, hour in enumerate(loop))


def _arrow(start: int, end: int) -> str:
    step = (end - start + 5) % 12 - 5
    way = -1 if step < 0 else 1
    # Going back counts as a little longer, so that there and back do not coincide.
    length = abs(step) + (1.4 if step < 0 else 0)
    inset = max(-0.26, 0.42 - 0.2 * length) if step else -0.4
    depth = max(0.12, 0.82 - 0.16 * length) if step else 0.4
    begin, finish = start + way * inset, start + step - way * inset
    points = [_at(begin, 1), _at(begin, depth), _at(finish, depth), _at(finish, 1)]
    (x, y), (from_x, from_y) = points[3], points[2]
    back = math.atan2(from_y - y, from_x - x)
    barbs = [
        (round(x + ARROWHEAD * math.cos(angle)), round(y + ARROWHEAD * math.sin(angle)))
        for angle in (back - 0.6, back + 0.6)
    ]
    numbers = [f"{x} {y}" for x, y in points + [barbs[0], points[3], barbs[1]]]
    return "M{}C{} {} {}M{}L{} {}".format(*numbers)


def _at(hour: float, reach: float) -> tuple[int, int]:
    angle, radius = hour * math.pi / 6, LOOP_RADIUS * reach
    return round(radius * math.sin(angle)), round(-radius * math.cos(angle))
