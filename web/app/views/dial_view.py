"""The clock face: its hand, each hour's progress, and the lines drawn under the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.parts import Track

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..scene.parts import Scene

NO_HOURS = [(0, False)] * 13
NO_TRACK = Track(None, 0, None, None)


class DialView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._hours = page.all(".hour")
        self._slots = page.all(".slot")
        self._hand_at = 0  # In hours, and not wrapped, so that the hand goes the short way.

    def draw(self, scene: Scene, last: Scene | None) -> None:
        dial, old = scene.table.dial, last.table.dial if last else None
        hours, before = dial.hours + NO_HOURS, old.hours + NO_HOURS if old else None
        for index, slot in enumerate(self._slots):
            if before is None or hours[index] != before[index]:
                placed, is_finished = hours[index]
                slot.set("data-up", str(placed))
                for hour in self._hours[index : index + 1]:
                    hour.set("data-up", str(placed))
                    hour.flag("data-finished", is_finished)
        self._point_at(dial.pointing)
        if scene.table.track != (last.table.track if last else None):
            track = scene.table.track or NO_TRACK
            self._page["track"].style(f"--lane:{track.width}" if track.width else "")
            self._page["track-banks"].set("d", track.lane)
            self._page["track-lane"].set("d", track.lane)
            self._page["track-arrows"].set("d", track.arrows)
            self._page["track-beds"].set("d", track.beds)
        if dial.loop != (old.loop if old else ()):
            from .loop_arrows import loop_path

            self._page["loop"].set("d", loop_path(dial.loop) or None)

    def _point_at(self, pile: int) -> None:
        is_an_hour = pile <= 12
        if is_an_hour:
            self._hand_at += (pile - self._hand_at + 5) % 12 - 5
        turn = f"rotate({self._hand_at * 30}deg)"
        self._page["hand"].style(f"transform:{turn} scale({1 if is_an_hour else 0.3})")
