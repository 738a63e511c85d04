"""The buttons over the piles: their names, places and marks, and one roving tab stop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.parts import OFF_THE_TABLE, Pile
from ..session import events

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..scene.parts import Scene

ABSENT = Pile(None, None, [], None, None, None, None)
_MOVE_THE_STOP = events.TABLE_CHANGES + (events.SETTING, events.LIFT, events.HINT)


class PileView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.buttons = dict(enumerate(page.all(".pile"), 1))
        self.tab_stop = 0

    def draw(self, scene: Scene, last: Scene | None) -> None:
        piles = scene.table.piles
        roves = scene.event in _MOVE_THE_STOP or self.tab_stop not in piles
        # Before a button that has the focus is hidden.
        has_focus = roves and self._page.host.focusIsOn("[data-pile]")
        for number in range(len(self.buttons) + 1, max(piles) + 1):  # The page comes with Clock's.
            self.buttons[number] = self._page["piles"].append("button")
            self.buttons[number].set("class", "pile")
            self.buttons[number].set("tabindex", "-1")
            self.buttons[number].flag("hidden", True)
        for number in self.buttons:
            pile = piles.get(number, ABSENT)
            old = last.table.piles.get(number, ABSENT) if last else None
            if pile != old:
                self._draw_pile(number, pile, old)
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

    def _draw_pile(self, number: int, pile: Pile, old: Pile | None) -> None:
        button = self.buttons[number]
        button.set("aria-label", pile.name)
        button.set("data-badge", pile.badge)
        # The page comes with one pile marked.
        for mark in (old.marks if old else ["live"]) + pile.marks:
            button.flag("data-" + mark, mark in pile.marks)
        if pile.top != (old.top if old else None):
            button.set("data-top", pile.top)
        button.style("--x:{};--y:{};--w:{};--h:{}".format(*pile.place) if pile.place else "")
        if pile is ABSENT or old is ABSENT or old is None:
            button.flag("hidden", pile is ABSENT)
            button.set("data-pile", None if pile is ABSENT else str(number))
