"""What happens by itself: autoplay's next card, a learner's hint, the end of a button's rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..scene.controls import END_SHOW, FINISH, HINT, PLAY, SEEK, WAKE, WAKE_ANYWAY
from ..session import events

if TYPE_CHECKING:
    from ..browser.dom import Page, Timer
    from ..scene.parts import Scene
    from ..session.session import Action, Session
    from ..stage import Stage

# Besides a change at the table, what starts each wait over.
RESTARTED_BY: dict[Action, tuple[str, ...]] = {
    PLAY: (events.AUTOPLAY, events.SETTING),
    HINT: (events.SETTING,),
    WAKE: (events.TOO_SOON,),
    WAKE_ANYWAY: (),
    END_SHOW: (),
    FINISH: (),
    SEEK: (events.WAIT, events.SEEK),
}
NEED_THE_PLAYER = (PLAY, HINT, FINISH)  # These wait while the table is out of sight.


class Pacing:
    def __init__(self, page: Page, session: Session, stage: Stage, may_stay_awake: bool) -> None:
        self._host = page.host
        self._session = session
        self._stage = stage
        self._may_stay_awake = may_stay_awake
        self._awake = False
        self._timers = {action: self._timer(page, action) for action in RESTARTED_BY}
        page.document.on("visibilitychange", lambda _event: self._shown_or_hidden())
        for event in ("pointerdown", "keydown"):
            page.document.on(event, lambda _event: self._cut_show_short())
        stage.watch(self._follow)

    def _timer(self, page: Page, action: Action) -> Timer:
        return page.timer(lambda: self._due(action))

    def _follow(self, scene: Scene, last: Scene | None) -> None:
        moved = scene.event in events.TABLE_CHANGES
        for action, timer in self._timers.items():
            if action not in scene.waits:
                timer.stop()
            elif (
                moved or scene.event in RESTARTED_BY[action] or not last or action not in last.waits
            ):
                timer.start(scene.waits[action])
        self._keep_screen_on()

    def _due(self, action: Action) -> None:
        if action in NEED_THE_PLAYER and self._host.isHidden():
            return
        if action in NEED_THE_PLAYER and self._host.dialogIsOpen():
            self._timers[action].start(self._stage.scene.waits[action])
        else:
            self._session.act(action)

    def _cut_show_short(self) -> None:
        if END_SHOW in self._stage.scene.waits:
            self._session.end_show()

    def _shown_or_hidden(self) -> None:
        self._follow(self._stage.scene, None)

    def _keep_screen_on(self) -> None:
        playing = self._may_stay_awake and PLAY in self._stage.scene.waits
        awake = playing and not self._host.isHidden()
        if awake != self._awake:
            self._awake = awake
            self._host.stayAwake(awake)
