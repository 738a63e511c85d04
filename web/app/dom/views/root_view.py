"""The attributes of <html>, which the styles and other people's pages read."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ..page import Page


class RootView:
    def __init__(self, page: Page) -> None:
        self._page = page

    def draw(self, scene: Scene, last: Scene | None) -> None:
        if last is None or scene.look != last.look:
            self._page.host.applyLook(json.dumps(scene.look))
        before = last.marks if last else {}
        for name in set(scene.marks).union(before):  # Each family has some of its own.
            if (value := scene.marks.get(name)) != before.get(name):
                self._page.root.set("data-" + name, value)
