"""The big button, the one beside it that suits the moment, and the row of tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.rules import LOST, PLAYING, SECOND_CHANCE, WON

from . import words
from .browser import Timer, host, node
from .play import STATE_CHANGES, TURN

if TYPE_CHECKING:
    from collections.abc import Callable

    from .play import Play

# After an ending, the big button waits until it has been left alone for this long.
QUIET_MS = 1200
# At the second chance it only waits for long enough that the choice is seen.
CHOICE_MS = 900
NEXT_SPEED = {"slow": "normal", "normal": "fast", "fast": "slow"}


class Buttons:
    def __init__(self, play: Play, share: Callable[[], None] | None) -> None:
        self._play = play
        self._share = share
        self._resting = False
        self._quiet = Timer(self._wake)
        self._secondary: Callable[[], None] | None = None
        node("primary").on_click(self.press_primary)
        node("secondary").on_click(self._press_secondary)
        node("undo").on_click(play.undo)
        node("redo").on_click(play.redo)
        node("restart").on_click(play.restart)
        node("autoplay").on_click(self.press_autoplay)
        node("new-deal").on_click(play.new_deal)
        node("autoplay").enable(True)
        node("new-deal").enable(True)

    def press_primary(self) -> None:
        if self._resting:
            self._rest_on()
        elif self._play.targets:
            self._play.step()
        else:
            self._play.new_deal()

    def press_autoplay(self) -> None:
        # At an ending it deals again, and a Pause that came just too late must not.
        if self._play.targets or not self._resting:
            self._play.set_autoplay(not self._play.autoplaying)

    def hold_primary(self) -> None:
        """A held key turns cards, but never picks a pile or deals again."""
        if self._play.status == PLAYING or self._resting:
            self.press_primary()

    def draw(self, change: str) -> None:
        play, game = self._play, self._play.sitting.game
        if change in STATE_CHANGES:
            self._resting = change == TURN and play.status != PLAYING
            if self._resting:
                self._quiet.start(CHOICE_MS if play.targets else QUIET_MS)
        node("primary").say(self._primary_label())
        self._show_rest()
        label, action = self._secondary_offer()
        if self._secondary and not action and host.focusIsOn("#secondary"):
            node("primary").focus()
        self._secondary = action
        node("secondary").say(label)
        node("secondary").flag("hidden", not label)
        node("undo").enable(game.can_undo)
        node("redo").enable(game.can_redo)
        node("restart").enable(game.can_undo)
        node("autoplay-label").say(words.PAUSE if play.autoplaying else words.AUTOPLAY)
        node("autoplay-icon").set("href", "#icon-pause" if play.autoplaying else "#icon-play")

    def _primary_label(self) -> str:
        play = self._play
        if play.hand:
            return words.PLACE_FOR_ME if play.hints_hidden else words.place_on(play.hand.rank)
        if play.status == SECOND_CHANCE:
            return words.pick(play.state.default_pile)
        return words.TURN if play.targets else words.NEXT_DEAL

    def _secondary_offer(self) -> tuple[str, Callable[[], None] | None]:
        play = self._play
        if play.status == LOST:
            return words.HIDE_WHY if play.loop else words.WHY, play.toggle_why
        if play.status == WON and self._share:
            return words.SHARE, self._share
        if play.autoplaying:
            return words.SPEEDS[play.settings["speed"]], self._next_speed
        if not play.sitting.game.moves and play.memory.results().left_last():
            return words.BACK, play.go_back
        return "", None

    def _press_secondary(self) -> None:
        if self._resting:  # It has just appeared where the big button was.
            self._rest_on()
        elif self._secondary:
            self._secondary()

    def _next_speed(self) -> None:
        self._play.change_setting("speed", NEXT_SPEED[self._play.settings["speed"]])

    def _rest_on(self) -> None:
        if self._play.state.is_over:
            self._quiet.start(QUIET_MS)

    def _wake(self) -> None:
        self._resting = False
        self._show_rest()

    def _show_rest(self) -> None:
        node("primary").enable(not self._resting)
        node("secondary").enable(not self._resting)
