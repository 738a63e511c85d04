"""The attributes of <html>, which the styles and other people's pages read."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..browser.dom import Page
    from ..scene.parts import Scene


class RootView:
    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self, scene: Scene, last: Scene | None) -> None:
        if last is None or scene.look != last.look:
            self._page.host.applyLook(json.dumps(scene.look))
        for name, value in scene.marks.items():
            if last is None or value != last.marks[name]:
                self._page.root.set("data-" + name, value)
