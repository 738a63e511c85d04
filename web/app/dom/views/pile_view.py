"""The buttons over the piles: their names, places and marks, and one roving tab stop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...scene.parts import OFF_THE_TABLE
from ...session import events

if TYPE_CHECKING:
    from ...scene.parts import PileButton, Scene
    from ..page import Node, Page

_MOVE_THE_STOP = events.TABLE_CHANGES + (events.SETTING, events.LIFT, events.HINT)


class PileView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.buttons = dict(enumerate(page.all("button.pile"), 1))
        self.tab_stop = 0

    def draw(self, scene: Scene, last: Scene | None) -> None:
        piles = scene.table.piles
        roves = scene.event in _MOVE_THE_STOP or self.tab_stop not in piles
        # Asked now, because a button loses the focus when it is hidden.
        has_focus = roves and self._page.host.focusIsOn("[data-pile]")
        for number in range(len(self.buttons) + 1, max(piles) + 1):  # The HTML has only 13.
            self.buttons[number] = self._page["piles"].append("button")
            self.buttons[number].set("class", "pile")
            self.buttons[number].set("tabindex", "-1")
            self.buttons[number].flag("hidden", True)
        for number, button in self.buttons.items():
            pile, old = piles.get(number), last.table.piles.get(number) if last else None
            if pile != old or not last:
                _draw_pile(button, pile, old)
                button.set("data-pile", str(number) if pile else None)
        face_down, was = scene.table.face_down, last.table.face_down if last else None
        if face_down != was or not last:
            _draw_pile(self._page["face-down"], face_down, was)
        if roves:
            near = self.tab_stop or max(piles)
            others = scene.table.jumps or piles
            staying = near if near in piles else min([(abs(n - near), n) for n in others])[1]
            self.rove(scene.table.focus or staying, has_focus)
            if has_focus and scene.table.focus == OFF_THE_TABLE:
                self._page["primary"].focus()

    def rove(self, number: int, focus: bool) -> None:
        for leaving in [self.tab_stop] if self.tab_stop else self.buttons:
            if leaving != number:
                self.buttons[leaving].set("tabindex", "-1")
        self.tab_stop = number
        self.buttons[number].set("tabindex", "0")
        if focus:
            self.buttons[number].focus()


def _draw_pile(button: Node, pile: PileButton | None, old: PileButton | None) -> None:
    marks = pile.marks if pile else []
    # At the first drawing, clear the live mark that the HTML came with.
    for mark in (old.marks if old else ["live"]) + marks:
        button.flag("data-" + mark, mark in marks)
    button.flag("hidden", not pile)
    button.set("data-top", pile.top if pile else None)
    if pile:
        box = pile.box
        button.set("aria-label", pile.name or None)
        button.set("data-badge", pile.badge)
        button.style(f"--x:{box.x};--y:{box.y};--w:{box.width};--h:{box.height}")
