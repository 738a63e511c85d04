"""The thirteen buttons over the piles: taps, names, counts, and one roving tab stop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import pick_chance
from clock_solitaire.rules import SECOND_CHANCE

from . import words
from .browser import host, nodes
from .play import SETTING, STATE_CHANGES

if TYPE_CHECKING:
    from .play import Play


class Piles:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.buttons = nodes("[data-pile]")
        self._drawn: dict[int, object] = {}
        self._tab_stop = 0

    def draw(self, change: str) -> None:
        play, state = self._play, self._play.state
        if change == SETTING:
            self._drawn = {}
        choosing = play.status == SECOND_CHANCE
        holding = state.live if play.hand else 0
        for index, button in enumerate(self.buttons):
            pile = index + 1
            if pile > state.variant.piles:
                self._drawn.pop(pile, None)
                button.flag("data-live", False)
                continue
            held, live = pile == holding, pile in play.targets
            down, up = len(state.face_down[index]) - held, len(state.face_up[index])
            chance = pick_chance(state, pile) if choosing and live else None
            look = (down, up, live, held, live and play.hints_hidden, chance, bool(play.loop))
            if self._drawn.get(pile) == look:
                continue
            self._drawn[pile] = look
            button.set(
                "aria-label", words.pile_summary(pile, down, up) + self._remark(pile, chance)
            )
            button.set("data-badge", self._badge(0 if held or play.loop else down, chance))
            button.flag("data-live", live)
            button.flag("data-holding", held)
            button.flag("data-finished", up == 4 and not state.face_down[index])
            button.flag("data-looped", pile in play.loop)
        self._follow(change)

    def move_focus(self, pile: int, step: int) -> None:
        self._rove((pile - 1 + step) % self._play.state.variant.piles + 1, True)

    def _remark(self, pile: int, chance: float | None) -> str:
        play, down = self._play, self._play.state.face_down[pile - 1]
        if play.loop and down:
            return ". " + words.revealed(down, pile in play.loop)
        if chance is not None:
            return ". " + words.chance(chance, 0)
        return ". " + words.PLAY_HERE if pile in play.targets and not play.hints_hidden else ""

    def _badge(self, hidden: int, chance: float | None) -> str:
        if chance is not None:
            return words.percent(chance, 0)
        # A learner could take a digit for the pile's hour.
        return "•" * hidden if self._play.learning or not hidden else str(hidden)

    def _follow(self, change: str) -> None:
        play = self._play
        if not 0 < self._tab_stop <= play.state.variant.piles:
            pile = play.state.live
        elif change in STATE_CHANGES or change == SETTING:
            pile = self._tab_stop
        else:
            return
        if play.targets and not (play.learning and play.hand):
            pile = play.hand.rank if play.hand else play.state.default_pile
        self._rove(pile, host.focusIsOn("[data-pile]"))

    def _rove(self, pile: int, focus: bool) -> None:
        for leaving in [self.buttons[self._tab_stop - 1]] if self._tab_stop else self.buttons:
            leaving.set("tabindex", "-1")
        self._tab_stop = pile
        self.buttons[pile - 1].set("tabindex", "0")
        if focus:
            self.buttons[pile - 1].focus()
