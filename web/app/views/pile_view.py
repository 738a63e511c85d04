"""The buttons over the piles: their names, badges and marks, and one roving tab stop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.parts import Pile
from ..session import events

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..scene.parts import Scene

ABSENT = Pile(None, "", [], None, None)


class PileView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.buttons = dict(enumerate(page.all("[data-pile]"), 1))
        self._tab_stop = 0

    def draw(self, scene: Scene, last: Scene | None) -> None:
        piles = scene.table.piles
        for number, button in self.buttons.items():
            pile = piles.get(number, ABSENT)
            old = last.table.piles.get(number, ABSENT) if last else None
            if pile != old:
                button.set("aria-label", pile.name)
                button.set("data-badge", pile.badge)
                # The page comes with one pile marked.
                for mark in (old.marks if old else ["live"]) + pile.marks:
                    button.flag("data-" + mark, mark in pile.marks)
        moved = scene.event in events.TABLE_CHANGES or scene.event == events.SETTING
        if moved or self._tab_stop not in piles:
            staying = self._tab_stop if self._tab_stop in piles else max(piles)
            self.rove(scene.table.focus or staying, self._page.host.focusIsOn("[data-pile]"))

    def rove(self, number: int, focus: bool) -> None:
        for leaving in [self._tab_stop] if self._tab_stop else self.buttons:
            if leaving != number:
                self.buttons[leaving].set("tabindex", "-1")
        self._tab_stop = number
        self.buttons[number].set("tabindex", "0")
        if focus:
            self.buttons[number].focus()
