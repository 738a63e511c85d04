"""This tab's address and history entry, kept so that a reload continues the same game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...saves.envelope import seal

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Page


class AddressView:
    def __init__(self, page: Page) -> None:
        self._host = page.host

    def draw(self, scene: Scene, last: Scene | None) -> None:
        if last is None or scene.ticket != last.ticket:
            self._host.setTabNote(seal(scene.ticket))
        if last:
            outdated = last.overrides - scene.overrides
            if scene.ticket != last.ticket:
                outdated |= {"deal", "deck", "beat", "autoplay"}
            for name in outdated:
                self._host.dropParameter(name)
