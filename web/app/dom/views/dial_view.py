"""What lies under the cards: the table, its beds, and the clock face with its hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...scene.parts import Dial, Scene
    from ..page import Page

CENTRE = 13


class DialView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._hours = page.all(".hour")
        self._slots = page.all(".slot")
        self._hand_at = 0  # In hours, and not wrapped, so that the hand goes the short way.

    def draw(self, scene: Scene, last: Scene | None) -> None:
        dial, old = scene.table.dial, last.table.dial if last else None
        if dial != old or not last:
            self._draw_dial(dial, old)
        self._page["beds"].set("d", scene.table.beds)
        width, height = scene.room.width, scene.room.height
        x, y = dial.centre if dial else (0, 0)
        self._page["table"].style(f"--table-w:{width};--table-h:{height};--dial-x:{x};--dial-y:{y}")
        if last is None or scene.room != last.room:
            for name in ("felt", "arrows"):
                self._page[name].set("viewBox", f"{-width // 2} {-height // 2} {width} {height}")

    def _draw_dial(self, dial: Dial | None, old: Dial | None) -> None:
        hours = dial.hours if dial else []
        for index, slot in enumerate(self._slots):
            placed, is_finished = hours[index] if index < len(hours) else (0, False)
            slot.set("data-up", str(placed))
            if index < len(self._hours):
                self._hours[index].set("data-up", str(placed))
                self._hours[index].flag("data-finished", is_finished)
        self._point_at(dial.pointing if dial else CENTRE)
        loop = dial.loop if dial else ()
        if loop != (old.loop if old else ()):
            from .loop_arrows import loop_path

            self._page["loop"].set("d", loop_path(loop) or None)

    def _point_at(self, pile: int) -> None:
        is_an_hour = pile != CENTRE
        if is_an_hour:
            self._hand_at += (pile - self._hand_at + 5) % 12 - 5
        turn = f"rotate({self._hand_at * 30}deg)"
        self._page["hand"].style(f"transform:{turn} scale({1 if is_an_hour else 0})")
