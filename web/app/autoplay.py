"""Autoplay's pace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.rules import SECOND_CHANCE

from .browser import Timer, dialog_is_open, document, host, page
from .play import AUTOPLAY, PICK, SETTING, TURN

if TYPE_CHECKING:
    from .play import Play

BEAT_MS = {"slow": 2000, "normal": 1100, "fast": 330}
FIRST_BEAT_MS = 300


class Autoplay:
    def __init__(self, play: Play, may_stay_awake: bool) -> None:
        self._play = play
        self._may_stay_awake = may_stay_awake
        self._running = False
        self._timer = Timer(self._beat)
        page.on("visibilitychange", lambda _: self.draw(SETTING))

    def draw(self, change: str) -> None:
        running = self._play.autoplaying and not document.hidden
        if running != self._running and self._may_stay_awake:
            host.stayAwake(running)
        self._running = running
        if not running:
            self._timer.stop()
        elif change in (AUTOPLAY, TURN, PICK, SETTING):
            self._timer.start(FIRST_BEAT_MS if change == AUTOPLAY else self._wait())

    def _wait(self) -> int:
        play = self._play
        beats = 1.4 if play.mood == "brink" else 1.0
        if play.state.live == play.state.variant.piles:
            beats = 3 if play.status == SECOND_CHANCE else 2
        return int(BEAT_MS[play.settings["speed"]] * beats)

    def _beat(self) -> None:
        if dialog_is_open():
            self._timer.start(self._wait())
        else:
            self._play.step()
