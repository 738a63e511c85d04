"""A review's slider, the names of its two moves, and their arrows on the table."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Page

# How far each arrow bows, for its length. They bow apart, in case they share their ends.
BOWS = {"played": -0.22, "better": 0.22}
TAIL, HEAD = 36, 56  # Its line stops this short of the cards' centres.


class ReviewView:
    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self, scene: Scene, last: Scene | None) -> None:
        page, timeline, old = self._page, scene.timeline, last.timeline if last else None
        if not (timeline or old):
            return
        slider = page["moment"]
        if not timeline and page.host.focusIsOn("#moment"):
            page["primary"].focus()
        for name, bow in BOWS.items():
            ends = scene.table.arrows.get(name)
            page[name + "-arrow"].set("d", _arrow(ends[0], ends[1], bow) if ends else None)
        page["played"].say(timeline.played if timeline else "")
        page["better"].say(timeline.better if timeline else "")
        slider.set("max", str(timeline.end) if timeline else None)
        slider.set("aria-valuetext", timeline.name if timeline else None)
        if timeline:
            slider.value = str(timeline.at)
            slider.style(f"--won:{timeline.won};--lost:{timeline.lost};--end:{timeline.end}")
            if not old:
                slider.focus()
        else:
            slider.style("")


def _arrow(start: tuple[int, int], end: tuple[int, int], bow: float) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    bend = (start[0] + across / 2 - bow * down, start[1] + down / 2 + bow * across)
    points = [_towards(start, bend, TAIL), bend, _towards(end, bend, HEAD)]
    return "M{}Q{} {}".format(*[f"{round(x)} {round(y)}" for x, y in points])


def _towards(start: tuple[int, int], aim: tuple[float, float], length: int) -> tuple[float, float]:
    angle = math.atan2(aim[1] - start[1], aim[0] - start[0])
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)
