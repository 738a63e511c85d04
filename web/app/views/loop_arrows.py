"""The arrows of a loop, as an SVG path on the dial."""

import math

LOOP_RADIUS = 186
ARROWHEAD = 22


def loop_path(loop: tuple[int, ...]) -> str:
    return "".join(_arrow(hour, loop[(at + 1) % len(loop)]) for at, hour in enumerate(loop))


def _arrow(start: int, end: int) -> str:
    """A curve from one hour to another, bowed so that there and back do not coincide."""
    if start == end:
        points = [
            _at(start + 0.4, 1),
            _at(start + 1.7, 0.3),
            _at(end - 1.7, 0.3),
            _at(end - 0.4, 1),
        ]
    else:
        (x0, y0), (x1, y1) = _at(start, 1), _at(end, 1)
        length = math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        along, across = (x1 - x0) / length, (y1 - y0) / length
        points = [
            (round(x0 + along * far - across * bow), round(y0 + across * far + along * bow))
            for far, bow in ((14, 8), (length / 3, 26), (length * 2 / 3, 26), (length - 18, 10))
        ]
    (x, y), (from_x, from_y) = points[3], points[2]
    back = math.atan2(from_y - y, from_x - x)
    barbs = [
        (round(x + ARROWHEAD * math.cos(angle)), round(y + ARROWHEAD * math.sin(angle)))
        for angle in (back - 0.5, back + 0.5)
    ]
    numbers = [f"{x} {y}" for x, y in points + [barbs[0], points[3], barbs[1]]]
    return "M{}C{} {} {}M{}L{} {}".format(*numbers)


def _at(hour: float, reach: float) -> tuple[int, int]:
    angle, radius = hour * math.pi / 6, LOOP_RADIUS * reach
    return round(radius * math.sin(angle)), round(-radius * math.cos(angle))
