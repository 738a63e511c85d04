"""What the player is doing with the table. A hand is never saved.

The session makes a new one whenever the table changes, so nothing in it has to be cleared.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, WON

from . import events
from .obvious import is_last_deal, next_step

if TYPE_CHECKING:
    from .session import Session

# What may follow the player's own move by itself. Nothing follows autoplay's, or a host's.
LAST_MOVES = "last-moves"  # those that take no thought, and win
MORE_STEPS = "more-steps"  # the rest of what the big button does, as well as those


class Hand:
    """`event` is what changed the table."""

    def __init__(self, session: Session, event: str) -> None:
        self._session = session
        status = session.game.state.status
        self.follows_move = event == events.TURN
        self.follows_restart = event == events.RESTART
        self.then = ""
        self.hinted = False
        # At an ending or a second chance the big buttons rest, so that fast taps skip nothing.
        self.resting = self.follows_move and status != PLAYING
        self.early_presses = 0
        self.celebrating = self.follows_move and status == WON

    def note_move(self, event: str) -> None:
        """A move has just been made from this hand, and is about to be saved."""

    def press_too_soon(self) -> None:
        self.early_presses += 1
        self._session.tell(events.NOTHING)

    def wake(self) -> None:
        self.resting = False
        self._session.tell(events.NOTHING)

    def stop_celebrating(self) -> None:
        self.celebrating = False
        self._session.tell(events.NOTHING)


class ClockHand(Hand):
    def __init__(self, session: Session, event: str) -> None:
        super().__init__(session, event)
        self.missed = False  # The card was offered to a wrong pile.
        self.explaining = False  # "Why did it stop?" is open.
        self._unaided = False

    @property
    def learning(self) -> bool:
        return self._session.settings.control == "learn"

    def place(self) -> None:
        """The player has found the pile for the card in hand."""
        self._unaided = self.learning and not self.hinted
        self._session.play()

    def miss(self) -> None:
        self.missed = True
        self.hint(events.MISS)

    def hint(self, event: str = events.HINT) -> None:
        session = self._session
        self.hinted = True
        if self.learning:  # Saved, so that a reload does not hide it.
            session.sitting.note_hint(session.game.cursor)
            session.saves.keep(session.sitting)
        session.tell(event)

    def explain(self, on: bool) -> None:
        self.explaining = on
        self._session.tell(events.WHY)

    def note_move(self, event: str) -> None:
        sitting, move = self._session.sitting, self._session.game.cursor - 1
        sitting.credit(move, self._unaided)
        if event == events.PICK:  # The King has been taken back, and will be placed again.
            sitting.credit(move - 1, False)


class PatienceHand(Hand):
    def __init__(self, session: Session, event: str) -> None:
        super().__init__(session, event)
        self.lifted: int | None = None  # the pile whose top card is in hand
        self.refused: int | None = None  # the pile whose card could not move
        self.reason = ""  # why it could not, as a message of the catalogue
        state = session.game.state
        self.is_warned = is_last_deal(state)
        self.can_only_lose = self.is_warned and len(state.playable) == 1
        self.resting = self.resting or (self.follows_move and self.can_only_lose)

    def play(self, move: str, corners: str) -> None:
        """`corners` is where Four Seasons' foundations lie after this move."""
        self._session.sitting.corners = corners
        self._session.play(move, LAST_MOVES)

    def finish(self) -> None:
        """The next of the obvious moves, which Undo takes back with the move that led to them."""
        self._session.play(None, LAST_MOVES, same_press=True)

    def press(self) -> None:
        """The big button, where it does the obvious. A quick press first hurries the one before."""
        session, hand = self._session, self
        while hand.next_step():
            hand.step()
            assert isinstance(session.hand, PatienceHand)
            hand = session.hand
        state = session.game.state
        if hand is self or not (state.is_over or hand.resting):
            session.play(state.default_move, MORE_STEPS)

    def next_step(self) -> str | None:
        return next_step(self._session.game) if self.then == MORE_STEPS else None

    def step(self) -> None:
        self._session.play(self.next_step(), MORE_STEPS, same_press=True)

    def lift(self, pile: int | None) -> None:
        self.lifted, self.refused = pile, None
        self._session.tell(events.LIFT)

    def refuse(self, pile: int, reason: str) -> None:
        self.lifted, self.refused, self.reason, self.hinted = None, pile, reason, False
        self._session.tell(events.MISS)

    def hint(self) -> None:
        self.lifted, self.refused, self.hinted = None, None, True
        self._session.tell(events.HINT)
