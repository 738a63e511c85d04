"""The clock face: its hand, each hour's progress, and the loop that explains a loss."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from clock_solitaire.cards import KING

from .browser import node, nodes

if TYPE_CHECKING:
    from .play import Play

LOOP_RADIUS = 186
ARROWHEAD = 22


class Dial:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._hours = nodes(".hour")
        self._slots = nodes(".slot")
        self._hand_at = 0  # In hours, and not wrapped, so that the hand goes the short way.
        self._drawn: dict[int, object] = {}
        self._transform = ""

    def draw(self, change: str) -> None:
        play, state = self._play, self._play.state
        for index, pile in enumerate(state.face_up):
            up = len(pile)
            look = (up, up == 4 and not state.face_down[index])
            if self._drawn.get(index) != look:
                self._drawn[index] = look
                self._slots[index].set("data-up", str(up))
                for hour in self._hours[index : index + 1]:
                    hour.set("data-up", str(up))
                    hour.flag("data-finished", look[1])
        live = play.hand.rank if play.hand else state.live
        # Pointing at the centre draws the hand in, which gives a learner no wrong hint.
        self._point_at(KING if play.hints_hidden else live if play.left else 12)
        node("loop").set("d", _loop_path(play.loop))

    def _point_at(self, pile: int) -> None:
        if pile != KING:
            self._hand_at += (pile - self._hand_at + 5) % 12 - 5
        transform = f"rotate({self._hand_at * 30}deg) scale({0.3 if pile == KING else 1})"
        if transform != self._transform:
            self._transform = node("hand").element.style.transform = transform


def _loop_path(loop: tuple[int, ...]) -> str:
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
