"""What a moment of Clock means. Each fact is worked out here, once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire import find_loop, pick_chance, win_chance
from clock_solitaire.games import as_clock_state
from clock_solitaire.status import PLAYING, SECOND_CHANCE

from .hand import ClockHand

if TYPE_CHECKING:
    from clock_solitaire import State

    from ..session.session import Session

CENTRE = 13
LAST_FEW = 5


class Moment:
    def __init__(self, session: Session) -> None:
        assert isinstance(session.hand, ClockHand)
        self.session = session
        self.hand = hand = session.hand
        self.state = state = as_clock_state(session.game.state)
        self.status = status = state.status
        self.left = state.variant.cards - state.placed
        # The rank that stops the clock: Kings, or Queens where there is no centre.
        self.stopper = state.variant.piles
        self.stoppers_seen = len(state.face_up[-1])
        self.stopper_came = state.last is not None and state.live == self.stopper
        self.king_went_under = bool(state.picked and state.last and state.last.rank == CENTRE)
        # With Place, the next card is already turned, and is held until its pile is found.
        holding = status == PLAYING and session.settings["control"] == "place"
        self.held = state.face_down[state.live - 1][-1] if holding else None
        self.holds_the_king = status == SECOND_CHANCE and session.settings["control"] == "place"
        self.targets = (self.held.rank,) if self.held else state.playable
        self.hints_hidden = holding and hand.learning and not hand.hinted
        self.loop = find_loop(state) if hand.explaining else ()
        picks = self.targets if status == SECOND_CHANCE and session.settings.shows_odds else ()
        self.pick_chances = {pile: pick_chance(state, pile) for pile in picks}
        self.mood = self._mood()

    def is_holding(self, pile: int) -> bool:
        return self.held is not None and pile == self.state.live

    def hidden(self, pile: int) -> int:
        """The cards still face down, less the one in hand."""
        return len(self.state.face_down[pile - 1]) - self.is_holding(pile)

    def placed(self, pile: int) -> int:
        return len(self.state.face_up[pile - 1])

    def is_finished(self, pile: int) -> bool:
        return _is_finished(self.state, pile)

    def chance(self) -> float | None:
        if not self.session.settings.shows_odds or not self.targets:
            return None
        if self.session.is_sure_win:
            return 1
        # The player has seen the card in hand, so the odds are those after it is placed.
        return win_chance(self.state.play() if self.held else self.state)

    def _mood(self) -> str:
        if self.left == 4 - self.stoppers_seen:
            return "sure"  # Only Kings are left, or nothing is.
        if self.status != PLAYING:
            return "calm"
        if self.left <= LAST_FEW:
            return "brink"
        return "tense" if self.stoppers_seen == 3 else "calm"


def finished_hours(state: State) -> list[bool]:
    """From 1 o'clock to 12."""
    return [_is_finished(state, hour) for hour in range(1, 13)]


def _is_finished(state: State, pile: int) -> bool:
    return len(state.face_up[pile - 1]) == 4 and not state.face_down[pile - 1]
