"""An embed's link out, and its events for the host page, which docs/publishing.md lists."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from clock_solitaire.status import LOST, WON

from ...session import events

if TYPE_CHECKING:
    from clock_solitaire import ClockError

    from ...scene.parts import Scene
    from ..page import Page


class HostView:
    def __init__(self, page: Page) -> None:
        self._host = page.host
        self._link = page["full-game"]

    def draw(self, scene: Scene, last: Scene | None) -> None:
        self._link.set(
            "href", "index.html" + scene.link + ("&odds=0" if scene.marks["odds"] else "")
        )
        status = scene.report["state"]
        if last is None:
            self._tell(scene.report, type="ready")
        elif scene.event in events.TABLE_CHANGES:
            self._tell(scene.report, type="move", action=scene.event)
            if scene.event == events.TURN and status in (WON, LOST):
                self._tell(scene.report, type="end", won=status == WON)

    def refuse(self, error: ClockError) -> None:
        """In English, since it is for a programmer."""
        self._tell({}, type="error", message=str(error))

    def _tell(self, report: dict[str, object], **fields: object) -> None:
        self._host.tellParent(json.dumps(dict(report, **fields)))
