"""What the player is doing with the table. A hand is never saved.

The session makes a new one whenever the table changes, so nothing in it has to be cleared.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from clock_solitaire.status import PLAYING, WON

from . import events

if TYPE_CHECKING:
    from .session import Session


class Hand:
    """`event` is what changed the table."""

    def __init__(self, session: Session, event: str) -> None:
        self._session = session
        status = session.game.state.status
        self.follows_move = event == events.TURN
        self.follows_restart = event == events.RESTART
        self.then = ""  # what may follow the last move by itself: see patience_hand.py
        self.hinted = False
        # At an ending or a second chance the big buttons rest, so that fast taps skip nothing.
        self.resting = self.follows_move and status != PLAYING
        self.early_presses = 0
        self.celebrating = self.follows_move and status == WON

    @property
    def is_looking_back(self) -> bool:
        """Whether the table shows an earlier moment than the game has reached."""
        return False

    @property
    def is_empty(self) -> bool:
        """Whether the table looks as it would after a reload."""
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def play_by_itself(self) -> None:
        """Autoplay's next move."""
        self._session.play_for_player(None)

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

    @property
    def is_empty(self) -> bool:
        return not (self.hinted or self.resting or self.explaining)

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
