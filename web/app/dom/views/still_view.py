"""Has the loader keep what was drawn, for the next visit: see web/loader/first-paint/still.js."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...dealing.next_visits import visits_that_open

if TYPE_CHECKING:
    from ...scene.parts import Scene
    from ...session.session import Session
    from ..page import Page
    from ..stage import Stage

AT_REST_MS = 300
# These tell of this visit, and the first two are read by other people's programs.
_PASSING_MARKS = ("state", "verdict", "show")


class StillView:
    def __init__(self, page: Page, session: Session, stage: Stage) -> None:
        self._host = page.host
        self._session = session
        self._stage = stage
        self._timer = page.timer(self._keep_once_at_rest)
        page.window.on("pagehide", lambda _event: self._keep_now())
        page.document.on("visibilitychange", lambda _event: self._keep_now())

    def draw(self, _scene: Scene, _last: Scene | None) -> None:
        self._timer.start(AT_REST_MS)

    def _keep_once_at_rest(self) -> None:
        if any(card.is_moving for card in self._stage.cards.elements):
            self._timer.start(AT_REST_MS)
        else:
            self._keep()

    def _keep_now(self) -> None:
        for card in self._stage.cards.elements:
            card.land()
        self._keep()

    def _keep(self) -> None:
        session, sitting, marks = self._session, self._session.sitting, self._stage.scene.marks
        is_at_rest = session.hand.is_empty and not (session.job or session.autoplaying)
        if not (is_at_rest and session.saves.will_resume(sitting)):
            return
        asked = json.loads(self._host.address())[0]
        facts = {
            "visits": visits_that_open(
                sitting, asked, session.settings, session.saves, session.dealer
            ),
            "position": sitting.position,
            "marks": {k: v for k, v in marks.items() if v is not None and k not in _PASSING_MARKS},
        }
        self._host.keepStill(json.dumps(facts))
