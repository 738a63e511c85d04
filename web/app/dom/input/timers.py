"""What happens by itself: autoplay's next card, a learner's hint, the end of a button's rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...scene.parts import Wait
    from ...session.session import Session
    from ..page import Page
    from ..stage import Stage


class Alarm:
    """A timer, and the wait that it is set for. Alarms are reused, since each costs a proxy."""

    def __init__(self, page: Page, ring: Callable[[Wait], None]) -> None:
        self.wait: Wait | None = None
        self._ring = ring
        self._timer = page.timer(self._go_off)

    def set(self, wait: Wait) -> None:
        self.wait = wait
        self._timer.start(wait.milliseconds)

    def clear(self) -> None:
        self.wait = None
        self._timer.stop()

    def _go_off(self) -> None:
        wait, self.wait = self.wait, None
        if wait:
            self._ring(wait)


class Timers:
    def __init__(self, page: Page, session: Session, stage: Stage, may_stay_awake: bool) -> None:
        self._page = page
        self._session = session
        self._stage = stage
        self._may_stay_awake = may_stay_awake
        self._awake = False
        self._alarms: list[Alarm] = []
        page.document.on("visibilitychange", lambda _event: self._set_alarms())
        for event in ("pointerdown", "keydown"):
            page.document.on(event, lambda _event: self._cut_celebration_short())
        stage.watch(lambda _scene, _last: self._set_alarms())

    def _set_alarms(self) -> None:
        """One for each wait in the scene. Those that are already running run on."""
        waits = self._stage.scene.waits
        is_hidden = bool(waits) and self._page.host.isHidden()
        due = [wait for wait in waits if not (wait.needs_player and is_hidden)]
        for alarm in self._alarms:
            if alarm.wait in due:
                due.remove(alarm.wait)
            else:
                alarm.clear()
        for wait in due:
            self._spare_alarm().set(wait)
        self._keep_screen_on(self._may_stay_awake and self._session.autoplaying and not is_hidden)

    def _spare_alarm(self) -> Alarm:
        if all(alarm.wait for alarm in self._alarms):
            self._alarms.append(Alarm(self._page, self._ring))
        return next(alarm for alarm in self._alarms if not alarm.wait)

    def _ring(self, wait: Wait) -> None:
        if not (wait.needs_player and self._page.host.shownDialog()):
            self._session.act(wait.action)
        self._set_alarms()  # If the scene still has this wait, it starts again.

    def _cut_celebration_short(self) -> None:
        if self._session.hand.celebrating:
            self._session.hand.stop_celebrating()

    def _keep_screen_on(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            self._page.host.stayAwake(awake)
